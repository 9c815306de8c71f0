import { loading } from '../../languages/php/loading.js'
import { php } from '../../languages/php/php.js'
import { autoloadRules, environment } from '../../languages/php/project.js'
import { phpToolchain } from '../../languages/php/setup.js'
import { isFeature } from '../../model/scenario.js'
import { behatCommand } from '../command-syntax.js'
import type { Framework } from '../framework.js'
import { configName, conventions, glue } from './conventions.js'

function configIn(name: string, text: () => string): string | undefined {
  if (name !== 'composer.json') return configName.test(name) ? text() : undefined
  // These rules decide which test code is loaded, and can put a class of its own in the place of
  // the source's.
  const rules = autoloadRules(text())['autoload-dev']
  return Object.keys(rules).length > 0 ? JSON.stringify(rules) : undefined
}

export const behat: Framework = {
  language: php,
  loading,
  command: behatCommand,
  isUsedBy: ({ paths, read }) =>
    Boolean(read('composer.json')?.includes('"behat/behat"')) ||
    (paths.some(isFeature) &&
      paths.some((path) => configName.test(path) || /^features\/bootstrap\/.*\.php$/.test(path))),
  conventions,
  glue,
  configIn,
  nestedSteps: [],
  commandFor: ({ file, line }, args) => ['vendor/bin/behat', ...args, `${file}:${line}`],
  toolchain: phpToolchain,
  installHint:
    "Install the project's dependencies with Composer, Behat among them, " +
    'and put PHP 8 on your PATH.',
  dependencyFolders: ['vendor'],
  cacheFolders: [],
  probeFiles: [
    'frameworks/behat/killgate-behat.sh',
    'frameworks/behat/killgate-behat.php',
    'frameworks/behat/killgate-behat-extension.php',
    'frameworks/behat/killgate-behat-features.php',
    'frameworks/behat/killgate-behat-watch.php',
    'languages/php/killgate-server.php',
    'languages/php/killgate-processes.php',
    'languages/php/killgate-reporter.php',
    'languages/php/killgate.ini',
  ],
  interpreter: 'sh',
  environment,
}
