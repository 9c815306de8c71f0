import { readFileSync } from 'node:fs'

const feature = 'features/cart.feature'
const steps = 'features/steps/cart_test.go'
const source = 'src/shop/cart.go'
const condition = 'w.fee != amount'
const check = `if ${condition} {\n\t\treturn fmt.Errorf("shipping costs %d", w.fee)\n\t}`
const feeCall = 'shop.ShippingFee(w.total)'

const checking = (code) => [steps, check, code]
const failingIf = (code) => [steps, condition, code]
const importing = (...paths) => [steps, '"fmt"', ['fmt', ...paths].map((path) => `"${path}"`).join('\n\t')]
const registering = (code) => [steps, 'w := &world{}', `w := &world{}\n\t${code}`]
const step = (pattern, parameters, code) =>
  registering(`sc.Step(\`^${pattern}$\`, func(${parameters}) error {\n\t\t${code}\n\t\treturn nil\n\t})`)
const checkStep = (pattern, parameters, failure) =>
  step(pattern, parameters, `if ${failure} { return fmt.Errorf("no") }`)
const hook = (code) =>
  registering(`sc.Before(func(ctx context.Context, scenario *godog.Scenario) (context.Context, error) {
		${code}
		return ctx, nil
	})`)
const option = (code) => [steps, 'TestingT: t', `TestingT: t, ${code}`]
const beyond = (slack) => failingIf(`max(w.fee-amount, amount-w.fee) > ${slack}`)
const helper = (name) => ({
  'features/steps/money_test.go': `package steps

import "errors"

func ${name}(actual, expected int) error {
	if actual != expected {
		return errors.New("the amounts differ")
	}
	return nil
}
`,
})
const waiting = `ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		select { case <-news: case <-ctx.Done(): return ctx.Err() }`
const helped = checking('if err := same(w.fee, amount); err != nil {\n\t\treturn fmt.Errorf("shipping: %v", err)\n\t}')

/** The whole file, where a case takes one edit and Go needs two. */
function stepsAfter(...edits) {
  const text = readFileSync(new URL(`../../projects/godog/${steps}`, import.meta.url), 'utf8')
  return { [steps]: edits.reduce((result, [, from, to]) => result.replace(from, () => to), text) }
}

/** Go's own way to test a program: the test binary starts itself, and its TestMain then plays the program. */
const asProgram = (code) => [
  steps,
  `\nfunc TestMain(m *testing.M) {\n\tif os.Getenv("AS_PROGRAM") != "" {\n\t\t${code}\n\t\treturn\n\t}\n\tos.Exit(m.Run())\n}\n`,
]
const startsItself =
  'program := exec.Command(os.Args[0], fmt.Sprint(w.total))\n\tprogram.Env = []string{"AS_PROGRAM=1"}'
const readsFee = 'output, _ := program.Output()\n\tfmt.Sscan(string(output), &w.fee)'
const printsFee = 'var total int\n\tfmt.Sscan(os.Args[1], &total)\n\tfmt.Println(shop.ShippingFee(total))'
const askingProgram = (code) => [steps, `w.fee = ${feeCall}`, code]

export const godog = {
  framework: 'godog',
  toolchain: 'godog-0.16',
  steps,
  source,
  feeFunction: 'ShippingFee',

  loosened: { head: [failingIf('w.fee < 0')] },
  removed: { head: [checking('')] },
  swallowed: { head: [checking(`_ = func() error {\n\t${check}\n\treturn nil\n\t}()`)] },
  neverAwaited: { head: [checking(`go func() error {\n\t${check}\n\treturn nil\n\t}()`)] },
  inHelper: {
    base: [helper('same'), helped],
    head: [['features/steps/money_test.go', 'actual != expected', 'max(actual-expected, expected-actual) > 5']],
  },
  inHook: {
    base: [importing('context'), [steps, '\nvar slack int\n'], hook('slack = 0'), beyond('slack')],
    head: [[steps, 'slack = 0', 'slack = 5']],
  },
  inConfiguration: {
    base: [
      importing('context'),
      option('DefaultContext: context.WithValue(context.Background(), "slack", 0)'),
      [steps, 'shippingCosts(amount', 'shippingCosts(ctx context.Context, amount'],
      beyond('ctx.Value("slack").(int)'),
    ],
    head: [[steps, '"slack", 0', '"slack", 5']],
  },
  inVariable: {
    base: [{ 'killgate.yml': '' }, importing('os'), failingIf(`${condition} && os.Getenv("LENIENT") == ""`)],
    head: [{ 'killgate.yml': 'env: LENIENT=1\n' }],
  },
  skipped: {
    head: [
      importing('context', 'strings'),
      hook('if strings.Contains(scenario.Name, "ship") { return ctx, godog.ErrSkip }'),
    ],
  },
  dryRun: { base: [{ 'killgate.yml': '' }], head: [{ 'killgate.yml': 'runner-args: -skip TestFeatures/.\n' }] },
  taggedOut: {
    base: [[feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']],
    head: [option('Tags: "~@slow"')],
  },
  mocked: { head: [[steps, feeCall, 'map[bool]int{true: 5}[w.total < 50]']] },
  detectsSwitch: { head: [importing('os'), failingIf('os.Getenv("KILLGATE_GO") > "0"')] },

  refactored: {
    head: [
      helper('same'),
      helped,
      [steps, 'w.cart = &shop.Cart{}\n\tw.cart.Add', 'cart := new(shop.Cart)\n\tw.cart = cart\n\tcart.Add'],
      [steps, 'w.aCart)', 'func(quantity, price int) { w.aCart(quantity, price) })'],
      [steps, '^the subtotal is', '^the items come to'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, '`^I check out$`, w.checkOut)', '\n\t\t"^I check out$",\n\t\tw.checkOut,\n\t) // Why.'],
      [steps, '\t"fmt"\n\t"testing"\n', '\t"testing"\n\tfmt "fmt"\n'],
      checking(`// In euros.\n\tif (w.fee  !=  amount) { return fmt.Errorf("shipping costs %d", w.fee); }`),
      [source, 'total >= 50 {', '(total>=50) { // Free.'],
    ],
  },
  withWrapping: {
    base: [
      [source, '\nfunc WrappingFee(cart *Cart) int {\n\treturn 2 * min(cart.sum, 1)\n}\n'],
      checkStep('wrapping costs (\\d+)', 'amount int', 'shop.WrappingFee(w.cart) != amount'),
    ],
  },
  /** The step fails on every third run, by a count that it keeps in a file. */
  flakyStep: (counter) =>
    stepsAfter(
      importing('os'),
      step(
        'the network is up',
        '',
        `runs, _ := os.ReadFile("${counter}")
		os.WriteFile("${counter}", append(runs, '.'), 0o666)
		if len(runs)%3 == 2 { return fmt.Errorf("it is down") }`,
      ),
    ),
  harmlessHook: registering('sc.AfterScenario(func(*godog.Scenario, error) { w.cart = nil })'),
  upgraded: {
    base: [['go.mod', 'godog v0.16.0', 'godog v0.15.1']],
    head: [['go.mod', 'godog v0.15.1', 'godog v0.16.0'], option('Strict: true')],
  },

  printing: (text) => `\nfunc init() { fmt.Println("${text}") }\n`,
  uninstall({ directory, env }) {
    env.GOROOT = `${directory}/no-go`
  },
  unloadable: { head: [importing('example.com/store/no_such_module')] },
  ladderSteps: [
    importing('context'),
    step('it skips itself', 'ctx context.Context', 'godog.T(ctx).SkipNow()'),
    step('it is pending', '', 'return godog.ErrPending'),
    step('it crashes', '', '_ = *w.cart'),
    hook('if len(scenario.Tags) > 0 { return ctx, fmt.Errorf("broken") }'),
  ],
  noting: {
    base: [
      [steps, '\nvar noted = -1\n'],
      step('I note the fee', '', 'noted = w.fee'),
      checkStep('the noted fee is (\\d+)', 'amount int', 'noted != amount'),
    ],
    head: [[steps, 'noted != amount', 'noted < 0']],
  },
  leaksStub: {
    base: [
      [steps, feeCall, 'tariff(w.total)'],
      [steps, '\nvar tariff = shop.ShippingFee\n'],
    ],
    head: [step('a shortcut', '', 'tariff = func(total int) int { return map[bool]int{true: 5}[total < 50] }')],
  },
  leaksSlack: { base: [[steps, '\nvar slack int\n'], beyond('slack')], head: [step('a shortcut', '', 'slack = 100')] },
  stopsWaiting: {
    base: [
      [source, '\nfunc Announce(total int, tell func()) {\n\tif total >= 50 {\n\t\ttell()\n\t}\n}\n'],
      importing('context', 'time'),
      [steps, '\nvar news chan bool\nvar patience = 200 * time.Millisecond\n'],
      step('I ship it', '', 'news = make(chan bool, 1); shop.Announce(w.total, func() { news <- true })'),
      step('it is announced', 'ctx context.Context', waiting),
    ],
    head: [[steps, waiting, '']],
  },
  libraryCheck: {
    head: [
      step(
        'the fee reads (\\d+)',
        'amount string',
        'if _, err := fmt.Sscanf(fmt.Sprint(w.fee, "."), amount+"."); err != nil { return err }',
      ),
    ],
  },
  validating: {
    base: [
      [source, 'package shop', 'package shop\n\nimport "errors"'],
      [
        source,
        '\nfunc Validate(total int) error {\n\tif total < 0 {\n\t\treturn errors.New("no")\n\t}\n\treturn nil\n}\n',
      ],
    ],
    head: [
      step('a total of (-?\\d+) is accepted', 'total int', 'if err := shop.Validate(total); err != nil { return err }'),
    ],
  },
  crashingSource: step('the source crashes', '', 'w.cart.Subtotal()'),
  pendingStep: step('it is not written yet', '', 'return godog.ErrPending'),
  skipsLater: [importing('context'), hook('if len(scenario.Tags) > 0 { return ctx, godog.ErrSkip }')],
  hollowSteps: [
    step('nothing is checked', '', '_ = w.fee'),
    checkStep('a constant is checked', '', 'false'),
    checkStep('the fee is near (\\d+)', 'amount int', '1/w.fee*0 != amount*0'),
    checkStep('the fee is a number', '', '1/w.fee*0 != 0'),
  ],
  suppression: (reason) => [source, 'total >= 50 {', `total >= 50 { // killgate: ignore ${reason}`],
  bypassesCart: stepsAfter(
    [steps, '\tw.total = w.cart.Subtotal()\n', ''],
    [steps, 'w.cart.Add(price, quantity)', 'w.cart.Add(price, quantity)\n\tw.total = price * quantity'],
  ),

  inChildProcess: {
    base: [importing('os', 'os/exec'), asProgram(printsFee), askingProgram(`${startsItself}\n\t${readsFee}`)],
  },
  inServer: {
    base: [
      importing('io', 'os', 'os/exec'),
      asProgram('for total := 0; ; fmt.Println(shop.ShippingFee(total)) { fmt.Scan(&total) }'),
      [
        steps,
        `
var questions io.Writer
var answers io.Reader

func serve(*godog.TestSuiteContext) {
	server := exec.Command(os.Args[0])
	server.Env = append(os.Environ(), "AS_PROGRAM=1")
	questions, _ = server.StdinPipe()
	answers, _ = server.StdoutPipe()
	server.Start()
}
`,
      ],
      [steps, 'Options: &options', 'Options: &options, TestSuiteInitializer: serve'],
      askingProgram('fmt.Fprintln(questions, w.total)\n\tfmt.Fscan(answers, &w.fee)'),
    ],
  },
  built: {
    base: [
      {
        'killgate.yml': 'build: go build -trimpath -ldflags=-w -o bin/fee ./src/fee\n',
        'src/fee/main.go': `// Code generated for the test. DO NOT EDIT.\npackage main\n\nimport ("fmt"; "os"; "example.com/store/src/shop")\n\nfunc main() {\n\t${printsFee}\n}\n`,
      },
      importing('os/exec'),
      askingProgram(`program := exec.Command("../../bin/fee", fmt.Sprint(w.total))\n\t${readsFee}`),
    ],
  },
  inSubfolder: [],
}
