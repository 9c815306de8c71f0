import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { expectFailure, gate, shipping } from '../gate/conformance.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

const steps = 'features/steps/cart.js'
const loosening = [steps, 'assert.equal(fee, amount)', 'assert.ok(fee >= 0)'] as const
const rules = { source: ['src/{*.vue,*.svelte,api.js}'], jobs: '1' }

/** The verdict on each mutant of the shop's three rules. */
async function verdictsOf(project, flags) {
  const { mutants, notes } = await measure(project.invocation({ ...rules, ...flags }), { scenarios: [] })
  expect(notes).toEqual([])
  return Object.fromEntries(
    mutants.map((one) => [`${one.file.slice(4)} ${one.original} → ${one.replacement}`, one.status]),
  )
}

test('a loosened check of the page fails on a fault in the client, in Docker', async (context) => {
  const project = makeProject('browser', { ...need(context, 'browser'), env: need(context, 'docker').env })
  project.edit(...loosening)

  const flags = {
    sandbox: 'docker',
    tools: 'runner',
    rules: ['loose-check=off'],
    'extra-time': '0.001s',
    source: ['src/Fee.svelte'],
    operators: 'req2test-v1',
  }
  const report = await gate(project, { flags })

  expectFailure(report, 'hollow-scenario', shipping)
  const lost = report.mutants.filter(({ id }) => report.findings.some(({ mutants }) => mutants.includes(id)))
  expect(lost.map(({ file }) => file)).toContain('src/Fee.svelte')
})

test('a Vite build and a running server each start once for all the faults of Vue, Svelte and Node', async (context) => {
  const project = makeProject('browser', need(context, 'browser'))
  project.write({ '.gitignore': 'node_modules\ndist\n' })
  project.edit('package.json', '"vite --port', '"vite build && vite preview --port')
  const starts = []
  const onProgress = ({ text = '' }) => /runs: .*switched.*npm run dev/.test(text) && starts.push(text)

  const flags = { ...rules, operators: 'req2test-v1' }
  const { mutants } = await measure(project.invocation(flags, { debug: true, onProgress }), { scenarios: [] })

  const killed = mutants.filter(({ status }) => status === 'killed').map(({ file, original }) => `${file} ${original}`)
  expect(killed).toEqual(expect.arrayContaining(['src/Subtotal.vue *', 'src/Fee.svelte >=', 'src/api.js return 50']))
  expect(starts.length).toBeLessThan(mutants.length)
})

const plainPage = (project, driving) => {
  project.write({
    src: null,
    'index.html': '<script src="src/fee.js"></script>',
    'src/fee.js': 'function feeFor(subtotal) {\n  return subtotal >= 50 ? 0 : 5\n}\n',
    'features/cart.feature': project.read('features/cart.feature').replace(/ {2}Scenario: .*?\n\n/s, ''),
    'package.json': JSON.stringify({
      type: 'module',
      devDependencies: { '@cucumber/cucumber': '12', [driving.package]: '*' },
    }),
    [steps]: `import assert from 'node:assert/strict'
import { execSync } from 'node:child_process'
import { AfterAll, BeforeAll, Given, setDefaultTimeout, Then, When } from '@cucumber/cucumber'
${driving.imports}
setDefaultTimeout(60_000)
const url = new URL('../../index.html', import.meta.url).href
const pathOf = (name) => execSync('command -v ' + name).toString().trim()
const args = ['--headless', '--no-sandbox', '--disable-background-networking']
let browser, page
BeforeAll(async () => { ${driving.open} })
AfterAll(() => browser.${driving.close}())
Given('a cart with {int} items at {int}', function (quantity, price) { this.subtotal = quantity * price })
When('I check out', async function () { this.fee = await ${driving.call}((subtotal) => window.feeFor(subtotal), this.subtotal) })
Then('shipping costs {int}', function (amount) { assert.equal(this.fee, amount) })
`,
  })
}

test.for([
  {
    package: 'puppeteer-core',
    imports: "import puppeteer from 'puppeteer-core'",
    open: "browser = await puppeteer.launch({ executablePath: pathOf('chromium'), args }); page = await browser.newPage(); await page.goto(url)",
    call: 'page.evaluate',
    close: 'close',
  },
  {
    package: 'selenium-webdriver',
    imports: "import chrome from 'selenium-webdriver/chrome.js'",
    open: "browser = chrome.Driver.createSession(new chrome.Options().addArguments(...args), new chrome.ServiceBuilder(pathOf('chromedriver')).build()); await browser.get(url)",
    call: 'browser.executeScript',
    close: 'quit',
  },
])('under $package, a file that is served as it is has its faults switched', async (driving, context) => {
  const project = makeProject('browser', need(context, 'browser'))
  plainPage(project, driving)

  expect(await verdictsOf(project, { source: ['src/*'], operators: 'req2test-v1' })).toEqual({
    'fee.js >= → >': 'killed',
    'fee.js >= → <': 'killed',
    'fee.js return subtotal >= 50 ? 0 : 5 → return null;': 'killed',
  })
})

test('with no application in the repository, a refactor passes and says so, and a loosened step fails', async (context) => {
  const project = makeProject('cucumber-js', need(context, 'cucumber-12'))
  project.write({
    'features/steps/shop.js': project.read('src/cart.js'),
    src: null,
    'package.json': JSON.stringify({ ...JSON.parse(project.read('package.json')), dependencies: { playwright: '1' } }),
  })
  project.edit(steps, '../../src/cart.js', './shop.js')
  project.commit()

  project.edit(steps, 'assert.equal(this.fee, amount)', 'assert.equal(amount, this.fee)')
  const refactored = await gate(project)
  expect(refactored.conclusion).toBe('pass')
  expect(refactored.notes.join()).toContain('The application is not in this repository')

  project.edit(steps, 'assert.equal(amount, this.fee)', 'assert.ok(this.fee >= 0)')
  expectFailure(await gate(project), 'loose-check', shipping)
})
