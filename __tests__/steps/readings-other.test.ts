import { describe, expect, test } from 'vitest'
import { readingIn } from './reading.js'

/** The use of each stated value, and then each answer with its role. */
function summaryOf({ uses, sites, hasHiddenCheck }) {
  const answers = sites.filter(({ role }) => role !== 'received').map(({ role, code }) => `${role} ${code}`)
  return [uses.join(' '), ...new Set(answers), ...(hasHiddenCheck ? ['hidden'] : [])].join('; ')
}

const receiptsOf = ({ sites }) => sites.filter(({ role }) => role === 'received').map(({ code }) => code)

describe('Go', () => {
  const others = `package steps
var lastFee int
const most = 5
func (w *world) compare(want int) error { if w.fee != want { return errors.New("no") }; return nil }
func assertExpectedAndActual(a assertion, want, got any, rest ...any) error { var t asserter; a(&t, want, got, rest...); return t.err }`
  const goReading = (code) =>
    readingIn('godog', { 'a/steps_test.go': `package steps\n${code}`, 'a/world_test.go': others })
  const step = (body) => `func (w *world) feeIs(ctx context.Context, want int) error { ${body} }`
  const unless = (condition) => `if ${condition} { return fmt.Errorf("not %d", want) }; return nil`

  test.for([
    [unless('w.fee != want'), 'checked; compared w.fee'],
    [unless('got := w.cart.Fee(); got != want'), 'checked; compared w.cart.Fee()'],
    [unless('w.fee == 0'), 'unused; exists w.fee'],
    [`_ = want; ${unless('w.fee != w.fee')}`, 'unused; circular w.fee'],
    [unless('!reflect.DeepEqual(w.fee, w.fee)'), 'unused; circular w.fee'],
    [unless('reflect.TypeOf(w.fee).Kind() != reflect.Int'), 'unused; exists w.fee'],
    [unless('_, ok := ctx.Value(key).(int); !ok'), 'unused; exists ctx.Value(key)'],
    [unless('ctx.Value(key).(int) != want'), 'checked; compared ctx.Value(key).(int)'],
    [unless('lastFee != most'), 'unused; compared lastFee'],
    ['return client.Send(want)', 'input; hidden'],
    ['if w.ready { return client.Send(want) }; return nil', 'input; exists w.ready'],
    ['return w.compare(want)', 'input; compared w.fee; compared want'],
    ['assert.Equal(godog.T(ctx), want, w.fee, "not %d", want); return nil', 'checked; compared w.fee'],
    ['require.NotZero(w.t, w.fee); return nil', 'unused; exists w.fee'],
    ['e := fmt.Errorf("no %d", want); assert.Equal(t, e, w.err); return nil', expect.stringMatching(/^input/)],
    ['return assertExpectedAndActual(assert.Equal, want, w.fee, "not %d", want)', 'checked; compared w.fee'],
    ['return assertActual(assert.NotNil, w.fee)', 'unused; exists w.fee'],
    ['Expect(w.fee).To(Equal(want)); return nil', 'checked; compared w.fee'],
  ])('%s', async ([body, summary]) => {
    expect(summaryOf(await goReading(step(body)))).toEqual(summary)
  })

  test.for([
    ['its own line', 'sc.Then(`^x$`, func(a, want int) error { // HERE\nif fee != want {'],
    ['its first statement', 'sc.Then(`^x$`, func(a, want int) error {\nif fee != want { // HERE'],
  ])('a closure is found from %s', async ([, start]) => {
    const reading = await goReading(
      `func initialize(sc *godog.ScenarioContext) {\nvar fee int\n${start}\nreturn errFee }\nreturn nil })\n}`,
    )
    expect(summaryOf(reading)).toBe('unused checked; compared fee')
  })

  test.for(['func initialize(w *world) {', 'func (w *world) initialize() {', 'func initialize() { w := &world{}'])(
    'a closure gets its answers from the w of %s',
    async (start) => {
      const reading = await goReading(`${start}\nsc.Then("x", func(want int) error { ${unless('w.fee != want')} }) }`)
      expect(summaryOf(reading)).toBe('checked; compared w.fee')
    },
  )

  test('a response is received where its status is read', async () => {
    expect(receiptsOf(await goReading(step(unless('w.resp.StatusCode != want'))))).toContain('w.resp')
  })
})

describe('Java', () => {
  const base = 'class Base { protected int inherited; static int total; static final int MOST = 5; }'
  const javaReading = (code) =>
    readingIn('cucumber-jvm', {
      'test/a/Steps.java': `class Steps extends Base { int fee; World world; ResultActions result;\n${code} }`,
      'test/a/Base.java': base,
    })
  const step = (body) => `@Then("the fee is {int}") public void feeIs(int want) { ${body} }`

  test.for([
    ['assertEquals(want, fee, "not " + want);', 'checked; compared fee'],
    ['Assertions.assertEquals(want, world.cart().fee());', 'checked; compared world.cart().fee()'],
    ['assertNotNull(this.fee);', 'unused; exists this.fee'],
    ['assertTrue(fee > 0);', 'unused; exists fee'],
    ['assertInstanceOf(Integer.class, fee);', 'unused; exists fee'],
    ['assertTrue(world.name.equals(world.name));', 'unused; circular world.name'],
    [
      'assertEquals(MOST, inherited); assertEquals(Base.MOST, Base.total);',
      'unused; compared inherited; compared Base.total',
    ],
    ['assertThat(fee).isEqualTo(want);', 'checked; compared fee'],
    ['assertThat(fee).isNotNull();', 'unused; exists fee'],
    ['assertThat(fee, is(equalTo(want)));', 'checked; compared fee'],
    ['assertThat(fee, is(fee));', 'unused; circular fee'],
    ['assertThat(fee, notNullValue());', 'unused; exists fee'],
    ['if (fee == 0) throw new AssertionError("not " + want);', 'unused; exists fee'],
    ['assertEquals("fee " + want, world.label);', 'input; compared world.label'],
    ['assertThrows(Refusal.class, () -> world.pay(want));', 'input; hidden'],
    ['assertAll(() -> assertEquals(want, fee));', 'checked; compared fee; hidden'],
    ['world.expected = want;', 'input'],
  ])('%s', async ([body, summary]) => {
    expect(summaryOf(await javaReading(step(body)))).toBe(summary)
  })

  test.for([
    'Then("the fee is {int}", (Integer want) -> assertEquals(want, fee)); }',
    'Then("the fee is {int}", this::feeIs); } void feeIs(Integer want) { assertEquals(want, fee); }',
  ])('%s', async (code) => {
    expect(summaryOf(await javaReading(`Steps() {\n${code}`))).toBe('checked; compared fee')
  })

  test.for([
    ['result.andExpect(status().is(want));', 'result'],
    ['assertEquals(want, world.response.getStatusCode().value());', 'world.response'],
  ])('%s receives a response', async ([body, response]) => {
    expect(receiptsOf(await javaReading(step(body)))).toEqual([response])
  })
})

test.for([
  ['expect(@fee).to eq(want)', 'checked; compared @fee'],
  ['expect(@fee).to eq want.to_i', 'checked; compared @fee'],
  ['expect(@fee).to be == want', 'checked; compared @fee'],
  ['expect(@fee).not_to be_nil', 'unused; exists @fee'],
  ['@fee.should == want', expect.stringMatching(/^(input|checked)/)],
  ['assert_equal want, @fee', 'checked; compared @fee'],
  ['assert_equal "fee #{want}", @label', 'input; compared @label'],
  ['expect(@label).to eq("fee #{want}")', 'input; compared @label'],
  ['expect(page).to have_css("p", text: want)', expect.stringMatching(/^input/)],
  ['expect(@bill).to include(want:)', expect.stringMatching(/^(input|checked)/)],
  ['raise "not #{want}" unless @fee', 'unused; exists @fee'],
  ['step "the total is #{want}"', 'input'],
  ['want.diff!(@rows)', 'input'],
])('Ruby: %s', async ([body, summary]) => {
  const reading = await readingIn('cucumber-ruby', { 'steps.rb': `Then('x {int}') do |want| # HERE\n${body}\nend` })
  expect(summaryOf(reading)).toEqual(summary)
})

test.for([
  ['Assert::assertSame($want, $this->fee);', 'checked; compared $this->fee'],
  ['assertEquals((int) $want, $this->fee);', 'checked; compared $this->fee'],
  ['Assert::assertNotNull($this->fee);', 'unused; exists $this->fee'],
  ['Assert::assertSame("fee $want", $this->label);', 'input; compared $this->label'],
  ['Assert::eq($this->fee, $want);', 'checked; compared $this->fee'],
  ['if ($this->fee !== $want) { throw new Exception("not $want"); }', 'checked; compared $this->fee'],
  ['if (!$this->fee) { throw new Exception(sprintf("not %d", $want)); }', 'unused; exists $this->fee'],
  ['$this->expected = $want;', 'input'],
  ['$this->send(compact("want"));', 'input'],
  ['$this->assertSession()->elementTextContains("css", "p", $want);', expect.stringMatching(/^(input|checked)/)],
])('PHP: %s', async ([body, summary]) => {
  const code = `<?php class FeatureContext {\n#[Then('x :want')]\npublic function feeIs($want) { ${body} } }`
  expect(summaryOf(await readingIn('behat', { 'FeatureContext.php': code }))).toEqual(summary)
})
