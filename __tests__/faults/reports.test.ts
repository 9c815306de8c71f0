import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { annotationsOf } from '../../src/github/annotations.js'
import { Problem } from '../../src/model/problem.js'
import { renderHtml } from '../../src/outputs/html.js'
import { renderMarkdown } from '../../src/outputs/markdown.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { renderMutationReport } from '../../src/report/mutation-report.js'
import { readReport } from '../../src/report/read.js'
import { renderSarif } from '../../src/report/sarif.js'
import { temporaryFolder } from '../sandbox/support.js'
import { failingReport, hostileText, inconclusiveReport, measureReport } from '../support/reports.js'

const seed = 1
const sample = fc.constantFrom(
  ...[failingReport, inconclusiveReport, measureReport].map((make) => JSON.stringify(make())),
)
const pieces = [...hostileText.split(/(?=[ <\n])/), '\ud800', '\0', '\n\n', '\r', '`', '```', '\\', '/', '&lt;', 'é']
const text = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => some.join('')),
  fc.constantFrom('constructor', '__proto__', 'toString'),
)
const number = fc.constantFrom(0, -1, 1, 0.5, 2 ** 53 - 1, 1e308, -1e308)

/** `at` chooses a value of the report to replace: one of the same type, unless `anyType`. */
const damage = fc.oneof(
  { weight: 6, arbitrary: fc.record({ at: fc.noBias(fc.nat()), value: text, everywhere: fc.boolean() }) },
  { weight: 2, arbitrary: fc.record({ at: fc.noBias(fc.nat()), value: number }) },
  fc.record({ at: fc.noBias(fc.nat()), value: fc.constantFrom(null, [], {}, undefined), anyType: fc.constant(true) }),
)

function placesIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value },
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ])
}

/** `everywhere` changes each copy of the value, so that ids still lead to what they name. */
function damaged(json, damages) {
  const report = JSON.parse(json)
  for (const { at, value, anyType, everywhere } of damages) {
    const places = placesIn(report).filter((place) => anyType || typeof place.value === typeof value)
    const chosen = places[at % places.length]
    const changed = everywhere ? places.filter((place) => place.value === chosen.value) : [chosen]
    for (const { holder, key } of changed) holder[key] = structuredClone(value)
  }
  return JSON.stringify(report)
}

/** Gives nothing for a file that is refused with its name. */
async function read(path, content) {
  writeFileSync(path, content)
  return readReport(path).catch((error) => {
    if (!(error instanceof Problem)) throw error
    expect(error).toMatchObject({ kind: 'usage', message: expect.stringContaining(path) })
  })
}

test('a file that is cut short, or is not a report at all, is refused with its name', async () => {
  const path = join(temporaryFolder(), 'report.json')
  const cut = fc.tuple(sample, fc.nat()).map(([json, at]) => json.slice(0, at % json.length))
  const content = fc.oneof(cut, fc.json(), fc.uint8Array(), fc.constant('['.repeat(100_000) + ']'.repeat(100_000)))
  const isRefused = async (one) => (await read(path, one)) === undefined
  await fc.assert(fc.asyncProperty(content, isRefused), { seed, numRuns: 200 })
})

test('a damaged report is refused, or else every output draws it and its text stays text', async () => {
  const path = join(temporaryFolder(), 'report.json')
  const markdown = new MarkdownIt({ html: true, linkify: true })
  const numRuns = 800
  let accepted = 0
  const draws = async (json, damages) => {
    const report = await read(path, damaged(json, damages))
    if (!report) return
    accepted++
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what must not be there
    expect(renderTerminal(report, { colour: false })).not.toMatch(/[\0-\x08\x0b-\x1f\x7f-\x9f]|##\[|^\s*::/m)
    expect(markdown.render(renderMarkdown(report, { maxBytes: 65_000 }))).not.toMatch(/<(script|img|a |!--)/)
    const page = renderHtml(report)
    expect(page.slice(0, page.indexOf('</script>'))).not.toMatch(/<script>|<img|<!--/)
    expect(JSON.parse(renderSarif(report)).version).toBe('2.1.0')
    expect(JSON.parse(renderMutationReport(report)).schemaVersion).toBe('2')
    expect(annotationsOf(report).length).toBeLessThanOrEqual(200)
  }
  await fc.assert(fc.asyncProperty(sample, fc.array(damage, { minLength: 1, maxLength: 5 }), draws), { seed, numRuns })
  expect(accepted).toBeGreaterThan(numRuns / 4)
})

test('a mutant whose id names a member of every object is not said to have been caught', () => {
  const json = JSON.stringify(failingReport())
  const [id] = JSON.parse(json).findings[0].mutants
  const report = JSON.parse(json.replaceAll(id, 'constructor'))
  for (const finding of report.findings) finding.caughtBy = {}

  const outputs = [
    renderTerminal(report, { colour: false }),
    renderMarkdown(report, { maxBytes: 65_000 }),
    renderHtml(report),
    JSON.stringify(annotationsOf(report)),
  ]

  expect(outputs.map((output) => output.includes('caught before by'))).toEqual([false, false, false, false])
})
