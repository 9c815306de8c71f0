import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, expect, test } from 'vitest'
import { reportSchema } from '../../src/model/report.js'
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
    expect(await page.locator('h1:visible').textContent()).toContain(report.headline.slice(0, 40))
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380)
  },
)

test('a finding shows the edit, the fault, what to write and the command, even with scripts off', async (context) => {
  const report = failingReport()
  const page = await open(context, report, { javaScriptEnabled: false })
  const parts = [
    'assert context.fee >= 0',
    'no longer catches 2',
    'total > FREE',
    'To mend',
    report.findings[0].command,
  ]
  expect(await page.locator('.finding').first().innerText()).toMatch(new RegExp(parts.join('.*'), 's'))
})

test('a scenario opens to its steps, tables and rows, and to the step that it lost', async (context) => {
  const report = failingReport()
  report.scenarios[0].steps[0].table = [['title'], ['Emma']]
  Object.assign(report.scenarios[0], { removedSteps: ['And a receipt is sent'], examples: [[['fee'], ['77']]] })
  const scenario = (await open(context, report)).locator('.scenario').first()
  await scenario.locator('summary strong').click()
  expect(await scenario.innerText()).toMatch(/Emma.*shipping costs 0 changed.*receipt is sent removed.*77.*100% → 0%/s)
})

const stored = (name) => reportSchema.parse(JSON.parse(readFileSync(`__tests__/stored/0.1.0/${name}.json`, 'utf8')))

test.for(['failing', 'measure', 'check', 'evaluate', 'trend'])(
  'each count of the %s page opens to a list that long',
  async (name, context) => {
    const page = await open(context, sampleReports[name]?.() ?? stored(name))
    const counts = await page.$$eval('a.count', (links) =>
      links.map((one) => [one.hash, Number.parseInt(one.textContent, 10)]),
    )
    expect(counts.length).toBeGreaterThan(5)
    for (const [hash, count] of counts) {
      await page.evaluate(
        (to) =>
          new Promise((shown) => {
            addEventListener('hashchange', shown, { once: true })
            location.hash = to
          }),
        hash,
      )
      expect(await page.locator('.list > li:visible').count(), hash).toBe(count)
    }
  },
)

test('a sample has one score in both views', async (context) => {
  const report = sampleReports.measure()
  const reached = new Set(report.scenarios.flatMap(({ killed, survived }) => [...killed, ...survived]))
  const killed = new Set(report.scenarios.flatMap((one) => one.killed))
  for (const mutant of report.mutants) if (reached.has(mutant.id) && !killed.has(mutant.id)) mutant.status = 'untried'
  report.summary.score = { killed: killed.size, reached: reached.size, score: killed.size / reached.size }
  const page = await open(context, report)
  const [score] = /[\d.]+%/.exec(await page.locator('.tile').first().innerText())
  await page.getByRole('link', { name: 'Source' }).click()
  expect(score).not.toBe('100%')
  expect(await page.locator('.files tbody tr').first().locator('td').last().innerText()).toBe(score)
})

test('a fault that a model misses says so in the source, and names the model once', async (context) => {
  const report = stored('evaluate')
  const [task] = report.scenarios
  Object.assign(task, { lost: task.killed.splice(0, 3), killComplete: false })
  const page = await open(context, report)
  expect(await page.locator('main:visible').innerText()).toMatch(/ranked by KillComplete@1.*One square for each model/s)
  await page.locator('.scenario summary strong').first().click()
  await page.getByRole('link', { name: '3 faults' }).click()
  await page.locator('.list .place').last().click()
  expect(await page.locator('.chosen .tag').innerText()).toBe('Missed by a model')
  expect(await page.locator('.chosen details[open] a').allInnerTexts()).toEqual([
    `${task.prediction.model}: ${task.name}`,
  ])
})

test('scenarios come weakest first, and can be put in another order', async (context) => {
  const report = { ...hugeReport(8), findings: [] }
  for (const [index, scenario] of report.scenarios.entries()) scenario.score = 1 - index / 10
  const page = await open(context, report)
  const first = () => page.locator('.scenario strong').first().innerText()
  expect(await first()).toMatch(/ 7$/)
  await page.getByLabel('Order of the scenarios').selectOption('written')
  expect(await first()).toMatch(/ 0$/)
})

test('a mark of direction stays in a name, and an override is spelled out', async (context) => {
  const report = failingReport()
  report.scenarios[0].name = 'שלום\u200f 1\u202e'
  const page = await open(context, report)
  expect(await page.locator('.scenario strong').first().textContent()).toBe('שלום\u200f 1<U+202E>')
})

test('the filter leaves the scenarios that match', async (context) => {
  const page = await open(context, hugeReport(20))
  await page.getByLabel('Filter scenarios').fill('なる 17')
  expect(await page.locator('.scenario:visible strong').allInnerTexts()).toEqual(['大口の注文は送料無料になる 17'])
})

test("a fault's place leads to its marked line, and reload and Back keep the place", async (context) => {
  const page = await open(context, hugeReport(25), { viewport: { width: 1100, height: 400 } })
  const link = page.getByRole('link', { name: 'src/area3/cart23.py:5' }).first()
  await link.scrollIntoViewIfNeeded()
  const top = await page.evaluate(() => scrollY)
  await link.click()
  await page.reload()
  expect(await page.locator('.marked > .code').innerText()).toContain('item.price * item.quantity')
  expect(await page.locator('.marked ins mark').innerText()).toBe('/')
  await page.goBack()
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(top)
  expect(top).toBeGreaterThan(1000)
})

test.for(['light', 'dark'])('the page follows a %s system theme', async (colorScheme, context) => {
  const page = await open(context, failingReport(), { colorScheme })
  const red = await page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]))
  expect(red < 128 ? 'dark' : 'light').toBe(colorScheme)
})

test("users' text stays text in every view, even without the page's policy", async (context) => {
  const page = await open(context, hostileReport(), { bypassCSP: true })
  const markup = '</script><script>window.ran=1</script><img src=x'
  expect(await page.locator('.finding h3').first().innerText()).toContain(markup)
  await page.locator('.finding .place').first().click()
  expect(await page.locator('.chosen').innerText()).toContain(markup)
  expect(await page.locator('img, a[href*="example.invalid"]').count()).toBe(0)
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
})

test("a trend fits a phone, names each tab's commit, and keeps its changes when scenarios are filtered", async (context) => {
  const report = stored('trend')
  report.revisions.head = 'a'.repeat(40)
  report.scenarios = Array(8).fill(report.scenarios[0])
  const page = await open(context, report, { viewport: { width: 380, height: 800 } })
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(380)
  expect((await page.locator('.chart img').first().boundingBox()).width).toBeGreaterThan(300)
  await page.getByRole('link', { name: 'Scenarios at aaaaaaaa' }).click()
  await page.getByRole('searchbox').fill('no such words')
  expect(await page.locator('.scenario:visible').count()).toBe(0)
  await page.getByRole('link', { name: `Trend to ${report.trend.points.at(-1).commit.slice(0, 8)}` }).click()
  await expect.poll(() => page.locator('.scenario:visible').count()).toBe(1)
})
