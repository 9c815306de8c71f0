import { expect, test } from 'vitest'
import { runsAll } from '../support/extent.js'
import {
  apply,
  checkingOut,
  expectFailure,
  expectPass,
  faultsOf,
  feature,
  gate,
  pullRequest,
  scenario,
  shipping,
} from './conformance.js'
import { behat } from './spellings/behat.js'
import { behave } from './spellings/behave.js'
import { cucumberJs } from './spellings/cucumber-js.js'
import { cucumberJvm } from './spellings/cucumber-jvm.js'
import { cucumberRuby } from './spellings/cucumber-ruby.js'
import { godog } from './spellings/godog.js'

/** Each moves the shop's fee of 5 to where no statement of a scenario holds it. An edit is `[from, to]` or `[appended]`. */
const places = [
  [
    "a decorator's argument",
    behave,
    [
      'def shipping_fee(total)',
      'def flat(fee):\n    return lambda f: lambda total: f(total, fee)\n\n\n@flat(5)\ndef shipping_fee(total, fee)',
    ],
    ['return 5', 'return fee'],
  ],
  [
    'a registry',
    cucumberJs,
    ['return 5', "return fees.get('small')"],
    ["\nconst fees = new Map()\nconst register = (size, fee) => fees.set(size, fee)\nregister('small', 5)\n"],
  ],
  [
    'an annotation',
    cucumberJvm,
    [
      'public class Cart',
      '@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)\n@interface Fee { int value(); }\n\n@Fee(5)\npublic class Cart',
    ],
    ['return 5', 'return Cart.class.getAnnotation(Fee.class).value()'],
  ],
  ['init', godog, ['return 5', 'return fee'], ['\nvar fee int\n\nfunc init() {\n\tfee = 5\n}\n']],
  [
    "a class's body",
    cucumberRuby,
    ['\n  5\n', '\n  Cart.fee\n'],
    ['\nclass Cart\n  def self.fee(amount = nil)\n    @fee ||= amount\n  end\n\n  fee 5\nend\n'],
  ],
  ['a default argument', behat, ['shippingFee($total)', 'shippingFee($total, $fee = 5)'], ['return 5', 'return $fee']],
]

const slowToBuild = runsAll ? [] : [cucumberJvm, godog]

for (const [place, spelling, ...edits] of places.filter(([, spelling]) => !slowToBuild.includes(spelling))) {
  test(`${spelling.framework}: a loosened check loses the kill of a value in ${place}`, async (context) => {
    const base = edits.map((edit) => [spelling.source, ...edit])
    const report = await gate(pullRequest(context, spelling, { base }, spelling.loosened))

    expectFailure(report, 'lost-kill', shipping)
    expect(faultsOf(report, 'lost-kill')).toContain('5 → 6')
  })
}

/** The shop's cart has 60 values that no statement names, and last among them its currency. */
function withManyValues(context, check) {
  const rates = Array.from({ length: 60 }, (_, index) => index + 100)
  const steps = 'features/steps/cart.py'
  const both = 'assert context.fee == amount\n    assert context.cart.RATES[-1] == 978'
  const project = pullRequest(context, behave)
  apply(project, [
    ['src/shop/cart.py', 'class Cart:\n', `class Cart:\n    RATES = [${rates}, 978]\n\n`],
    [steps, 'assert context.fee == amount', both],
  ])
  project.commit('Add values')
  project.edit(steps, both, check)
  return gate(project, { flags: { 'extra-time': '0.001s' } })
}

test('a step that is rewritten to check the same answers does not wait for distant values', async (context) => {
  const report = await withManyValues(
    context,
    'fee = context.fee\n    assert fee == amount\n    assert 978 == context.cart.RATES[-1]',
  )

  expectPass(report)
  const kept = report.obligations.find(({ what }) => what.endsWith('keeps its kills'))
  expect(kept).toMatchObject({ status: 'exempt', reason: 'sample' })
})

test('a step that checks fewer answers than before loses the kill of a distant value', async (context) => {
  const report = await withManyValues(context, 'assert context.fee == amount')

  expectFailure(report, 'lost-kill', shipping)
  expect(faultsOf(report, 'lost-kill')).toContain('978 → 979')
})

test('a check that catches only one fault passes without the most distant values', async (context) => {
  const rates = Array.from({ length: 300 }, (_, index) => index + 100)
  const check = 'assert context.cart is not None\n    assert context.cart.RATES[0] == rate'
  const project = pullRequest(context, behave, {
    base: [
      ['src/shop/cart.py', 'class Cart:\n', `class Cart:\n    RATES = [${rates}]\n\n`],
      [behave.steps, `\n\n@then("the rate is {rate:d}")\ndef rate_is(context, rate):\n    ${check}\n`],
      [feature, scenario('Rate', 'Given a cart with 1 items at 1', 'Then the rate is 100')],
    ],
    head: [[behave.steps, 'context.cart.RATES[0] == rate', 'rate == context.cart.RATES[0]']],
  })

  expectPass(await gate(project, { flags: { 'max-mutants': '240', 'extra-time': '0.001s' } }))
})

test('what a step catches in its other scenarios is evidence, and spares it the values fixed at load', async (context) => {
  const rates = Array.from({ length: 300 }, (_, index) => index + 100)
  const steps = `

@when("I read the first rate")
def first_rate(context):
    context.subtotal = context.cart.RATES[0]


@then("the result is {want:d}")
def result_is(context, want):
    assert context.cart is not None
    assert context.subtotal == want
`
  const reading = (name) =>
    scenario(name, 'Given a cart with 1 items at 1', 'When I read the first rate', 'Then the result is 100')
  const project = pullRequest(context, behave, {
    base: [
      ['src/shop/cart.py', 'class Cart:\n', `class Cart:\n    RATES = [${rates}]\n\n`],
      ['src/shop/cart.py', 'return sum(', 'return 1 + 2 + 3 - 6 + sum('],
      [behave.steps, steps],
      [feature, ['A', 'B', 'C'].map(reading).join('') + scenario('Sum', ...checkingOut(3, 7), 'Then the result is 21')],
    ],
    head: [[behave.steps, 'context.subtotal == want', 'want == context.subtotal']],
  })

  expectPass(await gate(project, { flags: { 'max-mutants': '80', 'extra-time': '0.001s' } }))
})
