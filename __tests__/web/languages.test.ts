import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { configure } from '../../src/project/settings/load.js'
import { apply, feature, spellings } from '../gate/conformance.js'
import { filesOf } from '../sandbox/support.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

const page = {
  [feature]: `Feature: Cart
  Scenario: Large orders ship free
    Given a cart with 1 items at 50
    When I check out
    Then shipping costs 0
`,
  'index.html': '<body><script src="static/fee.js"></script><script>document.title = feeFor(50)</script>',
  'static/fee.js': 'function feeFor(subtotal) {\n  return subtotal >= 50 ? 0 : 5\n}\n',
  // The plainest driver there is, and the same from every language. Its status is the page's title.
  'browse.sh': `cd "$(dirname "$0")"
title=$(chromium --headless --no-sandbox --disable-background-networking --disable-gpu --dump-dom "file://$PWD/index.html")
case $title in *'<title>0<'*) exit 0 ;; *) exit 5 ;; esac
`,
}

test.for([
  ['behave', 'shipping_fee(context.subtotal)', '__import__("os").system("sh browse.sh")'],
  ['cucumber-ruby', 'shipping_fee(@subtotal)', "system('sh browse.sh') ? 0 : 5"],
  ['behat', 'Cart::shippingFee($this->subtotal)', "(int) shell_exec('sh browse.sh; echo $?')"],
  ['cucumber-jvm', 'Cart.shippingFee(subtotal)', 'new ProcessBuilder("sh", "browse.sh").start().waitFor()'],
  ['godog', 'shop.ShippingFee(w.total)', 'map[bool]int{true: 5}[exec.Command("sh", "../../browse.sh").Run() != nil]'],
])(
  "with steps for %s, a page's script is traced and its faults are switched",
  async ([framework, call, browsing], context) => {
    need(context, 'browser')
    const { toolchain, steps } = spellings.find((one) => one.framework === framework)
    const project = makeProject(framework, need(context, toolchain))
    apply(project, [page, { 'requirements.txt': 'selenium\n' }, [steps, call, browsing]])
    if (framework === 'godog') project.edit(steps, '"fmt"', '"fmt"\n\t"os/exec"')

    const flags = { source: ['static/*', 'src/shop/__init__.py'], operators: 'req2test-v1', jobs: '1' }
    const { mutants, notes } = await measure(project.invocation(flags), { scenarios: [] })

    expect(mutants.map(({ status }) => status)).toEqual(['killed', 'killed', 'killed'])
    expect(notes).toEqual([])
  },
)

test("a project's own scripts are source if its suite drives a browser, and the libraries beside them are not", () => {
  const files = {
    'features/cart.feature': 'Feature: Cart',
    'features/steps/cart.py': 'from behave import then',
    'shop/views.py': 'fee = 5',
    'shop/static/cart.js': 'let fee = 5',
    'shop/static/slider.js': '/*! Slider 2.1 */ let slides',
    'shop/static/vendor/chart.js': 'let chart',
    'shop/static/cart.min.js': 'let f=5',
    'tools/release.js': 'let version',
  }
  const sourceWith = (requirements, overrides = {}) => {
    const { roleOf } = configure(filesOf({ ...files, 'requirements.txt': requirements }), '', overrides)
    return Object.keys(files).filter((path) => roleOf(path) === 'source')
  }

  expect(sourceWith('behave\nplaywright\n')).toEqual(['shop/views.py', 'shop/static/cart.js'])
  expect(sourceWith('behave\n')).toEqual(['shop/views.py'])
  expect(sourceWith('behave\n', { source: ['shop/**'] })).toEqual(['shop/views.py'])
})
