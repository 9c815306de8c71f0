import { expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { blocksOf } from '../../src/report/blocks.js'
import { adding, featureOf, findingOf, gate, levelsOf } from './support.js'

const steps = 'features/steps/added.py'
const feature = 'features/added.feature'
const checkingOut = ['Given a cart with 1 items at 49', 'When I check out']

/** The shop's own scenarios catch every fault that these do, so no kill is lost for good. */
const cases = {
  bound: ['the fee is {want:d}', '5', 'assert context.fee == want', 'assert context.fee >= want', 'fail'],
  substring: [
    'the label is {want}',
    'fee five',
    'assert label(context) == want',
    'assert want in label(context)',
    'fail',
  ],
  'no stated value': ['the fee is right', '', 'assert context.fee == 5', 'assert 0 < context.fee <= 5', 'fail'],
  'only inputs': [
    'an order of {want:d} is not free',
    '49',
    'assert __import__("shop.cart").cart.shipping_fee(want).__gt__(0)',
    'assert __import__("shop.cart").cart.shipping_fee(want).__gt__',
    'fail',
  ],
  refactored: [
    'the cost is {want:d}',
    '5',
    'assert context.fee == want',
    'fee = context.fee; assert want == fee, fee',
    'none',
  ],
  strengthened: [
    'it has one line',
    '',
    'assert len(context.cart.lines) == 1',
    'assert len(context.cart.lines); assert context.cart.lines == [(49, 1)]',
    'none',
  ],
  'weak already': [
    'the charge is {want:d}',
    '5',
    'assert context.fee is not None',
    'assert context.fee is not None, "no fee"',
    'warn',
  ],
}

function stepsWith(side) {
  const definitions = Object.values(cases).map((one) => {
    const parameters = one[1] ? 'context, want' : 'context'
    return `\n\n@then("${one[0]}")\ndef step(${parameters}):\n    ${one[side]}\n`
  })
  return `from behave import then\n\n\ndef label(context):\n    return "fee five" if context.fee == 5 else "other"\n${definitions.join('')}`
}

test('a changed step fails on any wrong value that it used to notice', async (context) => {
  const texts = Object.entries(cases).map(([name, [pattern, value]]) => [
    name,
    `Then ${pattern.replace(/\{.*\}/, value)}`,
  ])
  const project = adding(context, 'behave', {
    [feature]: featureOf(checkingOut, Object.fromEntries(texts)),
    [steps]: stepsWith(2),
  })
  project.commit()
  project.write({ [steps]: stepsWith(3) })

  const report = await gate(project, { rules: ['lost-kill=off', 'hollow-scenario=off'] })

  expect(levelsOf(report)).toEqual(Object.fromEntries(Object.entries(cases).map(([name, one]) => [name, one[4]])))
  expect(findingOf(report, 'bound').message).toContain('also passes with 4 in place of 5. Before this change it failed')
})

test('a step that is reworded to state its bound is not loose, and one that only hides behind new words is', async (context) => {
  const define = (...pairs) =>
    `from behave import then\n${pairs.map(([text, check]) => `\n\n@then("${text} {want:d}")\ndef step(context, want):\n    assert context.fee ${check}\n`).join('')}`
  const project = adding(context, 'behave', {
    [feature]: featureOf(checkingOut, { bound: 'Then the fee is 5', hidden: 'Then the cost is 5' }),
    [steps]: define(['the fee is', '== want'], ['the cost is', '== want']),
  })
  project.commit()
  project.write({
    [feature]: featureOf(checkingOut, { bound: 'Then the fee is at least 5', hidden: 'Then delivery comes to 5' }),
    [steps]: define(['the fee is at least', '>= want'], ['delivery comes to', 'is not None']),
  })

  expect(levelsOf(await gate(project))).toEqual({ bound: 'none', hidden: 'fail' })
})

test('the last of many checks in a step is tried too, and each loosened step is found in one run', async (context) => {
  const steps = 'features/steps/cart.py'
  const earlier = Array.from(
    { length: 7 },
    (_, n) =>
      `    assert context.subtotal * ${n} == ${n} * len(str(context.fee) * ${n + 1}) // ${n + 1} * context.subtotal\n`,
  )
  const project = adding(context, 'behave', {})
  project.edit(
    steps,
    '    assert context.fee == amount',
    `${earlier.join('')}    assert str(context.fee) == str(amount)`,
  )
  project.commit()
  project.edit(steps, 'str(context.fee) == str(amount)', 'str(amount) in str(context.fee)')
  project.edit(steps, 'assert context.subtotal == amount', 'assert context.subtotal >= amount')

  const report = await gate(project, { 'extra-time': '0.001s' })

  const places = report.findings.flatMap(({ level, location }) => (level === 'fail' ? location.line : []))
  expect(new Set(places).size).toBe(2)
  expect(report.summary.sample).toBe(true)
})

test('a loosened step that other steps could run ends the check as soon as any other does', async (context) => {
  const steps = 'features/steps/cart.py'
  const project = adding(context, 'behave', {})
  const nesting = '\n\n@then("all is well")\ndef well(context):\n    context.execute_steps("Then shipping costs 0")\n'
  project.write({ [steps]: project.read(steps) + nesting })
  project.commit()
  project.edit(steps, 'assert context.fee == amount', 'assert context.fee is not None')

  const report = await gate(project, { 'extra-time': '0.001s' })

  expect(report.conclusion).toBe('fail')
  // A worker that is free may begin a pair while the other confirms.
  expect(report.summary.pairs.tried).toBeLessThan(3)
})

test("a step is tried with wrong values when only its page object's method changes", async (context) => {
  const page = 'features/steps/page.py'
  const project = adding(context, 'behave', {
    [feature]: featureOf(checkingOut, { loosened: 'Then the fee is 5', refactored: 'Then the cost is 5' }),
    [page]: `class Page:
    def expect_fee(self, fee, want):
        assert fee == want

    def expect_cost(self, cost, want):
        assert cost == want
`,
    [steps]: `from behave import then\nfrom page import Page\n${['fee', 'cost']
      .map(
        (name) =>
          `\n\n@then("the ${name} is {want:d}")\ndef step(context, want):\n    Page().expect_${name}(context.fee, want)\n`,
      )
      .join('')}`,
  })
  project.commit()
  project.edit(page, 'fee == want', 'fee is not None')
  project.edit(page, 'cost == want', 'want - cost == 0')

  const report = await gate(project, { rules: ['lost-kill=off', 'hollow-scenario=off'] })

  expect(levelsOf(report)).toEqual({ loosened: 'fail', refactored: 'none' })
})

test('a loosened helper is confirmed before the scenarios that do not name it have run', async (context) => {
  const project = adding(context, 'behave', {
    [feature]: featureOf(checkingOut, { loosened: 'Then the fee is 5' }),
    [steps]: `from behave import then
from page import same


@then("the fee is {want:d}")
def step(context, want):
    same(context.fee, want)
`,
    'features/steps/page.py': 'def same(fee, want):\n    assert fee == want\n',
  })
  project.commit()
  project.edit('features/steps/page.py', 'fee == want', 'fee is not None')
  const lines = []
  const onProgress = ({ type, text }) => lines.push(`${type}: ${text}`)

  await check(project.invocation({ jobs: '1' }, { debug: true, onProgress }), { base: 'HEAD' })

  const confirmed = lines.findIndex((line) => line.startsWith('failure:'))
  expect(confirmed).toBeGreaterThan(0)
  expect(lines.slice(0, confirmed).filter((line) => /job for .*cart\.feature/.test(line))).toEqual([])
})

test('a loosened step shows a fault in the source that it lets through, where the measures are too slow to finish', async (context) => {
  const file = 'features/steps/cart.py'
  const project = adding(context, 'behave', {})
  project.edit(file, '    context.cart = Cart()', '    __import__("time").sleep(0.4)\n    context.cart = Cart()')
  project.commit('Wait')
  project.edit(file, 'assert context.subtotal == amount', 'assert context.subtotal is not None')

  const report = await gate(project, { rules: ['lost-kill=off', 'hollow-scenario=off'] })

  const [{ lead, fault, effect }] = blocksOf(report)
  expect(lead).toMatchObject({ rule: 'loose-check', level: 'fail', mutants: [], example: fault.id })
  expect(fault.file).toMatch(/shop\/cart.py$/)
  expect(lead.caughtBy[fault.id]).toEqual({ cause: 'assertion', step: 'Then the subtotal is 21' })
  expect(effect).toContain('It has also stopped catching the fault below.')
})

test('the fault to show is found on a line that names the answer, though much source runs after it', async (context) => {
  const file = 'features/steps/cart.py'
  const project = adding(context, 'behave', {})
  const notes = Array.from({ length: 30 }, (_, index) => `    notes.append(${index + 2})\n`).join('')
  project.write({
    'src/shop/receipt.py': `def write(bill):\n    bill["currency"] = "EUR"\n\n\ndef log(notes):\n${notes}`,
    [feature]: featureOf([], { Currency: ['When I get a receipt', 'Then it is in EUR'] }),
    [file]: `${project.read(file)}

@when("I get a receipt")
def receipt(context):
    from shop import receipt

    __import__("time").sleep(0.2)
    context.bill = {"currency": "none"}
    receipt.write(context.bill)
    receipt.log([])


@then("it is in {currency}")
def is_in(context, currency):
    assert context.bill["currency"] == currency
`,
  })
  project.commit('Receipt')
  project.edit(file, '["currency"] == currency', '["currency"] is not None')

  const report = await gate(project, { rules: ['lost-kill=off', 'hollow-scenario=off'] })

  expect(blocksOf(report)[0].fault).toMatchObject({ file: 'src/shop/receipt.py', line: 2 })
})

test.for([
  ['only gains a variable', 'fee = context.fee\n    assert fee == amount', false],
  ['is rewritten in another way', 'assert round(context.fee) == amount', true],
])('whether the verdict waits for mutants when a step %s', async ([, code, waits], context) => {
  const project = adding(context, 'behave', {})
  project.edit('features/steps/cart.py', 'assert context.fee == amount', code)

  const { conclusion, obligations } = await gate(project, { 'extra-time': '0.001s' })

  expect(conclusion).toBe('pass')
  expect(obligations.find(({ what }) => what.endsWith('keeps its kills')).status).toBe(waits ? 'met' : 'exempt')
})
