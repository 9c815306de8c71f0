import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { renderHtml } from '../../src/outputs/html.js'
import { renderMarkdown } from '../../src/outputs/markdown.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { draw } from '../../src/trend/draw.js'
import { renderBadge } from '../../src/trend/views/badge.js'
import { renderChart } from '../../src/trend/views/chart.js'
import { scratch } from '../cli/shell.js'
import { night, recordsOf, trendIn } from '../history/support.js'
import { commandsIn } from '../support/fake-github/runner.js'

async function reportOf(...nights) {
  const history = scratch()
  trendIn(history, await recordsOf(...nights))
  return draw(history, {})
}

test('the badge shows the score, and says in words when it has regressed or is eroding', async () => {
  const badgeOf = async (...rows) =>
    /<title>(.*)<\/title>/.exec(renderBadge((await reportOf(...rows.map((a, at) => night(at + 1, { a })))).trend))[1]
  expect(await badgeOf('aaas')).toBe('mutation score: 75%, 2026-01-01')
  expect(await badgeOf('aa', 'as')).toBe('mutation score: 50%, regressed, 2026-01-02')
  expect(await badgeOf('aaa', 'aaas', 'aaasss')).toBe('mutation score: 50%, eroding, 2026-01-03')
  expect(await badgeOf('..')).toBe('mutation score: not measured, 2026-01-01')
})

test.for([1, 1000])('the chart of %i records is small, has only numbers, and loads nothing', async (length) => {
  const { trend } = await reportOf(night(1, { a: 'aas' }))
  const points = Array.from({ length }, (_, at) => ({ ...trend.points[0], score: (at % 90) / 100 }))
  const svg = renderChart({ ...trend, points })
  expect(svg).toMatch(/^<svg [\s\S]*Assertion kills[\s\S]*<\/svg>\n$/)
  expect(svg).not.toMatch(/NaN|undefined|<script|href=|url\((?!#)/)
  expect(svg.length).toBeLessThan(200_000)
})

test("a scenario's name and a commit's subject stay text in every output", async () => {
  const name = '<img src=x> @owner [a](https://example.com) ##[error]\n::error::x'
  const nights = [night(1, { [name]: 'aa' }), night(2, { [name]: 'as' }, { steps: { [name]: 'v2' } })]
  const report = await reportOf(...nights)
  for (const { cause } of [...report.trend.unrestored, ...report.trend.changes[0].explanations])
    cause.commits = [{ id: 'abc', subject: name, author: name }]
  const page = new MarkdownIt({ html: true, linkify: true }).render(renderMarkdown(report, { maxBytes: 65_000 }))
  expect(page).toContain('&lt;img')
  expect(page.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/<img|<a |@owner/)
  expect(renderHtml(report)).not.toContain('<img src=x')
  expect(commandsIn(renderTerminal(report, { colour: false }))).toEqual([])
})

test('the summary names an old loss with its step, and sheds detail to fit', async () => {
  const weak = (day) => night(day, { total: 'as' }, { steps: { total: 'v2' } })
  const report = await reportOf(night(1, { total: 'aa' }), weak(2), weak(3))
  const markdown = renderMarkdown(report, { maxBytes: 65_000 })
  expect(markdown).toMatch(
    /^### 📉 Score 50%. 1 fault .*Lost earlier.*"Then total" changed at `steps.py:1`.*lost 1 kill.*fault B/s,
  )
  expect(Buffer.byteLength(renderMarkdown(report, { maxBytes: 500 }))).toBeLessThan(500)
})
