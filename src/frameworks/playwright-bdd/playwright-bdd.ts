import { javascript } from '../../languages/javascript/javascript.js'
import type { Node } from '../../languages/syntax/node.js'
import { playwrightCommand } from '../command-syntax.js'
import type { Conventions, Framework, ProjectView } from '../framework.js'
import { nodeConventions, onTestRunner, patternFor, testRunnerFiles } from '../node/node.js'

const configFile = /^playwright[\w.-]*\.config\.[cm]?[jt]s$/
/** Opened once every server of the configuration listens. */
const readyPort = 47115

function conventions(project: ProjectView): Conventions {
  const usual = nodeConventions(project, { start: /(^|[ /])(playwright test|bddgen)$/ })
  const hasServers = project.paths.some(
    (path) => configFile.test(path) && project.read(path)?.includes('webServer'),
  )
  if (usual.serve || !hasServers) return usual
  const serve =
    `node "$KILLGATE_RUNTIME/killgate-web-servers.mjs" ${readyPort} ${usual['runner-args']}`.trim()
  return { ...usual, serve, 'serve-ports': [readyPort] }
}

/**
 * An arrow function gets its fixtures first. A method, or a function that has a world, does not.
 */
function statedParameters(_whole: Node, parameters: string[][], routine: Node): string[][] {
  const takesFixtures =
    routine.is('arrow_function') || /^\(\s*\{/.test(routine.child('parameters')?.text ?? '')
  return parameters.slice(takesFixtures ? 1 : 0)
}

/** Only the command that writes the tests takes tags. */
function commandFor({ name }: { name: string }, args: readonly string[]): string[] {
  const isTags = (at: number) => args[at]?.startsWith('--tags') || args[at - 1] === '--tags'
  const rest = args.filter((_, at) => !isTags(at))
  return [
    'sh',
    '-c',
    'npx bddgen && npx playwright test "$@"',
    'sh',
    ...rest,
    '--grep',
    patternFor(name),
  ]
}

export const playwrightBdd: Framework = {
  ...onTestRunner('playwright-bdd', 'playwright-bdd 8 or later'),
  language: { ...javascript, statedParameters },
  command: playwrightCommand,
  conventions,
  configIn: (name, text) => (configFile.test(name) ? text() : undefined),
  alwaysLoaded: /(^|\/)(steps|step_definitions)\/[^/]+$/,
  commandFor,
  drivesBrowser: () => true,
  probeFiles: [
    'frameworks/playwright-bdd/killgate-playwright-bdd.mjs',
    'frameworks/playwright-bdd/killgate-playwright-bdd-inside.mjs',
    'frameworks/playwright-bdd/killgate-playwright-bdd-kept.mjs',
    'frameworks/playwright-bdd/killgate-playwright-bdd-list.cjs',
    'frameworks/playwright-bdd/killgate-playwright-bdd-polls.mjs',
    'frameworks/playwright-bdd/killgate-playwright-bdd-project.mjs',
    'frameworks/playwright-bdd/killgate-playwright-bdd-worker.mjs',
    'frameworks/playwright-bdd/killgate-web-servers.mjs',
    ...testRunnerFiles,
  ],
}
