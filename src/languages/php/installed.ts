import { type Installed, type Machine, variablesLike } from '../installed.js'

export function installed(machine: Machine): Installed {
  return {
    programs: ['php', 'composer'],
    paths: ['/etc/php', '/etc/php.ini', '/etc/php.d'],
    env: {
      ...variablesLike(machine, /^(PHP_INI_SCAN_DIR|APP_ENV)$/),
      COMPOSER_ALLOW_SUPERUSER: '1',
      COMPOSER_DISABLE_NETWORK: '1',
    },
  }
}
