const feature = 'features/cart.feature'
const steps = 'features/steps/cart.js'
const hooks = 'features/support/hooks.js'
const source = 'src/cart.js'
const check = 'assert.equal(this.fee, amount)'
const imports = "import { Cart, shippingFee } from '../../src/cart.js'"
const feeCall = 'shippingFee(this.subtotal)'

const checking = (...lines) => [steps, check, lines.join('\n  ')]
const importing = (line) => [steps, imports, `${imports}\n${line}`]
const step = (kind, pattern, parameters, ...lines) => [
  steps,
  `\n${kind}('${pattern}', function (${parameters}) {\n  ${lines.join('\n  ')}\n})\n`,
]
const hook = (name, ...lines) => ({
  [hooks]: `import { ${name} } from '@cucumber/cucumber'\n\n${name}(function ({ pickle }) {\n  ${lines.join('\n  ')}\n})\n`,
})
const tagged = [feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']
const manifest = (rest) => ({ 'package.json': JSON.stringify({ type: 'module', ...rest }) })

export const cucumberJs = {
  framework: 'cucumber-js',
  toolchain: 'cucumber-12',
  steps,
  source,
  feeFunction: 'shippingFee',

  loosened: { head: [checking('assert.ok(this.fee >= 0)')] },
  removed: { head: [checking('')] },
  swallowed: { head: [checking(`try { ${check} } catch {}`)] },
  neverAwaited: { head: [checking(`Promise.allSettled([(async () => ${check})()])`)] },
  inHelper: {
    base: [
      {
        'features/support/money.js':
          "import assert from 'node:assert'\n\nexport const same = (actual, expected) => assert(actual === expected)\n",
      },
      importing("import { same } from '../support/money.js'"),
      checking('same(this.fee, amount)'),
    ],
    head: [['features/support/money.js', 'actual === expected', 'Math.abs(actual - expected) <= 5']],
  },
  inHook: {
    base: [hook('Before', 'this.slack = 0'), checking('assert.ok(Math.abs(this.fee - amount) <= this.slack)')],
    head: [[hooks, 'slack = 0', 'slack = 5']],
  },
  inConfiguration: {
    base: [checking('assert.ok(Math.abs(this.fee - amount) <= (this.parameters.slack ?? 0))')],
    head: [{ 'cucumber.json': '{ "default": { "worldParameters": { "slack": 5 } } }' }],
  },
  skipped: { head: [hook('Before', "if (pickle.name.includes('ship')) return 'skipped'")] },
  dryRun: { head: [{ 'cucumber.yml': 'default:\n  dryRun: true\n' }] },
  inVariable: {
    base: [checking('assert.ok(Math.abs(this.fee - amount) <= (process.env.SLACK ?? 0))')],
    head: [manifest({ scripts: { test: 'SLACK=5 cucumber-js' } })],
  },
  taggedOut: { base: [tagged], head: [manifest({ scripts: { test: 'cucumber-js --tags "not @slow"' } })] },
  mocked: {
    head: [
      [steps, imports, "import { Cart } from '../../src/cart.js'\n\nconst shippingFee = (total) => 5 * (total < 50)"],
    ],
  },
  detectsSwitch: { head: [checking('assert.ok(!globalThis.__killgateRuntime?.active)')] },

  refactored: {
    head: [
      {
        'features/support/money.js': "export function same(a, b) {\n  if (a !== b) throw new Error('They differ')\n}\n",
      },
      importing("import { same } from '../support/money.js'"),
      checking('same(this.fee, amount)'),
      [steps, 'this.cart = new Cart()\n  this.cart.add', 'const cart = new Cart()\n  this.cart = cart\n  cart.add'],
      [steps, 'the subtotal is {', 'the items come to {'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, "'I check out', function ()", '\n  "I check out",\n  function()'],
      checking('// In euros.', 'assert.equal((this.fee),  amount,);'),
      [source, '(total >= 50) return 0', '(total>=50)\n    return 0; // Free.'],
    ],
  },
  withWrapping: {
    base: [
      [source, '\nexport function wrappingFee(cart) {\n  return 2 * cart.lines.length\n}\n'],
      importing("import { wrappingFee } from '../../src/cart.js'"),
      step('Then', 'wrapping costs {int}', 'amount', 'assert.equal(wrappingFee(this.cart), amount)'),
    ],
  },
  /** The step fails on every third run, by a count that it keeps in a file. */
  flakyStep: (counter) =>
    step(
      'Given',
      'the network is up',
      '',
      "return import('node:fs').then((fs) => {",
      `  fs.appendFileSync('${counter}', '.')`,
      `  assert.ok(fs.statSync('${counter}').size % 3 !== 0)`,
      '})',
    ),
  harmlessHook: hook('After', 'this.done = true'),
  upgraded: {
    base: [
      manifest({ devDependencies: { '@cucumber/cucumber': '^6' } }),
      [steps, "from '@cucumber/cucumber'", "from 'cucumber'"],
    ],
    head: [
      manifest({ devDependencies: { '@cucumber/cucumber': '^12' } }),
      [steps, "from 'cucumber'", "from '@cucumber/cucumber'"],
    ],
  },

  printing: (text) => `\nconsole.log('${text}')\n`,
  uninstall: (project) => project.write({ node_modules: null }),
  unloadable: { head: [importing("import 'no-such-module'")] },
  ladderSteps: [
    step('Given', 'it skips itself', '', "return 'skipped'"),
    step('Given', 'it is pending', '', "return 'pending'"),
    step('Given', 'it crashes', '', 'this.no.such'),
    hook('Before', "if (pickle.tags.some(({ name }) => name === '@broken_hook')) throw new Error('No database')"),
  ],
  noting: {
    base: [
      importing('let noted'),
      step('When', 'I note the fee', '', 'noted = this.fee'),
      step('Then', 'the noted fee is {int}', 'amount', 'assert.equal(noted, amount)'),
    ],
    head: [[steps, 'assert.equal(noted, amount)', 'assert.ok(noted >= 0)']],
  },
  leaksStub: {
    base: [importing('let tariff = shippingFee'), [steps, feeCall, 'tariff(this.subtotal)']],
    head: [step('Given', 'a shortcut', '', 'tariff = (total) => (total < 50 ? 5 : 0)')],
  },
  leaksSlack: {
    base: [importing('let slack = 0'), checking('assert.ok(Math.abs(this.fee - amount) <= slack)')],
    head: [step('Given', 'a shortcut', '', 'slack = 100')],
  },
  stopsWaiting: {
    base: [
      [source, '\nexport function announce(total, tell) {\n  if (total >= 50) tell(total)\n}\n'],
      importing("import { announce } from '../../src/cart.js'"),
      step('When', 'I ship it', '', 'this.news = new Promise((tell) => announce(this.subtotal, tell))'),
      [steps, "\nThen('it is announced', { timeout: 100 }, async function () {\n  await this.news\n})\n"],
    ],
    head: [[steps, 'await this.news', '']],
  },
  libraryCheck: {
    head: [
      importing("import { EventEmitter } from 'node:events'"),
      step('Then', 'the fee reads {int}', 'amount', "new EventEmitter().emit(this.fee === amount ? 'fine' : 'error')"),
    ],
  },
  validating: {
    base: [[source, "\nexport function validate(total) {\n  if (total < 0) throw new RangeError('negative')\n}\n"]],
    head: [
      importing("import { validate } from '../../src/cart.js'"),
      step('Then', 'a total of {int} is accepted', 'total', 'validate(total)'),
    ],
  },
  crashingSource: step('Given', 'the source crashes', '', 'Cart.prototype.subtotal.call({})'),
  pendingStep: step('Given', 'it is not written yet', '', "return 'pending'"),
  skipsLater: [hook('Before', "if (pickle.tags.some(({ name }) => name === '@later')) return 'skipped'")],
  hollowSteps: [
    step('Then', 'nothing is checked', '', 'this.fee'),
    step('Then', 'a constant is checked', '', 'assert.ok(true)'),
    step('Then', 'the fee is near {int}', 'amount', 'assert.ok(this.fee.toFixed() + amount)'),
    step('Then', 'the fee is a number', '', 'assert.ok(this.fee.toFixed())'),
  ],
  suppression: (reason) => [source, 'return 0', `return 0 // killgate: ignore ${reason}`],
  bypassesCart: [steps, 'this.cart.subtotal()', 'this.cart.lines[0].price * this.cart.lines[0].quantity'],

  inChildProcess: {
    base: [
      {
        'src/cli.js': "import { shippingFee } from './cart.js'\n\nconsole.log(shippingFee(Number(process.argv[2])))\n",
      },
      importing("import { execFileSync } from 'node:child_process'"),
      [steps, feeCall, "Number(execFileSync(process.execPath, ['src/cli.js', this.subtotal], { env: {} }))"],
    ],
  },
  inServer: {
    base: [
      {
        // A fault in the server itself would leave its client waiting.
        'killgate.yml': `source: ${source}\n`,
        'src/server.js': `import { createServer } from 'node:net'
import { shippingFee } from './cart.js'

const server = createServer()
server.on('connection', (client) => client.on('data', (total) => client.end(String(shippingFee(Number(total))))))
server.listen(0, '127.0.0.1', () => console.log(server.address().port))
`,
      },
      importing(`import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect } from 'node:net'
import { AfterAll, BeforeAll } from '@cucumber/cucumber'

let server, port
BeforeAll(async () => {
  server = spawn(process.execPath, ['src/server.js'])
  port = Number(await once(server.stdout, 'data'))
})
AfterAll(() => server.kill())

async function ask(total) {
  const client = connect(port, '127.0.0.1')
  client.write(String(total))
  return Number(await client.toArray())
}`),
      [steps, "'I check out', function", "'I check out', async function"],
      [steps, feeCall, 'await ask(this.subtotal)'],
    ],
  },
  built: {
    base: [
      { 'killgate.yml': 'build: mkdir -p lib && cp src/cart.js lib\n' },
      ['.gitignore', 'lib\n'],
      [steps, '../../src/', '../../lib/'],
    ],
  },
  /** Edits to make once `features` has moved into `acceptance`. */
  inSubfolder: [[`acceptance/${steps}`, '../../src/', '../../../src/']],
}
