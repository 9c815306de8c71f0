import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { expectFailure, gate, shipping } from '../gate/conformance.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'
import { fastRuns } from './fast-runs.js'

const steps = 'features/steps/cart.js'
const loosening = [steps, 'assert.equal(fee, amount)', 'assert.ok(fee >= 0)'] as const
const rules = { source: ['src/{*.vue,*.svelte,api.js}'], jobs: '1' }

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

function plainPage(project, driving) {
  project.write({
    src: null,
    '.gitignore': 'node_modules\ndist\n',
    'index.html': `<body><script src="${driving.script}"></script>`,
    'src/fee.js': "window.show = (subtotal) => {\n  document.body.id = subtotal >= 50 ? 'free' : 'paid'\n}\n",
    'features/cart.feature': 'Feature: Cart\n  Scenario: S\n    When I order for 50\n    Then shipping is free\n',
    'package.json': JSON.stringify({
      type: 'module',
      devDependencies: { '@cucumber/cucumber': '12', [driving.package]: '*' },
    }),
    [steps]: `import { execSync } from 'node:child_process'
import { AfterAll, BeforeAll, setDefaultTimeout, Then, When } from '@cucumber/cucumber'
${driving.imports}
setDefaultTimeout(60_000)
const url = new URL('../../index.html', import.meta.url).href
const pathOf = (name) => execSync('command -v ' + name).toString().trim()
const args = ['--headless', '--no-sandbox', '--disable-background-networking']
let browser, page
BeforeAll(async () => { ${driving.open} })
AfterAll(() => browser.${driving.close}())
When('I order for {int}', (subtotal) => ${driving.call}((subtotal) => window.show(subtotal), subtotal))
Then('shipping is free', async () => { await ${driving.wait} })
`,
  })
}

test.for([
  {
    package: 'puppeteer-core',
    served: 'from a webpack build',
    script: 'dist/main.js',
    build: `node -e "require('webpack')({ entry: './src/fee.js', mode: 'none' }, () => {})"`,
    imports: "import puppeteer from 'puppeteer-core'",
    open: "browser = await puppeteer.launch({ executablePath: pathOf('chromium'), args }); page = await browser.newPage(); await page.goto(url)",
    call: 'page.evaluate',
    wait: "page.waitForSelector('#free', { timeout: 5000 })",
    close: 'close',
  },
  {
    package: 'selenium-webdriver',
    served: 'as it is',
    script: 'src/fee.js',
    imports: "import { By, until } from 'selenium-webdriver'\nimport chrome from 'selenium-webdriver/chrome.js'",
    open: "browser = chrome.Driver.createSession(new chrome.Options().addArguments(...args), new chrome.ServiceBuilder(pathOf('chromedriver')).build()); await browser.get(url)",
    call: 'browser.executeScript',
    wait: "browser.wait(until.elementLocated(By.id('free')), 5000).getTagName()",
    close: 'quit',
  },
])(
  'under $package, a script that is served $served has its faults switched, and waits are cut',
  async (driving, context) => {
    const project = makeProject('browser', need(context, 'browser'))
    plainPage(project, driving)
    const invocation = project.invocation({ operators: 'req2test-v1', jobs: '1', build: driving.build })

    const runs = await fastRuns(invocation)

    expect(runs).toMatchObject([
      { status: 'failed', hurried: true },
      { status: 'failed', hurried: true },
    ])
  },
)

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

test('a server that does not start is reported with the end of its output', async (context) => {
  const project = makeProject('cucumber-js', need(context, 'cucumber-12'))
  project.edit(steps, 'assert.equal(this.fee, amount)', 'assert.equal(amount, this.fee)')
  const serve = `node -e "console.error('Welcome! '.repeat(200) + ['No', 'database'].join(' ')); process.exit(1)"`

  const { conclusion, findings } = await gate(project, { flags: { serve, 'serve-ports': ['5173'] } })

  expect(conclusion).toBe('inconclusive')
  expect(findings[0].message).toMatch(/ended before it had opened its port.*No database/)
})
