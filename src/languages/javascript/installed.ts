import { join } from 'node:path'
import { cacheHome, type Installed, type Machine, variablesLike } from '../installed.js'

export function installed(machine: Machine): Installed {
  const { env, home } = machine
  const corepack = env.COREPACK_HOME || join(cacheHome(machine), 'node/corepack')
  const yarn =
    env.YARN_GLOBAL_FOLDER ||
    (env.XDG_DATA_HOME ? join(env.XDG_DATA_HOME, 'yarn/berry') : join(home, '.yarn/berry'))
  return {
    programs: ['node', 'npm', 'pnpm', 'yarn', 'bun'],
    paths: [corepack, env.PNPM_HOME ?? [], env.YARN_CACHE_FOLDER ?? [], join(yarn, 'cache')].flat(),
    env: {
      ...variablesLike(
        machine,
        /^(NODE_(ENV|OPTIONS|PATH)|PNPM_HOME|VOLTA_HOME|YARN_(CACHE|GLOBAL)_FOLDER)$/,
      ),
      COREPACK_HOME: corepack,
      COREPACK_DEFAULT_TO_LATEST: '0',
      npm_config_offline: 'true',
      npm_config_update_notifier: 'false',
      // pnpm would compare the copy with its store before each script.
      pnpm_config_verify_deps_before_run: 'false',
    },
  }
}
