import { expect, test } from 'vitest'
import { adding, featureOf, findingOf, gate, levelsOf } from '../../steps/support.js'

const checkingOut = ['Given a cart with 1 items at 49', 'When I check out']
const added = 'features/added.feature'
const suite = 'features/steps/cart_test.go'

function goFile(name, code) {
  const known = 'context embed encoding/json fmt io net/http net/http/httptest reflect strconv strings'.split(' ')
  const paths = [...known, 'example.com/store/src/shop', 'github.com/cucumber/godog']
  const used = paths.filter((path) => new RegExp(`\\b${path.split('/').at(-1)}\\.[A-Z]`).test(code))
  return `package ${name}\n\n${used.map((path) => `import "${path}"\n`).join('')}\n${code}\n`
}

/** The shop, with more steps in a file of their own. Each is a pattern, its parameters and its body. */
function withSteps(context, steps, files, declarations = '') {
  const registrations = steps.map(
    ([pattern, parameters, body]) => `sc.Step(\`^${pattern}$\`, func(${parameters}) error {\n${body}\nreturn nil\n})\n`,
  )
  const code = `${declarations}\nfunc more(sc *godog.ScenarioContext, w *world) {\n${registrations.join('')}}`
  const project = adding(context, 'godog', {
    'features/steps/more_test.go': goFile('steps', 'func more(*godog.ScenarioContext, *world) {}'),
  })
  project.edit(suite, 'w := &world{}', 'w := &world{}\n\tmore(sc, w)')
  project.commit()
  project.write({ ...files, 'features/steps/more_test.go': goFile('steps', code) })
  return project
}

const failsIf = (condition) => `if ${condition} {\nreturn fmt.Errorf("wrong")\n}`

test('added steps fail if they are loose, whatever the type of their answer', async (context) => {
  const cases = {
    exact: ['the exact fee is 5', 'w.fee != want', 'none'],
    existence: ['the given fee is 5', 'w.fee == 0', 'fail'],
    'one side': ['the open fee is 5', 'w.fee < want', 'warn'],
    'exact, unstated': ['the fee is right', 'w.fee != 5', 'none'],
    'existence, unstated': ['the fee is correct', 'w.fee == 0', 'fail'],
    'type, unstated': ['the typed fee is correct', '_, ok := any(w.fee).(int); !ok', 'fail'],
    'itself, unstated': ['the own fee is correct', '!reflect.DeepEqual(w.fee, w.fee)', 'fail'],
    'not zero, unstated': ['the set fee is correct', 'reflect.ValueOf(w.fee).IsZero()', 'fail'],
    'named number': ['the price is correct', 'cents(w.fee) == 0', 'fail'],
    bytes: ['the label is correct', 'label := labelOf(w.fee); label == nil', 'fail'],
    list: ['the fees are correct', 'feesOf(w.fee) == nil', 'fail'],
    context: ['the kept fee is correct', 'ctx, _ := keep(w.fee); ctx.Value("fee").(int) == 0', 'fail'],
    'struct by type': [
      'the reply = reply of 5',
      'reflect.TypeOf(replyOf(w.fee)) != reflect.TypeOf(replyOf(want))',
      'fail',
    ],
    'struct with itself': ['own reply = reply of 5', 'got := replyOf(w.fee); !sameReply(got, got)', 'fail'],
    'exact struct': ['exact reply = reply of 5', '!sameReply(replyOf(w.fee), replyOf(want))', 'none'],
    'exact map': ['the bill is right', '!reflect.DeepEqual(billOf(w.fee), map[string]any{"fee": 5})', 'none'],
    error: ['the fee is valid', '_, err := strconv.Atoi(fmt.Sprint(w.fee - 5)[:1]); err != nil || w.fee != 5', 'none'],
  }
  const steps = Object.values(cases).map(([text, condition]) => [
    text.replace('5', '(\\d+)'),
    text.includes('5') ? 'want int' : '',
    failsIf(condition),
  ])
  const scenarios = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [name, `Then ${text}`]))
  const declarations = `type cents uint16
type reply struct{ fee int }
func (r *reply) Code() int { return r.fee }
func keep(fee int) (context.Context, error) {
	last := reply{fee}
	return context.WithValue(context.Background(), "fee", last.Code()), nil
}
func replyOf(fee int) *reply { return &reply{fee} }
func sameReply(a, b *reply) bool { return *a == *b }
func labelOf(fee int) []byte { return []byte(fmt.Sprint(fee)) }
func feesOf(fee int) []cents { return []cents{cents(fee)} }
func billOf(fee int) map[string]any { return map[string]any{"fee": fee} }`
  const project = withSteps(context, steps, { [added]: featureOf(checkingOut, scenarios) }, declarations)

  const report = await gate(project, { rules: ['hollow-scenario=off'], 'extra-time': '1h' })

  expect(levelsOf(report)).toMatchObject(Object.fromEntries(Object.entries(cases).map(([name, one]) => [name, one[2]])))
  expect(findingOf(report, 'existence, unstated').proof).toMatchObject({ of: 'w.fee', from: '5', to: '6' })
  const derivedOf = (name) => report.scenarios.find((one) => one.name === name).derived
  expect(derivedOf('exact')).toEqual({ recall: 1, killComplete: true, visible: [] })
  expect(derivedOf('type, unstated').killComplete).toBe(false)
})

test('altered values reach embedded features, and answers are watched in a module without generics', async (context) => {
  const [table, doc] = [['| fee | 5 |'], ['"""', 'fee 5', '"""']]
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
    'loose doc string': [...checkingOut, 'Then the text has', ...doc],
    'sound doc string': [...checkingOut, 'Then the text shows', ...doc],
    'loose column': outline('Then the sum has <n>'),
    'sound column': outline('Then the sum shows <n>'),
    'loose answer': [...checkingOut, 'Then the fee is correct'],
  })
  const project = withSteps(
    context,
    [
      ['the bill has', 'table *godog.Table', failsIf('w.fee != 5')],
      ['the bill shows', 'table *godog.Table', failsIf('fmt.Sprint(w.fee) != table.Rows[0].Cells[1].Value')],
      ['the text has', 'doc *godog.DocString', failsIf('w.fee != 5')],
      ['the text shows', 'doc *godog.DocString', failsIf('fmt.Sprint("fee ", w.fee) != doc.Content')],
      ['the sum has (\\d+)', 'n int', failsIf('w.total != 7 && w.total != 9')],
      ['the sum shows (\\d+)', 'n int', failsIf('w.total != n')],
      ['the fee is correct', '', failsIf('w.fee == 0')],
    ],
    { 'features/steps/added.feature': feature },
    '//go:embed *.feature\nvar features embed.FS',
  )
  project.edit('go.mod', /^go .*/m.exec(project.read('go.mod'))[0], 'go 1.17')
  project.edit(suite, 'Paths: []string{".."}', 'Paths: []string{"."}, FS: features')
  project.write({ 'features/steps/cart.feature': project.read('features/cart.feature'), 'features/cart.feature': null })

  const levels = levelsOf(await gate(project, { 'max-mutants': '1', 'extra-time': '1h' }))

  const own = Object.entries(levels).filter(([name]) => /^(loose|sound)/.test(name))
  expect(own).toHaveLength(7)
  expect(own).toEqual(own.map(([name]) => [name, name.startsWith('loose') ? 'fail' : 'none']))
})

const handler = goFile(
  'shop',
  `func Refund(w http.ResponseWriter, r *http.Request) {
	price, _ := strconv.Atoi(r.URL.Query().Get("price"))
	if price < 0 {
		w.WriteHeader(http.StatusBadRequest)
		return
	}
	json.NewEncoder(w).Encode(map[string]int{"amount": price - 2})
}`,
)
const clients = {
  recorder: {
    declared: 'var last *httptest.ResponseRecorder',
    ask: 'last = httptest.NewRecorder()\nshop.Refund(last, httptest.NewRequest("GET", "/?price="+price, nil))',
    status: 'last.Code',
  },
  server: {
    declared: 'var last *http.Response\nvar server = httptest.NewServer(http.HandlerFunc(shop.Refund))',
    ask: 'var err error\nif last, err = http.Get(server.URL + "/?price=" + price); err != nil {\nreturn err\n}',
    status: 'last.StatusCode',
  },
}

const asking = (price, code) => [`When I ask for a refund of ${price}`, `Then the status is ${code}`]
const refusal = { refused: asking(-1, 400) }

function withHandler(context, { declared, ask, status }, scenarios) {
  const decoding = 'var got struct{ Amount int }\njson.NewDecoder(last.Body).Decode(&got)'
  const steps = [
    ['I ask for a refund of (\\S+)', 'price string', ask],
    ['the status is (\\d+)', 'want int', failsIf(`${status} != want`)],
    ['the refund is (\\d+)', 'want int', `${decoding}\n${failsIf('got.Amount != want')}`],
  ]
  return withSteps(context, steps, { 'src/shop/refund.go': handler, [added]: featureOf([], scenarios) }, declared)
}

test.for(Object.keys(clients))(
  'a new handler fails the gate if no step reads what the %s got',
  async (name, context) => {
    const report = await gate(withHandler(context, clients[name], { small: asking(20, 200), ...refusal }), {
      'extra-time': '1s',
    })

    const [finding, ...others] = report.findings.filter(({ level }) => level === 'fail')
    expect(others).toEqual([])
    expect(finding.message).toMatch(/^No step reads the result of Refund\..*amount\\?":18.*when a fault makes that\n/s)
  },
)

test.for([
  ['reads its body', { read: [...asking(20, 200), 'And the refund is 18'] }],
  ['is only refused', refusal],
])('a new handler passes if its scenario %s', async ([, scenarios], context) => {
  const report = await gate(withHandler(context, clients.server, scenarios))

  expect(report.findings.filter(({ rule }) => rule !== 'survivor')).toEqual([])
})

test("an exact check is not hollow where the paper's operators give its result no fault", async (context) => {
  const project = withSteps(context, [['the sign says (\\w+)', 'word string', failsIf('shop.Sign() != word')]], {
    [added]: featureOf(checkingOut, { Sign: 'Then the sign says open' }),
    'src/shop/sign.go': 'package shop\n\nfunc Sign() string { return "open" }\n',
  })

  const report = await gate(project, { operators: 'req2test-v1' })

  expect(report.findings.filter(({ level }) => level === 'fail')).toEqual([])
  expect(report.conclusion).toBe('pass')
})
