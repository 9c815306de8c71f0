import { describe, expect, test } from 'vitest'
import { readingIn } from './reading.js'

const steps = {
  behave: (body) => ({
    'steps.py': `@then("x")  # HERE\ndef step(context, want):\n    ${body.replaceAll('\n', '\n    ')}`,
  }),
  'cucumber-js': (body) => ({ 'steps.js': `Then('x', async function (want) { // HERE\n${body}\n})` }),
  'cucumber-jvm': (body) => ({
    'Steps.java': `class Steps {\n@Then("x") // HERE\nvoid step(int want) {\n${body}\n}\n}`,
  }),
  godog: (body) => ({
    'a_test.go': `package a\nfunc (w *world) step(want int) error { // HERE\n${body}\nreturn nil\n}`,
  }),
  'cucumber-ruby': (body) => ({ 'steps.rb': `Then('x') do |want| # HERE\n${body}\nend` }),
}

async function codesOf(framework, ...bodies) {
  const readings = await Promise.all(bodies.map((body) => readingIn(framework, steps[framework](body))))
  return new Set(readings.map(({ code }) => code))
}

describe('the same code', () => {
  test.for([
    ['behave', 'assert context.fee == want', 'fee = context.fee\nassert fee == want'],
    ['behave', 'assert context.a.b == want + 1', 'a = context.a\nb = a.b\nmore = want + 1\nassert b == more'],
    ['behave', 'assert context.fee == want, context.fee', 'fee = context.fee\nassert fee == want, fee'],
    ['behave', 'a = f()\nassert a > 0\nassert a == want', 'fee = f()\nassert fee > 0\nassert fee == want'],
    [
      'cucumber-js',
      "await expect(find('a')).toHaveText(want)",
      "const a = find('a')\nawait expect(a).toHaveText(want)",
    ],
    ['cucumber-js', 'expect(this.cart().fee).toBe(want)', 'const { fee } = this.cart()\nexpect(fee).toBe(want)'],
    ['cucumber-jvm', 'assertEquals(want, cart.fee());', 'final int fee = cart.fee();\nassertEquals(want, fee);'],
    ['godog', 'if w.Fee() != want { return no(w.Fee()) }', 'got := w.Fee()\nif got != want { return no(got) }'],
    ['cucumber-ruby', 'expect(@cart.fee).to eq(want)', 'fee = @cart.fee\nexpect(fee).to eq(want)'],
  ])('%s: %j and %j', async ([framework, ...bodies]) => {
    expect((await codesOf(framework, ...bodies)).size).toBe(1)
  })
})

describe('other code', () => {
  test.for([
    ['behave', 'assert context.fee == want', 'fee = round(context.fee)\nassert fee == want'],
    ['behave', 'assert context.a or context.b == want', 'a = context.a or context.b\nassert a == want'],
    ['behave', 'assert f() == f()', 'a = f()\nassert a == a'],
    ['behave', 'assert want or f()', 'a = f()\nassert want or a'],
    ['behave', 'assert want', 'a = f()\nassert want'],
    ['behave', 'assert want, f()', 'a = f()\nassert want, a'],
    ['behave', 'pay()\nassert f() == want', 'a = f()\npay()\nassert a == want'],
    ['behave', 'try:\n    g(f())\nexcept E:\n    pass', 'a = f()\ntry:\n    g(a)\nexcept E:\n    pass'],
    ['behave', 'assert f() == want', 'want = f()\nassert want == want'],
    ['behave', 'a = f()\nb = g()\nassert a\nassert a == b', 'a = f()\nb = g()\nassert b\nassert a == b'],
    ['behave', 'assert f() == "a\\nb"', 'assert f() == "a\\nc"'],
    ['cucumber-js', 'expect(this.fee).toBe(want)', 'shared = this.fee\nexpect(shared).toBe(want)'],
    ['cucumber-js', 'await expect.poll(() => f()).toBe(want)', 'const a = f()\nawait expect.poll(() => a).toBe(want)'],
    ['cucumber-js', 'const a = f()\ncheck({ a })', 'const b = f()\ncheck({ b })'],
    ['cucumber-js', 'const { a } = f()\ng(a)\ng(a)', 'const { b } = f()\ng(b)\ng(b)'],
    ['cucumber-jvm', 'assertEquals(want, cart.fee());', 'fee = cart.fee();\nassertEquals(want, fee);'],
    ['cucumber-jvm', 'assertEquals(want, cart.fee());', 'assertEquals(want, cart.fee(), 0.5);'],
  ])('%s: %j and %j', async ([framework, ...bodies]) => {
    expect((await codesOf(framework, ...bodies)).size).toBe(2)
  })
})

test('a step is other code when a value in the function around it changes', async () => {
  const withSlack = (slack) => ({
    'steps.js': `function define() {\nconst slack = ${slack}\nThen('x', (want) => { // HERE\nnear(fee, want, slack)\n})\n}`,
  })

  const [before, after] = await Promise.all([0.01, 0.5].map((slack) => readingIn('cucumber-js', withSlack(slack))))

  expect(after.code).not.toBe(before.code)
})
