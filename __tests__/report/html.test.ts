import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, expect, test } from 'vitest'
import { renderHtml } from '../../src/outputs/html.js'
import { failingReport, hostileReport, hugeReport, sampleReports } from '../support/reports.js'
import { need } from '../support/toolchains.js'

const folder = mkdtempSync(join(tmpdir(), 'killgate-html-'))
let browser: Browser | undefined

afterAll(async () => {
  await browser?.close()
  rmSync(folder, { recursive: true })
})

/** Opens the report as a file. The test fails if the page logs an error, or asks for anything else. */
async function open(context, report, options = {}) {
  const args = ['--disable-background-networking', '--disable-quic']
  browser ??= await chromium.launch({ executablePath: need(context, 'chromium').executable, args })
  const page = await browser.newPage({ offline: true, ...options })
  const url = pathToFileURL(join(folder, `${context.task.id}.html`))
  page.setDefaultTimeout(20_000)
  const complaints = []
  page.on('request', (request) => request.url() !== url.href && complaints.push(request.url()))
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  context.onTestFinished(async () => {
    await page.close()
    expect(complaints).toEqual([])
  })
  writeFileSync(url, renderHtml(report))
  await page.goto(url.href)
  return page
}

test.for(Object.keys(sampleReports))(
  'the %s sample opens with its headline, and fits a phone',
  async (name, context) => {
    const report = sampleReports[name]()
    const page = await open(context, report, { viewport: { width: 380, height: 800 } })
    expect(await page.locator('h1').textContent()).toContain(report.headline.slice(0, 40))
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380)
  },
)

test('a finding shows the fault and the command, even with scripts off', async (context) => {
  const report = failingReport()
  const page = await open(context, report, { javaScriptEnabled: false })
  const finding = page.locator('.finding').first()
  expect(await finding.locator('del').first().innerText()).toBe('if total >= FREE_SHIPPING_FROM:')
  expect(await finding.locator('ins').first().innerText()).toBe('if total > FREE_SHIPPING_FROM:')
  expect(await finding.innerText()).toContain('caught before by an assertion in "Then shipping costs 0"')
  expect(await finding.innerText()).toContain(report.findings[0].command)
})

test('a scenario opens to its steps, and what it lost, gained and missed', async (context) => {
  const report = failingReport()
  const [product, boundary, free] = report.mutants.map(({ id }) => id)
  Object.assign(report.scenarios[0], {
    lost: [boundary],
    gained: [product],
    killed: [product],
    survived: [boundary, free],
  })
  const scenario = (await open(context, report)).locator('.scenario').first()
  await scenario.locator('summary').click()
  expect(await scenario.innerText()).toMatch(
    new RegExp(
      `shipping costs 0 changed.*100% → 0%.*Lost 1.*${boundary}.*Gained 1.*${product}.*Missed 1.*${free}`,
      's',
    ),
  )
})

test('the filter leaves the scenarios that match', async (context) => {
  const page = await open(context, hugeReport(20))
  await page.getByLabel('Filter scenarios').fill('なる 17')
  expect(await page.locator('.scenario:visible strong').allInnerTexts()).toEqual(['大口の注文は送料無料になる 17'])
})

test("a fault's place leads to its line in the source, among many files", async (context) => {
  const page = await open(context, hugeReport(25), { viewport: { width: 1100, height: 400 } })
  await page.getByRole('button', { name: 'src/area3/cart23.py:10' }).first().click()
  const line = page.locator('tr.line').nth(9)
  await expect.poll(async () => (await line.boundingBox()).y).toBeLessThan(400)
  expect(page.url()).toMatch(/#mutant\/area3\/cart23.py$/)
  expect(await line.innerText()).toContain('return 0')
  expect(await line.locator('.mutant-dot.Survived').count()).toBe(1)
})

test.for(['light', 'dark'])('both views follow a %s system theme', async (colorScheme, context) => {
  const page = await open(context, failingReport(), { colorScheme })
  const shade = () =>
    page.evaluate(() => (getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128 ? 'dark' : 'light'))
  expect(await shade()).toBe(colorScheme)
  await page.getByRole('button', { name: 'Source' }).click()
  await page.getByRole('link', { name: 'cart.py' }).waitFor()
  expect(await page.locator('mutation-test-report-app').getAttribute('theme')).toBe(colorScheme)
  expect(await shade()).toBe(colorScheme)
})

test("users' text stays text in both views, even without the page's policy", async (context) => {
  const page = await open(context, hostileReport(), { bypassCSP: true })
  const markup = '</script><script>window.ran=1</script><img src=x'
  expect(await page.locator('.finding h3').first().innerText()).toContain(markup)
  await page.locator('[data-file]').first().click()
  await page.locator('.mutant-dot').first().click()
  await page.locator('tr.diff-new').first().waitFor()
  expect(await page.locator('mte-file code').innerText()).toContain(markup)
  await page.getByRole('tab', { name: 'Tests' }).click()
  await page.getByRole('link', { name: 'cart.feature' }).first().click()
  await page.locator('mte-test-file').getByText(markup).first().waitFor()
  expect(await page.locator('img, a[href*="example.invalid"]').count()).toBe(0)
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test("the filter of scenarios leaves a trend's changes alone, and is left out where no script runs", async (context) => {
  const report = JSON.parse(readFileSync('__tests__/stored/0.1.0/trend.json', 'utf8'))
  report.scenarios = Array(8).fill(report.scenarios[0])
  const page = await open(context, report)
  await page.getByRole('button', { name: 'Scenarios' }).click()
  await page.getByRole('searchbox').fill('no such words')
  expect(await page.locator('.scenario:visible').count()).toBe(0)
  await page.getByRole('button', { name: 'Trend' }).click()
  expect(await page.locator('.scenario:visible').count()).toBe(1)
  expect(renderHtml({ ...report, mutants: [] })).not.toContain('type="search"')
})
