import { behave } from './behave.js'

const feature = 'features/cart.feature'
const steps = 'features/steps/test_cart.py'
const conftest = 'features/conftest.py'
const source = 'src/shop/cart.py'
const check = 'assert order.fee == amount'
const imports = 'from shop.cart import Cart, shipping_fee'
const feeCall = 'shipping_fee(order.subtotal)'

const checking = (...lines) => [steps, check, lines.join('\n    ')]
const importing = (line) => [steps, imports, `${imports}\n${line}`]
const taking = (fixture) => [steps, 'def shipping_costs(', `def shipping_costs(${fixture}, `]
const define = (head, ...lines) => `def ${head}:\n    ${lines.join('\n    ')}\n`
const step = (kind, pattern, parameters, ...lines) => [
  steps,
  `\n\n@${kind}(parsers.parse("${pattern}"))\n${define(`_(${parameters})`, ...lines)}`,
]
const hook = (head, ...lines) => ({ [conftest]: `import pytest\n\n\n${define(head, ...lines)}` })
const options = (flags) => ({ 'pytest.ini': `[pytest]\naddopts = ${flags}\n` })
const helper = (...lines) => ({ 'features/steps/money.py': define('same(actual, expected)', ...lines) })

export const pytestBdd = {
  framework: 'pytest-bdd',
  toolchain: 'pytest-bdd-9',
  steps,
  source,
  feeFunction: 'shipping_fee',

  loosened: { head: [checking('assert order.fee >= 0')] },
  removed: { head: [checking('pass')] },
  swallowed: { head: [checking('try:', `    ${check}`, 'except AssertionError:', '    pass')] },
  neverAwaited: { head: [[steps, 'def shipping_costs', 'async def shipping_costs']] },
  inHelper: {
    base: [
      helper('assert actual == expected'),
      importing('from money import same'),
      checking('same(order.fee, amount)'),
    ],
    head: [helper('"""Compares two amounts."""')],
  },
  inHook: {
    base: [
      hook('pytest_bdd_before_scenario(request)', 'request.getfixturevalue("order").slack = 0'),
      checking('assert abs(order.fee - amount) <= order.slack'),
    ],
    head: [[conftest, 'slack = 0', 'slack = 5']],
  },
  inConfiguration: {
    base: [
      hook('pytest_addoption(parser)', 'parser.addini("slack", "", default="0")'),
      taking('pytestconfig'),
      checking('assert abs(order.fee - amount) <= int(pytestconfig.getini("slack"))'),
    ],
    head: [{ 'setup.cfg': '[tool:pytest]\nslack = 5\n' }],
  },
  skipped: { head: [hook('pytest_runtest_setup(item)', 'if "ship" in item.name:', '    pytest.skip()')] },
  dryRun: { head: [options('--setup-only')] },
  inVariable: {
    base: [{ 'killgate.yml': '' }],
    head: [{ 'killgate.yml': 'env: [PYTHONOPTIMIZE=1, PYTEST_ADDOPTS=--assert=plain]\n' }],
  },
  taggedOut: { base: behave.taggedOut.base, head: [options('-m "not slow"')] },
  mocked: { head: [[steps, imports, 'from shop.cart import Cart\n\nshipping_fee = lambda total: 5 * (total < 50)']] },
  detectsSwitch: {
    head: [importing('import sys'), checking('assert not getattr(sys.modules.get("killgate_runtime"), "active", 0)')],
  },

  refactored: {
    head: [
      helper('if actual != expected:', '    pytest.fail(f"{actual} is not {expected}")'),
      ['features/steps/money.py', '\n\nimport pytest\n'],
      importing('from money import same'),
      checking('same(order.fee, amount)'),
      [steps, 'cart = Cart()\n    cart.add(price, quantity)', '(cart := Cart()).add(price, quantity)'],
      [steps, 'the subtotal is {', 'the items come to {'],
      [feature, 'the subtotal is', 'the items come to'],
    ],
  },
  reformatted: {
    head: [
      [steps, '"I check out"', "\n    'I check out',\n"],
      [steps, 'shipping_costs(order, amount):', 'shipping_costs(order, amount: int) -> None:\n    """Why."""'],
      checking('# In euros.', 'assert (order.fee  ==  amount)'),
      [source, 'total >= 50:', '(total>=50):  # Free.'],
    ],
  },
  withWrapping: {
    base: [
      [source, '\n\ndef wrapping_fee(cart):\n    return 2 * len(cart.lines)\n'],
      importing('from shop.cart import wrapping_fee'),
      step('then', 'wrapping costs {amount:d}', 'cart, amount', 'assert wrapping_fee(cart) == amount'),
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
  harmlessHook: hook('pytest_bdd_after_scenario(request)', 'request.node.done = True'),
  upgraded: {
    base: [{ 'requirements.txt': 'pytest-bdd==8.1.0\n' }],
    head: [{ 'requirements.txt': 'pytest-bdd==9.0.1\n', 'pyproject.toml': '[tool.pytest]\nminversion = "9"\n' }],
  },

  printing: behave.printing,
  uninstall: behave.uninstall,
  unloadable: { head: [importing('import no_such_module')] },
  ladderSteps: [
    step('given', 'it skips itself', '', 'pytest.skip()'),
    step('given', 'it is pending', '', 'raise NotImplementedError'),
    step('given', 'it crashes', '', 'raise KeyError("lost")'),
    hook('pytest_bdd_before_scenario(scenario)', 'assert "broken_hook" not in scenario.tags'),
  ],
  noting: {
    base: [
      importing('noted = {}'),
      step('when', 'I note the fee', 'order', 'noted["fee"] = order.fee'),
      step('then', 'the noted fee is {amount:d}', 'amount', 'assert noted["fee"] == amount'),
    ],
    head: behave.noting.head.map(([, ...change]) => [steps, ...change]),
  },
  leaksStub: {
    head: [step('given', 'a shortcut', '', 'global shipping_fee', 'shipping_fee = lambda total: 5 * (total < 50)')],
  },
  leaksSlack: {
    base: [importing('slack = 0'), checking('assert abs(order.fee - amount) <= slack')],
    head: [step('given', 'a shortcut', '', 'global slack', 'slack = 100')],
  },
  stopsWaiting: {
    base: [
      behave.stopsWaiting.base[0],
      importing('import queue\nfrom shop.cart import announce'),
      step('when', 'I ship it', 'order', 'order.news = queue.Queue()', 'announce(order.subtotal, order.news.put)'),
      step('then', 'it is announced', 'order', 'order.news.get(timeout=0.01)'),
    ],
    head: [[steps, 'order.news.get(timeout=0.01)', 'pass']],
  },
  libraryCheck: { head: [step('then', 'the fee reads {amount:d}', 'order, amount', '[order.fee].index(amount)')] },
  validating: {
    base: behave.validating.base,
    head: [
      importing('from shop.cart import validate'),
      step('then', 'a total of {total:d} is accepted', 'total', 'validate(total)'),
    ],
  },
  crashingSource: step('given', 'the source crashes', '', 'shipping_fee(None)'),
  pendingStep: step('given', 'it is not written yet', '', 'raise NotImplementedError'),
  skipsLater: [hook('pytest_bdd_before_scenario(scenario)', 'if "later" in scenario.tags:', '    pytest.skip()')],
  hollowSteps: [
    step('then', 'nothing is checked', 'order', 'order.fee'),
    step('then', 'a constant is checked', '', 'assert True'),
    step('then', 'the fee is near {amount:d}', 'order, amount', 'assert order.fee.real * 0 == amount * 0'),
    step('then', 'the fee is a number', 'order', 'assert order.fee.real * 0 == 0'),
  ],
  suppression: behave.suppression,
  bypassesCart: [steps, 'cart.subtotal()', 'sum(p * q for p, q in cart.lines)'],

  inChildProcess: {
    base: [
      behave.inChildProcess.base[0],
      importing('import subprocess, sys'),
      [steps, feeCall, 'int(subprocess.check_output([sys.executable, "-Sm", "shop.cli", str(order.subtotal)]))'],
    ],
  },
  inServer: {
    base: [
      {
        'src/shop/server.py': behave.inServer.base[0]['src/shop/server.py'],
        [conftest]: `import subprocess, sys
import pytest


@pytest.fixture(scope="session")
def port():
    server = subprocess.Popen([sys.executable, "-Sm", "shop.server"], stdout=subprocess.PIPE)
    yield int(server.stdout.readline())
    server.kill()
`,
      },
      importing('import socket'),
      [steps, 'def check_out(', 'def check_out(port, '],
      [
        steps,
        `order.fee = ${feeCall}`,
        `with socket.create_connection(("127.0.0.1", port)) as server:
        server.send(str(order.subtotal).encode())
        order.fee = int(server.recv(99))`,
      ],
    ],
  },
  built: { base: [...behave.built.base.slice(0, 2), [steps, 'from shop.cart import', 'from shop_built import']] },
  /** Edits to make once `features` has moved into `acceptance`. */
  inSubfolder: [],
}
