import { expect, test } from 'vitest'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { replay } from '../../src/replay/replay.js'
import { adding, featureOf, findingOf, gate, levelsOf } from './support.js'

const checkingOut = ['Given a cart with 1 items at 49', 'When I check out']
const added = 'features/added.feature'

/** Each case is a step's text, with its values in braces; the level of its finding; and its check in each language. */
const cases = {
  exact: ['the exact fee is {5}', 'none', 'assert fee == want', 'assert.equal(fee, want)'],
  existence: ['the given fee is {5}', 'fail', 'assert fee is not None, want', 'assert.notEqual(fee, null)'],
  truthiness: ['the true fee is {5}', 'fail', 'assert fee', 'assert.ok(fee)'],
  type: ['the typed fee is {5}', 'fail', 'assert isinstance(fee, type(want))', 'assert.equal(typeof fee, typeof want)'],
  itself: ['the own fee is {5}', 'fail', 'got = fee; assert got == fee', 'const got = fee; assert.equal(got, fee)'],
  'no stated value': ['the fee is correct', 'fail', 'assert fee is not None', 'assert.ok(fee)'],
  'no stated value, exact': ['the fee is right', 'none', 'assert fee == 5', 'assert.equal(fee, 5)'],
  'one side': ['the open fee is {5}', 'warn', 'assert fee >= want', 'assert.ok(fee >= want)'],
  'stated bound': ['the fee is at least {2}', 'none', 'assert fee >= want', 'assert.ok(fee >= want)'],
  'stated tolerance': [
    'the fee is about {6}',
    'none',
    'assert abs(fee - want) < 2',
    'assert.ok(Math.abs(fee - want) < 2)',
  ],
  'stated negation': ['the fee is not {300}', 'none', 'assert fee != want', 'assert.notEqual(fee, want)'],
  'stated existence': ['a fee is returned', 'none', 'assert fee is not None', 'assert.ok(fee)'],
  input: [
    'a total of {200} is accepted',
    'none',
    'assert shipping_fee(want) == 0',
    'assert.equal(shippingFee(want), 0)',
  ],
  varying: [
    'the stamp is correct',
    'none',
    'assert fee == 5 or 1 / 0; assert random.random()',
    'assert.equal(fee, 5); assert.ok(Math.random())',
  ],
}

const textOf = (text) => text.replace(/[{}]/g, '')
const scenarios = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, `Then ${textOf(text)}`]))
const expected = Object.fromEntries(Object.entries(cases).map(([name, [, level]]) => [name, level]))

function pythonSteps(decorate, holder, read) {
  const steps = Object.values(cases).map(([text, , check], index) => {
    const parameters = text.includes('{') ? `${holder}, want` : holder
    const pattern = decorate(JSON.stringify(text.replace(/\{\d+\}/, '{want:d}')))
    return `\n\n@then(${pattern})\ndef step_${index}(${parameters}):\n    ${check.replace(/\bfee\b/g, read)}\n`
  })
  return `import random\nfrom shop.cart import shipping_fee\n${steps.join('')}`
}

const files = {
  behave: { 'features/steps/added.py': `from behave import then\n${pythonSteps(String, 'context', 'context.fee')}` },
  'pytest-bdd': {
    'features/steps/test_added.py': `from pytest_bdd import given, parsers, scenarios, then, when
${pythonSteps((pattern) => `parsers.parse(${pattern})`, 'fee', 'fee')}

@given("a cart with 1 items at 49")
def a_cart():
    pass


@when("I check out", target_fixture="fee")
def check_out():
    return shipping_fee(49)


scenarios("../added.feature")
`,
  },
  'cucumber-js': {
    'features/steps/added.js': `import assert from 'node:assert/strict'
import { Then } from '@cucumber/cucumber'
import { shippingFee } from '../../src/cart.js'
${Object.values(cases)
  .map(([text, , , check]) => {
    const pattern = JSON.stringify(text.replace(/\{\d+\}/, '{int}'))
    return `Then(${pattern}, function (${text.includes('{') ? 'want' : ''}) {\n  ${check.replace(/\bfee\b/g, 'this.fee')}\n})\n`
  })
  .join('')}`,
  },
}

test.for(Object.keys(files))(
  '%s: added steps fail if they are loose, and not for what they state',
  async (framework, context) => {
    const project = adding(context, framework, { [added]: featureOf(checkingOut, scenarios), ...files[framework] })

    const report = await gate(project, { rules: ['hollow-scenario=off'] })

    expect(levelsOf(report)).toEqual(expected)
    expect(report.headline).toBe('5 steps also pass on wrong values')
    expect(findingOf(report, 'existence').message).toContain(
      '"Then the given fee is 5" also passes with 6 in place of 5.',
    )
    expect(findingOf(report, 'no stated value').proof).toMatchObject({
      of: expect.stringMatching(/fee$/),
      from: '5',
      to: '6',
    })
    const derivedOf = (name) => report.scenarios.find((one) => one.name === name).derived
    expect(derivedOf('exact')).toEqual({ recall: 1, killComplete: true, visible: [] })
    expect(derivedOf('type').killComplete).toBe(false)
    const killedBy = (name) => report.scenarios.find((one) => one.name === name).killed
    expect([...killedBy('type'), ...derivedOf('type').visible].sort()).toEqual(killedBy('exact').toSorted())
  },
)

const behaveSteps = (...steps) => ({
  'features/steps/added.py': `import json, os\nfrom behave import then, use_step_matcher, when\n${steps
    .map(
      ([pattern, parameters, ...lines]) =>
        `\n\n@then(${JSON.stringify(pattern)})\ndef step(context${parameters}):\n    ${lines.join('\n    ')}\n`,
    )
    .join('')}`,
})

test('each kind of stated value is altered, and an Examples column only in the Then step', async (context) => {
  const table = ['| what | value |', '| fee  | 5     |']
  const doc = ['"""', '{"fee": 5}', '"""']
  const outline = (step) => [
    'Given a cart with 1 items at <n>',
    'When I check out',
    step,
    'Examples:',
    '| n |',
    '| 7 |',
    '| 9 |',
  ]
  const feature = featureOf([], {
    'loose table': [...checkingOut, 'Then the bill has', ...table],
    'sound table': [...checkingOut, 'Then the bill shows', ...table],
    'loose doc string': [...checkingOut, 'Then the JSON has', ...doc],
    'sound doc string': [...checkingOut, 'Then the JSON shows', ...doc],
    'loose column': outline('Then the sum has <n>'),
    'sound column': outline('Then the sum shows <n>'),
  })
  const steps = behaveSteps(
    ['the bill has', '', 'assert context.fee == 5'],
    [
      'the bill shows',
      '',
      'for row in context.table:',
      '    assert getattr(context, row["what"]) == int(row["value"])',
    ],
    ['the JSON has', '', 'assert context.fee == 5'],
    ['the JSON shows', '', 'assert {"fee": context.fee} == json.loads(context.text)'],
    ['the sum has {n:d}', ', n', 'assert context.subtotal in (7, 9)'],
    ['the sum shows {n:d}', ', n', 'assert context.subtotal == n'],
  )

  const report = await gate(adding(context, 'behave', { [added]: feature.replaceAll('\n', '\r\n'), ...steps }))

  const levels = Object.entries(levelsOf(report))
  expect(levels).toEqual(levels.map(([name]) => [name, name.startsWith('loose') ? 'fail' : 'none']))
  expect(findingOf(report, 'loose doc string').proof).toMatchObject({ from: '{"fee": 5}', to: '{"fee": 1}' })
})

test('an answer that another step notices is no finding, nor is a step that only acts', async (context) => {
  const feature = featureOf(checkingOut, {
    guarded: ['Then the fee is correct', 'And shipping costs 5'],
    acting: ['Then I keep it as "receipt"', 'And shipping costs 5'],
  })
  const steps = behaveSteps(
    ['the fee is correct', '', 'assert context.fee is not None'],
    ['I keep it as "{name}"', ', name', 'assert context.subtotal', 'setattr(context, name, context.fee)'],
  )

  const report = await gate(adding(context, 'behave', { [added]: feature, ...steps }))

  expect(levelsOf(report)).toEqual({ guarded: 'none', acting: 'none' })
  expect(report.conclusion).toBe('pass')
})

test('an old loose step only warns, until the base suppresses it', async (context) => {
  const project = adding(
    context,
    'behave',
    behaveSteps(['the fee is {want:d}', ', want', 'assert context.fee is not None']),
  )
  project.write({ 'features/cart.feature': featureOf(checkingOut, { sum: 'Then the subtotal is 49' }) })
  project.commit()
  const feature = { [added]: featureOf(checkingOut, { old: 'Then the fee is 5' }) }
  project.write(feature)

  const report = await gate(project)
  expect([report.conclusion, levelsOf(report)]).toEqual(['pass', { old: 'warn' }])
  expect(report.findings.find(({ rule }) => rule === 'survivor').proof).toMatchObject({ of: 'context.fee', from: '5' })
  expect(renderTerminal(report, { colour: false })).toMatch(
    /1 added scenario: 0 kill-complete \(derived\), mutant recall \d\d/,
  )

  project.write({ [added]: null })
  project.edit('features/steps/added.py', 'is not None', 'is not None  # killgate: ignore the fee is set elsewhere')
  project.commit()
  project.write(feature)
  expect(levelsOf(await gate(project))).toEqual({ old: 'none' })
})

test('a finding comes before any mutant, and replay shows it until the step is mended', async (context) => {
  const feature = featureOf(checkingOut, { stated: 'Then the fee is 5', answer: 'Then the fee is correct' })
  const steps = behaveSteps(
    ['the fee is {want:d}', ', want', 'assert context.fee is not None'],
    ['the fee is correct', '', 'assert context.fee'],
  )
  const project = adding(context, 'behave', { [added]: feature, ...steps })
  const jobs: string[] = []
  const onProgress = ({ type, text }) => type === 'debug' && text.startsWith('job for') && jobs.push(text)
  const { invocation } = project
  project.invocation = (flags) => invocation(flags, { debug: true, onProgress })

  const report = await gate(project)

  const lastTrial = jobs.findLastIndex((job) => job.includes('substitution trial'))
  expect(jobs.findIndex((job) => job.includes('src/shop/cart.py'))).toBeGreaterThan(lastTrial)
  const replayed = async (name) => {
    const [, , mutant, scenario] = findingOf(report, name).command.split(' ')
    const { fault, verdicts } = await replay(invocation(), { mutant, scenarios: [scenario] })
    return `${verdicts[0].verdict} ${fault}`
  }
  expect(await replayed('stated')).toBe('survived "Then the fee is 5" with 6 in place of 5')
  expect(await replayed('answer')).toBe('survived "Then the fee is correct" when context.fee is 6 and not 5')
  project.edit('features/steps/added.py', 'is not None', '== want')
  project.edit('features/steps/added.py', 'assert context.fee\n', 'assert context.fee == 5\n')
  expect([await replayed('stated'), await replayed('answer')]).toEqual([
    expect.stringMatching(/^killed/),
    expect.stringMatching(/^killed/),
  ])
})

test('plain mode finds the same, the rule can be turned down, and no secret is shown', async (context) => {
  const feature = featureOf(checkingOut, { answer: 'Then the header is correct' })
  const steps = behaveSteps(['the header is correct', '', 'assert "{} {}".format(os.environ["KEY"], context.fee + 1)'])
  const project = adding(context, 'behave', { [added]: feature, ...steps })

  const flags = {
    mode: 'plain',
    env: ['KEY=open-sesame'],
    rules: ['loose-check=warn', 'hollow-scenario=off'],
    'max-mutants': '1',
  }
  const report = await gate(project, flags)

  expect(findingOf(report, 'answer')).toMatchObject({ level: 'warn', proof: { from: '"*** 6"' } })
  expect(JSON.stringify(report)).not.toContain('sesame')
  expect(report.summary.derived).toEqual({ added: 1, measured: 0, killComplete: null, recall: null })
})

test('once the gate is sure to fail, extra-time ends the measures, and the report says so', async (context) => {
  const steps = behaveSteps(['the fee is {want:d}', ', want', 'assert context.fee is not None'])
  const project = adding(context, 'behave', {
    [added]: featureOf(checkingOut, { loose: 'Then the fee is 5' }),
    ...steps,
  })

  const report = await gate(project, { 'extra-time': '0.001s' })

  expect([report.conclusion, report.summary.sample]).toEqual(['fail', true])
  expect(renderTerminal(report, { colour: false })).toContain('Recall was not measured for the 1 added scenario.')
})

test('a check of an object that only asks for existence fails, and is not kill-complete', async (context) => {
  const plans = 'class Plan:\n    pass\n\n\nPLANS = {"gold": Plan(), "basic": Plan()}\n'
  const lookUp = 'def plan_named(name):\n    if name in PLANS:\n        return PLANS[name]\n    raise KeyError(name)\n'
  const steps = `from behave import then
from shop.cart import shipping_fee
from shop.plans import plan_named


@then("the plan is plans['{name}']")
def plan_is(context, name):
    expected = plan_named(name)
    assert plan_named("gold") is not None, expected


@then("the same plan is plans['{name}']")
def same_plan_is(context, name):
    assert plan_named("basic" if name == "basic" else "gold") is plan_named(name)


@then("the fee is a whole number")
def whole(context):
    kind = type(shipping_fee(49) + 0).__name__
    assert kind is not None
`
  const project = adding(context, 'behave', { 'src/shop/plans.py': `${plans}\n\n${lookUp}` })
  project.commit()
  project.write({
    'features/steps/added.py': steps,
    [added]: featureOf([], {
      gold: "Then the plan is plans['gold']",
      basic: "Then the plan is plans['basic']",
      exact: "Then the same plan is plans['basic']",
      kind: 'Then the fee is a whole number',
    }),
  })

  const report = await gate(project)

  const failing = report.findings.filter(({ level }) => level === 'fail').map(({ scenario }) => scenario)
  expect(report.scenarios.filter(({ id }) => failing.includes(id)).map(({ name }) => name)).toEqual([
    'gold',
    'basic',
    'kind',
  ])
  expect(findingOf(report, 'kind', 'hollow-scenario').message).toContain('also passes on wrong answers')
  expect(report.scenarios[0].derived.killComplete).toBe(false)
})

test('a check that something is absent only warns, though each fault crashes before it', async (context) => {
  const steps = `from behave import then, when
from shop.headers import headers_for


@when("I send nothing")
def send(context):
    context.headers = dict(headers_for(None))


@then('the request does not have the header "{name}"')
def lacks(context, name):
    assert name not in context.headers
`
  const source = 'def headers_for(key):\n    if key:\n        return {"Key": key.strip()}\n    return {}\n'
  const project = adding(context, 'behave', { 'src/shop/headers.py': source })
  project.commit()
  project.write({
    'features/steps/added.py': steps,
    [added]: featureOf(['When I send nothing'], { absent: 'Then the request does not have the header "Key"' }),
  })

  const report = await gate(project)

  expect([report.conclusion, levelsOf(report, 'hollow-scenario')]).toEqual(['pass', { absent: 'warn' }])
})

test('a scenario is not hollow because the functions that it runs are still empty', async (context) => {
  const steps = `from behave import then, when
from shop.hooks import on_request


@when("a request comes")
def come(context):
    context.result = on_request()


@then("nothing is sent back")
def nothing(context):
    assert context.result is None
`
  const project = adding(context, 'behave', { 'src/shop/hooks.py': 'def on_request():\n    pass\n' })
  project.commit()
  project.write({
    'features/steps/added.py': steps,
    [added]: featureOf(['When a request comes'], { empty: 'Then nothing is sent back' }),
  })

  expect((await gate(project)).conclusion).toBe('pass')
})

test('a loose step is found in a scenario that fails when its process has run it before', async (context) => {
  const source = `const names = new Set()
export const register = (name) => [names.has(name) ? 409 : 201, names.add(name)][0]
export const welcomeBonus = () => 5
`
  const steps = `import assert from 'node:assert/strict'
import { Then, When } from '@cucumber/cucumber'
import { register, welcomeBonus } from '../../src/members.js'

When('{word} joins', function (name) {
  this.status = register(name)
  this.bonus = welcomeBonus()
})
When('that is accepted', function () {
  assert.equal(this.status, 201)
})
Then('the bonus is {int}', function (bonus) {
  assert.ok(this.bonus)
})
Then('the exact bonus is {int}', function (bonus) {
  assert.equal(this.bonus, bonus)
})
`
  const project = adding(context, 'cucumber-js', { 'src/members.js': source })
  project.commit()
  project.write({
    'features/steps/added.js': steps,
    [added]: `Feature: Members
  Scenario: once
    When Ann joins
    And that is accepted
    Then the bonus is 5

  Scenario: any time
    When Bob joins
    Then the exact bonus is 5
`,
  })

  const report = await gate(project, { rules: ['hollow-scenario=off'] })

  expect(levelsOf(report, 'loose-check')).toMatchObject({ once: 'fail' })
})

test('an equality that a helper compares is no hollow check, though only crashes are there to catch', async (context) => {
  const steps = `from behave import then, when
from shop.pair import pair


def close(a, b):
    return abs(a - b) < 0.001


@when("I pair {a:d} and {b:d}")
def pairing(context, a, b):
    context.pair = pair(a, b)


@then("first = {want:d}")
def first(context, want):
    assert close(want, context.pair[0])
`
  const project = adding(context, 'behave', {
    'src/shop/pair.py': 'def pair(a, b):\n    return (a, b)\n',
    'features/steps/added.py': steps,
    [added]: 'Feature: Pairs\n  Scenario: First\n    When I pair 3 and 4\n    Then first = 3\n',
  })

  expect((await gate(project)).conclusion).toBe('pass')
})
