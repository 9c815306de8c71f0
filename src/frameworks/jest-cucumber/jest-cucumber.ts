import { javascript } from '../../languages/javascript/javascript.js'
import { jestCommand } from '../command-syntax.js'
import type { Framework } from '../framework.js'
import { unitsOf } from '../node/nested-steps.js'
import { nodeConventions, onTestRunner, patternFor, testRunnerFiles } from '../node/node.js'

function configIn(name: string, text: () => string): string | undefined {
  if (/^jest[\w.-]*\.config\.([cm]?[jt]s|json)$/.test(name)) return text()
  // Its key is followed by an object, unlike that of the dependency.
  return name === 'package.json'
    ? /^([ \t]*)"jest"\s*:\s*\{(.*\}|[\s\S]*?^\1\})/m.exec(text())?.[0]
    : undefined
}

export const jestCucumber: Framework = {
  ...onTestRunner('jest-cucumber', 'jest-cucumber 3 and Jest 29 or later'),
  language: { ...javascript, unitsOf },
  command: jestCommand,
  conventions: (project) => nodeConventions(project, jestCommand),
  configIn,
  commandFor: ({ name }, args) => [
    'npx',
    'jest',
    ...args,
    '--watch=false',
    '--testNamePattern',
    patternFor(name),
  ],
  probeFiles: [
    'frameworks/jest-cucumber/killgate-jest.mjs',
    'frameworks/jest-cucumber/killgate-jest-cucumber.mjs',
    'frameworks/jest-cucumber/killgate-jest-runner.cjs',
    ...testRunnerFiles,
  ],
}
