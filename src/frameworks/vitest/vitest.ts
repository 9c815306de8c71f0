import { javascript } from '../../languages/javascript/javascript.js'
import { isCall, parametersOf } from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import { vitestCommand } from '../command-syntax.js'
import type { Framework } from '../framework.js'
import { unitsOf } from '../node/nested-steps.js'
import { nodeConventions, onTestRunner, patternFor, testRunnerFiles } from '../node/node.js'

/** Vite's own file is the runner's only if it says how to test. */
function configIn(name: string, text: () => string): string | undefined {
  if (/^vitest[\w.-]*\.(config|workspace)\.([cm]?[jt]s|json)$/.test(name)) return text()
  return /^vite\.config\.[cm]?[jt]s$/.test(name) && /\b(test\s*:|quickpickle)/.test(text())
    ? text()
    : undefined
}

function onVitest(name: string, probe: string, library: string) {
  return {
    ...onTestRunner(name, `${name} and Vitest 3 or later`),
    command: vitestCommand,
    conventions: (project) => nodeConventions(project, vitestCommand),
    configIn,
    commandFor: (scenario, args) => [
      'npx',
      'vitest',
      ...args,
      '--run',
      '--testNamePattern',
      patternFor(scenario.name),
    ],
    probeFiles: [
      ...[probe, library, 'killgate-vitest.mjs', 'killgate-vitest-runner.mjs'].map(
        (one) => `frameworks/vitest/${one}`,
      ),
      ...testRunnerFiles,
    ],
  } satisfies Partial<Framework>
}

/** The steps of an Outline get its cells from the function around them. */
function cellsAround(routine: Node): string[][] {
  const around = routine.ancestor('arrow_function', 'function_expression')
  const call = around?.parent?.parent
  if (!around || !call || !isCall(call) || !/^\w*ScenarioOutline\b/.test(call.text)) return []
  return parametersOf(around)
    .slice(1)
    .map(({ names }) => names)
}

export const vitestCucumber: Framework = {
  ...onVitest(
    '@amiceli/vitest-cucumber',
    'killgate-vitest-cucumber.mjs',
    'killgate-vitest-cucumber-rows.mjs',
  ),
  language: {
    ...javascript,
    unitsOf,
    // The first parameter is Vitest's context.
    statedParameters: (_whole, [, ...own], routine) =>
      own.length > 0 ? own : cellsAround(routine),
  },
}

export const quickpickle: Framework = {
  ...onVitest('quickpickle', 'killgate-quickpickle.mjs', 'killgate-quickpickle-rows.mjs'),
  // The first parameter is the world.
  language: { ...javascript, statedParameters: (_whole, [, ...own]) => own },
}
