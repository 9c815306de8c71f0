import { expect, test } from 'vitest'
import { readSteps } from '../../src/agents/tasks/reading.js'
import { requirementOf } from '../../src/agents/tasks/requirement.js'
import { strip } from '../../src/agents/tasks/strip.js'
import { targetsOf } from '../../src/agents/tasks/targets.js'
import { workspaceOf } from '../../src/agents/tasks/workspace.js'
import { openReader } from '../../src/languages/read.js'
import { textOf } from '../../src/model/file.js'
import { testCodeOf } from '../../src/project/changes/units.js'
import { overlaid } from '../../src/project/git/difference.js'
import { catalogue } from '../../src/project/mutants/catalogue.js'
import { configure } from '../../src/project/settings/load.js'
import { filesOf } from '../sandbox/support.js'

const lines = (...some) => `${some.join('\n')}\n`

/** The workspace in which the named functions are targets, as text by path. */
async function workspace(framework, texts, names = [], loading = []) {
  const files = filesOf({ 'features/a.feature': '', ...texts })
  const configuration = configure(files, '', { framework, source: 'src' })
  const {
    roleOf,
    framework: { language },
  } = configuration
  const read = await openReader(language, files.keys())
  const code = testCodeOf(files, roleOf, read, language)
  const codes = [...files].flatMap(([path, file]) => (roleOf(path) === 'source' ? [read(path, file)] : []))
  const source = catalogue(codes, 'default')
  const entries = (some) =>
    [...source.points.values()].flatMap(({ routine }) => (some.includes(routine.name) ? [routine.entry] : []))
  const targets = targetsOf([{ targets: entries(names), loading: entries(loading) }], source)
  const stripped = strip(code, code.paths, [])
  const left = overlaid(files, workspaceOf(targets, { ...configuration, files, source, stripped }))
  return { targets, stripped, code, left: Object.fromEntries([...left].map(([path, file]) => [path, textOf(file)])) }
}

const pythonStep = lines(
  'from behave import then',
  'from money import same, cents',
  '',
  '',
  '@then("it costs {n}")',
  'def costs(context, n):',
  '    same(context.fee, cents(n))',
)

test('steps go with the helpers that only they use, and their folder stays', async () => {
  const { left, stripped } = await workspace('behave', {
    'features/steps/cart.py': pythonStep,
    'features/steps/money.py': lines('RATE = 100', 'def cents(n): return n * RATE', 'def same(a, b): assert a == b'),
    'features/environment.py': 'def before_all(context): pass\n',
  })
  expect(Object.keys(left).sort()).toEqual(['features/a.feature', 'features/environment.py', 'features/steps/.gitkeep'])
  expect(stripped).toMatchObject({ folders: ['features/steps'], remaining: [] })
})

test('a helper that a hook uses stays, with all that it needs', async () => {
  const { left } = await workspace('behave', {
    'features/steps/cart.py': pythonStep,
    'features/steps/money.py': lines(
      'RATE = 100',
      'def cents(n): return n * RATE',
      '# Exact.',
      'def same(a, b):',
      '    assert a == b  # No slack.',
    ),
    'features/environment.py': 'from steps.money import cents\n',
  })
  expect(left['features/steps/money.py']).toBe(lines('RATE = 100', 'def cents(n): return n * RATE'))
})

test('what binds scenarios to pytest stays, without the checks in it or their helpers', async () => {
  const { left } = await workspace('pytest-bdd', {
    'tests/steps/test_cart.py': lines(
      'from pytest_bdd import scenarios, then',
      'scenarios("a.feature")',
      '@then("it is free")',
      'def free(fee):',
      '    assert fee == 0',
    ),
    'tests/test_one.py': lines(
      'from pytest_bdd import scenario',
      'def exact(fee): assert fee == 5',
      '@scenario("a.feature", "One")',
      'def test_one(request):',
      '    exact(request.getfixturevalue("fee"))',
    ),
  })
  expect(left['tests/steps/test_cart.py']).toBe(
    lines('from pytest_bdd import scenarios, then', 'scenarios("a.feature")'),
  )
  expect(left['tests/test_one.py']).toBe(
    lines('from pytest_bdd import scenario', '@scenario("a.feature", "One")', 'def test_one(request): pass'),
  )
})

test('a class that held only steps still parses', async () => {
  const { left } = await workspace('behave', {
    'features/steps/cart.py': lines(
      'from behave import then',
      'class Steps:',
      '    @then("it works")',
      '    def works(context):',
      '        pass',
    ),
  })
  expect(left['features/steps/cart.py']).toBe('class Steps: pass\n')
})

test.for(['\n', '\r\n'])(
  'a hook among steps stays, and a file that it imports is still there, with line ends %j',
  async (end) => {
    const hook = [
      "const { Before, Then } = require('@cucumber/cucumber')",
      "require('./more.js')",
      'const port = 1, slack = 2',
      'Before(() => listen(port))',
    ]
    const step = [
      '// Rounds first.',
      "Then('it is {int}', (n) => near(n, slack)); // Loosely.",
      'function near(a, b) {}',
    ]
    const { left } = await workspace('cucumber-js', {
      'features/steps/cart.js': [
        "const assert = require('node:assert')",
        ...hook,
        ...step,
        "Then('b', () => assert(1))",
      ].join(end),
      'features/steps/more.js': lines("const { When } = require('@cucumber/cucumber')", "When('more', () => {})"),
    })
    expect(left['features/steps/cart.js']).toBe(`${hook.join(end)}\n`)
    expect(left['features/steps/more.js']).toBe('\n')
  },
)

test('a hidden Python function keeps its signature and documentation, unless the suite needs it to load', async () => {
  const kept = ['def register(name):', '    return name']
  const { left, targets } = await workspace(
    'behave',
    {
      'src/cart.py': lines(
        'class Cart:',
        '\t@property',
        '\tdef total(self) -> int:',
        '\t\t"""In €."""',
        '\t\treturn 7',
        'def fee(a,',
        '        b):',
        '    # Free from 50.',
        '    return 5',
        'def tax(): return 2',
        ...kept,
      ),
    },
    ['Cart.total', 'fee', 'tax', 'register'],
    ['register'],
  )
  const failure = 'raise NotImplementedError("implementation hidden")'
  expect(left['src/cart.py']).toBe(
    lines(
      'class Cart:',
      '\t@property',
      '\tdef total(self) -> int:',
      '\t\t"""In €."""',
      `\t\t${failure}`,
      'def fee(a,',
      '        b):',
      `    ${failure}`,
      `def tax(): ${failure}`,
      ...kept,
    ),
  )
  expect(targets.map(({ declaration, hidden }) => [declaration, hidden])).toEqual([
    ['@property\ndef total(self) -> int:', true],
    ['def fee(a,\n        b):', true],
    ['def tax():', true],
    ['def register(name):', false],
  ])
})

test('committed build output and backup copies that hold the answer are left out', async () => {
  const { left } = await workspace(
    'cucumber-js',
    {
      'src/cart.ts': 'export const fee = (total: number) => (total >= 50 ? 0 : 5)\n',
      'src/cart.ts.orig': 'total >= 50',
      'dist/index.js': 'export const fee=t=>t>=50?0:5',
      'dist/cart.js.map': '{}',
      'build/release.sh': 'npm publish',
    },
    ['fee'],
  )
  expect(left).toEqual({
    'features/a.feature': '',
    'build/release.sh': 'npm publish',
    'src/cart.ts':
      "// @ts-nocheck\nexport const fee = (total: number) => { throw new Error('implementation hidden') }\n",
  })
})

test.for([
  ["Then('{int}', function (n) { assert.equal(this.fee, n) })", true, true],
  ["Then('{int}', function (n) { assert.equal(this.fee, 5) })", true, false],
  ["Then('{int}', function () { assert.equal(this.fee, 5) })", true, false],
  ["Then('{int}', n => log(n))", false, true],
  ["Then('{int}', costs)\nfunction costs(n) { if (fee !== n) throw new Error() }", true, true],
])('%s checks: %s; uses its arguments: %s', async ([text, checksEveryThen, usesArguments]) => {
  const { code } = await workspace('cucumber-js', { 'features/steps/a.js': text })
  const scenario = {
    rows: [{ steps: [{ kind: 'then', values: ['5'], definition: { file: 'features/steps/a.js', line: 1 } }] }],
  }
  expect(readSteps(scenario, scenario, code, [])).toEqual({ checksEveryThen, usesArguments })
})

const feature = [
  '@shop',
  'Feature: Cart',
  '  As a buyer',
  '',
  '  Background:',
  '    Given a shop',
  '',
  '  Rule: Fees',
  '    Background:',
  '      Given a cart',
  '    Scenario Outline: Fee',
  '      Then it costs <n>',
  '      Examples:',
  '        | n |',
  '        | 5 |',
  '',
  '    # Next',
  '    @wip',
  '    Scenario: Other',
  '      Then nothing',
]

test('a requirement has the feature, both backgrounds and just the one scenario', () => {
  const scenario = { file: 'a.feature', line: 11, name: 'Fee', rows: [{ line: 15, tags: ['shop'] }] }
  expect(requirementOf(scenario, feature.join('\r\n'), [11])).toEqual({
    feature: {
      file_path: 'a.feature',
      title: 'Cart',
      narrative: '  As a buyer',
      background: '  Background:\n    Given a shop\n\n    Background:\n      Given a cart',
    },
    scenario: { title: 'Fee', line: 11, kind: 'outline', tags: ['@shop'], gherkin: feature.slice(10, 15).join('\n') },
  })
})

test('a feature that only its framework can read still gives a requirement', () => {
  const text = lines('feature: Cart', 'scenario: One', '  then a', 'scenario: Two', '  then b')
  const { feature, scenario } = requirementOf(
    { file: 'a', line: 2, name: 'One', rows: [{ line: 2, tags: [] }] },
    text,
    [2, 4],
  )
  expect([feature.title, scenario.gherkin]).toEqual(['Cart', 'scenario: One\n  then a'])
})
