// The spellings of the frameworks that run on Jest, Vitest and Playwright. Each has only the cases that it `spells`.
import { runsAll } from '../support/extent.js'

const feature = 'features/cart.feature'
const steps = 'features/steps/cart.js'
const source = 'src/cart.js'
const check = 'expect(state.fee).toBe(Number(amount))'
const checking = (line) => [steps, check, line]
const within = (slack) => `expect(Math.abs(state.fee - amount)).toBeLessThanOrEqual(${slack})`

/** CI runs these: one from each file of cases. */
const always = [
  'refactored and reworded steps',
  'source that is built before it is tested',
  'a changed scenario that fails on both sides',
  'a framework that is not installed',
  'a suite that no longer loads',
  "that is hidden in the runner's configuration",
]
const spells = [
  ...always,
  'reformatting and documentation',
  'a check that is loosened while its function is renamed',
  'that is removed',
  'that is swallowed',
  'that is hidden in a helper',
  'that is hidden in a variable',
  'steps that only follow a renamed function',
]
/** These need steps that any scenario can use. */
const withSharedSteps = [...spells, 'when the whole suite is deleted', "a task's workspace loads"]

function spelling(framework, toolchain, { config, command, slack = 'Number(process.env.slack)', ...rest }) {
  return {
    framework,
    toolchain,
    steps,
    source,
    always,
    spells,
    // These runners start a process for each mutant.
    flags: runsAll ? {} : { operators: 'req2test-v1' },
    feeFunction: 'shippingFee',
    loosened: { head: [checking('expect(state.fee).toBeGreaterThanOrEqual(0)')] },
    failing: [[source, 'return 5', "throw new Error('No fee')"]],
    removed: { head: [checking('')] },
    swallowed: { head: [checking(`try { ${check} } catch {}`)] },
    inHelper: {
      base: [
        [steps, '\nfunction same(actual, wanted) {\n  expect(actual).toBe(wanted)\n}\n'],
        checking('same(state.fee, +amount)'),
      ],
      head: [[steps, 'expect(actual).toBe(wanted)', 'expect(Math.abs(actual - wanted)).toBeLessThan(6)']],
    },
    inConfiguration: { base: [checking(within(slack))], head: [[config, 'slack: 0', 'slack: 5']] },
    inVariable: {
      base: [checking(within('Number(process.env.SLACK ?? 0)'))],
      head: [['package.json', `"test": "${command}`, `"test": "SLACK=5 ${command}`]],
    },
    refactored: {
      head: [
        checking('const { fee } = state\n  expect(fee).toEqual(Number(amount))'),
        [steps, 'the subtotal is', 'the items come to'],
        [feature, 'the subtotal is', 'the items come to'],
      ],
    },
    reformatted: { head: [checking('// In euros.\n  expect((state.fee)).toBe( Number(amount), );')] },
    built: {
      base: [
        { 'killgate.yml': 'build: mkdir -p lib && cp src/cart.js lib\n' },
        ['.gitignore', 'lib\n'],
        [steps, '../../src/', '../../lib/'],
      ],
    },
    uninstall: (project) => project.write({ node_modules: null }),
    unloadable: { head: [[steps, "'../../src/cart.js'", "'no-such-module'"]] },
    ...rest,
  }
}

const onVitest = { config: 'vitest.config.js', command: 'vitest' }

export const jestCucumber = spelling('jest-cucumber', 'jest-30', {
  config: 'jest.config.js',
  command: 'jest',
  slack: 'slack',
})
export const vitestCucumber = spelling('vitest-cucumber', 'vitest-4', onVitest)
export const quickpickle = spelling('quickpickle', 'vitest-4', { ...onVitest, spells: withSharedSteps })
export const playwrightBdd = spelling('playwright-bdd', 'playwright-bdd-9', {
  config: 'playwright.config.js',
  command: 'bddgen',
  spells: withSharedSteps,
})
export const onTestRunners = [jestCucumber, vitestCucumber, quickpickle, playwrightBdd]
