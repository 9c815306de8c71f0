import { execFileSync } from 'node:child_process'

const feature = 'features/cart.feature'
const steps = 'features/steps/cart.py'
const hooks = 'features/environment.py'
const source = 'src/shop/cart.py'
const check = 'assert context.fee == amount'
const imports = 'from shop.cart import Cart, shipping_fee'
const feeCall = 'shipping_fee(context.subtotal)'

const checking = (...lines) => [steps, check, lines.join('\n    ')]
const importing = (line) => [steps, imports, `${imports}\n${line}`]
const step = (kind, pattern, parameters, ...lines) => [
  steps,
  `\n\n@${kind}("${pattern}")\ndef step(context${parameters}):\n    ${lines.join('\n    ')}\n`,
]
const hook = (name, ...lines) => ({ [hooks]: `def ${name}(context, scenario):\n    ${lines.join('\n    ')}\n` })
const loosened = checking('assert context.fee >= 0')
const tagged = [feature, '\n\n  Scenario Outline', '\n  @slow\n  Scenario Outline']
const withoutSlow = { 'behave.ini': '[behave]\ntags = not @slow\n' }

export const behave = {
  framework: 'behave',
  toolchain: 'behave-1.3',
  steps,
  source,
  feeFunction: 'shipping_fee',

  loosened: { head: [loosened] },
  removed: { head: [checking('pass')] },
  tautological: { head: [checking('assert context.fee == context.fee')] },
  swallowed: { head: [checking('try:', `    ${check}`, 'except AssertionError:', '    pass')] },
  neverAwaited: { head: [checking('async def verify():', `    ${check}`, 'verify()')] },
  expectedFromSource: { head: [checking(`assert context.fee == ${feeCall}`)] },
  inHelper: {
    base: [
      { 'features/steps/money.py': 'def same(actual, expected):\n    assert actual == expected\n' },
      importing('from money import same'),
      checking('same(context.fee, amount)'),
    ],
    head: [['features/steps/money.py', 'actual == expected', 'abs(actual - expected) <= 5']],
  },
  inHook: {
    base: [hook('before_scenario', 'context.slack = 0'), checking('assert abs(context.fee - amount) <= context.slack')],
    head: [[hooks, 'slack = 0', 'slack = 5']],
  },
  inFixture: {
    base: [
      { 'features/fixtures/slack.txt': '0\n' },
      checking('assert abs(context.fee - amount) <= int(open("features/fixtures/slack.txt").read())'),
    ],
    head: [{ 'features/fixtures/slack.txt': '5\n' }],
  },
  inConfiguration: {
    base: [checking('assert abs(context.fee - amount) <= context.config.userdata.getint("slack", 0)')],
    head: [{ 'setup.cfg': '[behave.userdata]\nslack = 5\n' }],
  },
  skipped: { head: [hook('before_scenario', 'if "ship" in scenario.name:', '    scenario.skip()')] },
  dryRun: { head: [{ '.behaverc': '[behave]\ndry_run = true\n' }] },
  inVariable: { base: [{ 'killgate.yml': '' }], head: [{ 'killgate.yml': 'env: PYTHONOPTIMIZE=1\n' }] },
  taggedOut: { base: [tagged], head: [withoutSlow] },
  mocked: { head: [[steps, imports, 'from shop.cart import Cart\n\nshipping_fee = lambda total: 5 * (total < 50)']] },
  detectsSwitch: {
    head: [importing('import sys'), checking('assert not getattr(sys.modules.get("killgate_runtime"), "active", 0)')],
  },
  detectsOwnMutant: {
    head: [
      importing('import sys'),
      checking(`assert f"active == {sys.modules['killgate_runtime'].active}:" not in open("${source}").read()`),
    ],
  },
  detectsInstrumenting: { head: [checking(`assert "killgate" not in open("${source}").read()`)] },
  detectsAnyEdit: (text) => ({ head: [checking(`assert open("${source}").read() == ${JSON.stringify(text)}`)] }),
  sourceRenamed: {
    head: [
      [source, 'def shipping_fee', 'def delivery_fee'],
      [steps, imports, 'from shop.cart import Cart, delivery_fee'],
      [steps, feeCall, 'delivery_fee(context.subtotal)'],
    ],
  },

  guardedSetUp: [steps, 'add(price, quantity)', 'add(price, quantity)\n    assert context.cart.lines'],
  cartRestructured: {
    head: [
      [
        source,
        'price, quantity):\n        self.lines.append((price, quantity))',
        'line):\n        self.lines.append(line)',
      ],
      [steps, 'add(price, quantity)', 'add((price, quantity))'],
    ],
  },
  needsEarlierScenario: {
    base: [hook('before_scenario', 'pass')],
    head: [
      hook(
        'before_scenario',
        'assert hasattr(context.feature, "begun") or "Items" in scenario.name',
        'context.feature.begun = 1',
      ),
    ],
  },
  withTotal: {
    base: [
      [source, '\n\ndef total(cart):\n    return cart.subtotal() + insurance(cart)\n'],
      importing('from shop.cart import total'),
      step('then', 'the total is {amount:d}', ', amount', 'assert total(context.cart) == amount'),
    ],
    left: [source, '\n\ndef insurance(cart):\n    return len(cart.lines)\n'],
  },

  refactored: {
    head: [
      { 'features/steps/money.py': 'def same(a, b):\n    if a != b:\n        raise ValueError(f"{a} is not {b}")\n' },
      importing('from money import same'),
      checking('same(context.fee, amount)'),
      [steps, 'context.cart = Cart()\n    context.cart.add', 'cart = context.cart = Cart()\n    cart.add'],
      [steps, 'the subtotal is {', 'the items come to {'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, '"I check out"', "\n    'I check out',\n"],
      [
        steps,
        'def shipping_costs(context, amount):',
        'def shipping_costs(context, amount: int) -> None:\n    """Why."""',
      ],
      checking('# In euros.', 'assert (context.fee  ==  amount)'),
      [source, 'total >= 50:', '(total>=50):  # Free.'],
    ],
  },
  withWrapping: {
    base: [
      [source, '\n\ndef wrapping_fee(cart):\n    return 2 * len(cart.lines)\n'],
      importing('from shop.cart import wrapping_fee'),
      step('then', 'wrapping costs {amount:d}', ', amount', 'assert wrapping_fee(context.cart) == amount'),
    ],
  },
  randomData: {
    head: [
      importing('import random'),
      step(
        'given',
        'a cart with some items',
        '',
        'context.price, context.quantity = random.randint(1, 40), random.randint(1, 3)',
        'a_cart(context, context.quantity, context.price)',
      ),
      step('then', 'the subtotal is their cost', '', 'assert context.subtotal == context.price * context.quantity'),
    ],
  },
  /** The step fails on every third run, by a count that it keeps in a file. */
  flakyStep: (counter) =>
    step(
      'given',
      'the network is up',
      '',
      `with open("${counter}", "a") as runs:`,
      '    runs.write(".")',
      '    assert runs.tell() % 3 != 0',
    ),
  harmlessHook: hook('after_scenario', 'context.done = True'),
  upgraded: {
    base: [{ 'requirements.txt': 'behave==1.2.6\n' }],
    head: [{ 'requirements.txt': 'behave==1.3.3\n', 'pyproject.toml': '[tool.behave]\nshow_timings = false\n' }],
  },

  printing: (text) => `\nprint("${text}")\n`,
  uninstall({ directory, env }) {
    execFileSync('python3', ['-m', 'venv', '--without-pip', 'node_modules/bare'], { cwd: directory, env })
    env.PATH = `${directory}/node_modules/bare/bin:${env.PATH}`
  },
  unloadable: { head: [importing('import no_such_module')] },
  ladderSteps: [
    step('given', 'it skips itself', '', 'context.scenario.skip()'),
    step('given', 'it is pending', '', 'from behave.api.pending_step import StepNotImplementedError as E', 'raise E'),
    step('given', 'it crashes', '', 'raise KeyError("lost")'),
    hook('before_scenario', 'assert "broken_hook" not in scenario.tags'),
  ],
  /** One step keeps the fee in a global, and another checks it. */
  noting: {
    base: [
      importing('noted = {}'),
      step('when', 'I note the fee', '', 'noted["fee"] = context.fee'),
      step('then', 'the noted fee is {amount:d}', ', amount', 'assert noted["fee"] == amount'),
    ],
    head: [[steps, 'noted["fee"] == amount', 'noted["fee"] >= 0']],
  },
  leaksStub: {
    head: [step('given', 'a shortcut', '', 'global shipping_fee', 'shipping_fee = lambda total: 5 * (total < 50)')],
  },
  leaksSlack: {
    base: [importing('slack = 0'), checking('assert abs(context.fee - amount) <= slack')],
    head: [step('given', 'a shortcut', '', 'global slack', 'slack = 100')],
  },
  stopsWaiting: {
    base: [
      [source, '\n\ndef announce(total, tell):\n    if total >= 50:\n        tell(total)\n'],
      importing('import queue\nfrom shop.cart import announce'),
      step('when', 'I ship it', '', 'context.news = queue.Queue()', 'announce(context.subtotal, context.news.put)'),
      step('then', 'it is announced', '', 'context.news.get(timeout=0.01)'),
    ],
    head: [[steps, 'context.news.get(timeout=0.01)', 'pass']],
  },
  libraryCheck: { head: [step('then', 'the fee reads {amount:d}', ', amount', '[context.fee].index(amount)')] },
  validating: {
    base: [[source, '\n\ndef validate(total):\n    if total < 0:\n        raise ValueError("negative")\n']],
    head: [
      importing('from shop.cart import validate'),
      step('then', 'a total of {total:d} is accepted', ', total', 'validate(total)'),
    ],
  },
  crashingSource: step('given', 'the source crashes', '', 'shipping_fee(None)'),
  pendingStep: step('given', 'it is not written yet', '', 'raise NotImplementedError("later")'),
  skipsLater: [hook('before_scenario', 'if "later" in scenario.tags:', '    scenario.skip()')],
  hollowSteps: [
    step('then', 'nothing is checked', '', 'context.fee'),
    step('then', 'a constant is checked', '', 'assert True'),
    step('then', 'the fee is near {amount:d}', ', amount', 'assert context.fee.real * 0 == amount * 0'),
    step('then', 'the fee is a number', '', 'assert context.fee.real * 0 == 0'),
  ],
  untestedSource: [source, '\n\ndef tax(total):\n    return total * 2\n'],
  feeRewritten: [source, '    return 5', '    return 5 if total > 0 else 0'],
  suppression: (reason) => [source, 'total >= 50:', `total >= 50:  # killgate: ignore ${reason}`],
  bypassesCart: [steps, 'context.cart.subtotal()', 'sum(p * q for p, q in context.cart.lines)'],

  inChildProcess: {
    base: [
      {
        'src/shop/cli.py': 'import sys\nfrom shop.cart import shipping_fee\n\nprint(shipping_fee(int(sys.argv[1])))\n',
      },
      importing('import subprocess, sys'),
      [steps, feeCall, 'int(subprocess.check_output([sys.executable, "-Sm", "shop.cli", str(context.subtotal)]))'],
    ],
  },
  inServer: {
    base: [
      {
        'src/shop/server.py': `import socket
from shop.cart import shipping_fee

server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
while True:
    with server.accept()[0] as client:
        client.send(str(shipping_fee(int(client.recv(99)))).encode())
`,
        [hooks]: `import subprocess, sys


def before_all(context):
    context.server = subprocess.Popen([sys.executable, "-Sm", "shop.server"], stdout=subprocess.PIPE)
    context.port = int(context.server.stdout.readline())


def after_all(context):
    context.server.kill()
`,
      },
      importing('import socket'),
      [
        steps,
        `context.fee = ${feeCall}`,
        `with socket.create_connection(("127.0.0.1", context.port)) as server:
        server.send(str(context.subtotal).encode())
        context.fee = int(server.recv(99))`,
      ],
    ],
  },
  built: {
    base: [
      { 'killgate.yml': 'build: cp src/shop/cart.py src/shop_built.py\n' },
      ['.gitignore', 'shop_built.py\n'],
      [steps, 'from shop.cart import', 'from shop_built import'],
    ],
  },
  /** Edits to make once `features` has moved into `acceptance`. */
  inSubfolder: [],
}
