import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { apply, gate } from './conformance.js'

const numRuns = Number(process.env.PROPERTY_RUNS ?? 2)
const seed = Number(process.env.PROPERTY_SEED ?? 1)

/** Each scenario checks a function of its own, and leans on another kind of test code to do it. */
const routes = ['step', 'helper', 'constant', 'import', 'hook', 'nesting', 'fixture', 'method', 'type', 'export']

const feature = 'features/routes.feature'
const steps = 'features/steps/routes.py'
const hooks = 'features/environment.py'
const checks = 'features/support/checks.py'
const limits = 'features/support/limits.py'

const suite = {
  'src/numbers_by_route.py': routes.map((route) => `def by_${route}():\n    return 1\n`).join('\n\n'),
  [feature]: `Feature: Routes\n${routes.map((route) => `\n  Scenario: ${route}\n    Then the ${route} gives 1\n`).join('')}`,
  'features/fixtures/slack.txt': '0',
  'features/support/__init__.py': '',
  'features/support/everything.py': 'from support.limits import *\n',
  [limits]: 'NONE = 0\nSLACK = NONE\nEXPORTED = 0\n',
  [checks]: `def same(a, b):
    assert a == b


def strict(a, b):
    assert a == b


def lax(a, b):
    assert a


class Checker:
    slack = 0

    def check(self, a, b):
        assert abs(a - b) <= self.slack
`,
  [hooks]:
    'def before_all(context):\n    context.early = 0\n\n\ndef before_scenario(context, scenario):\n    context.late = 0\n',
  'features/steps/exported.py': `from behave import then
from numbers_by_route import by_export
from support.everything import *


@then("the export gives {n:d}")
def exported(context, n):
    assert abs(by_export() - n) <= EXPORTED
`,
  [steps]: `import numbers_by_route as source
from behave import register_type, then
from support import limits
from support.checks import Checker, same
from support.checks import strict as compare


def allowed(text):
    return [int(text)]


register_type(Allowed=allowed)


@then("the step gives {n:d}")
def step(context, n):
    assert source.by_step() == n


@then("the helper gives {n:d}")
def helper(context, n):
    same(source.by_helper(), n)


@then("the constant gives {n:d}")
def constant(context, n):
    assert abs(source.by_constant() - n) <= limits.SLACK


@then("the import gives {n:d}")
def imported(context, n):
    compare(source.by_import(), n)


@then("the hook gives {n:d}")
def hook(context, n):
    assert abs(source.by_hook() - n) <= context.early + context.late


@then("the nesting gives {n:d}")
def outer(context, n):
    context.execute_steps(f"Then the inner step gives {n}")


@then("the inner step gives {n:d}")
def inner(context, n):
    assert source.by_nesting() == n


@then("the fixture gives {n:d}")
def fixture(context, n):
    assert abs(source.by_fixture() - n) <= int(open("features/fixtures/slack.txt").read())


@then("the method gives {n:d}")
def method(context, n):
    Checker().check(source.by_method(), n)


@then("the type gives {n:Allowed}")
def typed(context, n):
    assert source.by_type() in n
`,
}

/** Edits that select every scenario would hide a miss among the others, so they are drawn less often, and alone. */
const narrow = {
  'a step': [steps, 'by_step() == n', 'by_step() >= n'],
  'a helper': [checks, 'same(a, b):\n    assert a == b', 'same(a, b):\n    assert a >= b'],
  'a helper that is defined again': [checks, '\n\ndef strict(a, b):\n    pass\n'],
  'a constant': [limits, 'SLACK = NONE', 'SLACK = NONE + 1'],
  'a constant behind another': [limits, 'NONE = 0', 'NONE = 1'],
  'a constant behind two wildcards': [limits, 'EXPORTED = 0', 'EXPORTED = 1'],
  'an import': [steps, 'strict as compare', 'lax as compare'],
  'a name that shadows an import': [steps, '\n\nsame = lambda a, b: None\n'],
  'a name that shadows a built-in': ['features/steps/exported.py', '\n\nabs = lambda n: 0\n'],
  'a nested step': [steps, 'by_nesting() == n', 'by_nesting() >= n'],
  'a class attribute': [checks, 'slack = 0', 'slack = 1'],
  'a method': [checks, 'abs(a - b) <= self', 'b - a <= self'],
  'a step text': [feature, 'Then the step gives 1', 'Then the helper gives 1'],
  'a deleted scenario': [feature, '  Scenario: fixture\n    Then the fixture gives 1\n', ''],
}
const wide = {
  'a scenario hook': [hooks, 'late = 0', 'late = 1'],
  'a suite hook': [hooks, 'early = 0', 'early = 1'],
  'a new hook': [hooks, '\n\ndef before_step(context, step):\n    context.late = 1\n'],
  'a fixture': { 'features/fixtures/slack.txt': '1' },
  'a type converter': [steps, '[int(text)]', '[int(text), 2]'],
  'an effect': ['features/steps/exported.py', '\nimport support.limits\nsupport.limits.SLACK = 1\n'],
}

const editNames = fc.oneof(
  { weight: 2, arbitrary: fc.subarray(Object.keys(narrow), { minLength: 2, maxLength: 6 }) },
  { weight: 1, arbitrary: fc.subarray(Object.keys(wide), { minLength: 1, maxLength: 1 }) },
)

const lostKills = ({ scenarios }) => scenarios.flatMap(({ id, lost }) => lost.map((mutant) => `${id} ${mutant}`)).sort()

test('selection never misses a lost kill that --all finds', { timeout: numRuns * 120_000 }, async (context) => {
  const toolchain = need(context, 'behave-1.3')

  const property = fc.asyncProperty(editNames, async (names) => {
    const project = makeProject(undefined, toolchain)
    project.write(suite)
    project.commit()
    apply(
      project,
      names.map((name) => narrow[name] ?? wide[name]),
    )
    const flags = { rules: ['survivor=off'] }

    const everything = lostKills(await gate(project, { flags, all: true }))

    expect(everything).not.toEqual([])
    expect(lostKills(await gate(project, { flags }))).toEqual(everything)
  })
  // A suite hook runs outside every scenario, where a trace is likeliest to miss it.
  await fc.assert(property, { numRuns, seed, examples: [[['a suite hook']]], endOnFailure: true })
})
