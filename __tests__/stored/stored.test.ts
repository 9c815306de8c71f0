// The files in 0.1.0 are what that version wrote for examples/shop and its pull request. Never write them again.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { merge } from '../../src/merge/merge.js'
import { renderHtml } from '../../src/outputs/html.js'
import { renderMarkdown } from '../../src/outputs/markdown.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { readReport } from '../../src/report/read.js'
import { draw } from '../../src/trend/draw.js'
import { openRecord } from '../../src/trend/history/record.js'

const stored = (...names) => join('__tests__/stored/0.1.0', ...names)
const jsonOf = (name) => JSON.parse(readFileSync(stored(name), 'utf8'))

test.for([
  ['check.json', '1 fault that the scenarios caught before now goes unnoticed'],
  ['trend.json', '1 fault that the scenarios once caught now goes unnoticed'],
  ['evaluate.json', 'on 1 task, in a sample'],
])('the stored report %s opens with every field, and is drawn', async ([name, headline]) => {
  const report = await readReport(stored(name))
  expect(report).toMatchObject(jsonOf(name))
  expect(renderTerminal(report, { colour: false })).toContain(headline)
  expect(renderMarkdown(report, { maxBytes: 65_000 })).toContain(headline)
  expect(renderHtml(report)).toContain(`${headline}</h1>`)
})

test('stored records open with every field, and give the trend that they gave then', () => {
  const folder = stored('history/killgate/req2test-v1-all')
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), 'utf8')
    const [{ version: _, ...point }, story, matrix] = text.split('\n', 3).map((line) => JSON.parse(line))
    const record = openRecord(text)
    expect([record.point, record.story(), record.matrix()]).toMatchObject([point, story, matrix])
  }
  expect(draw(stored('history'), {}).trend).toMatchObject(jsonOf('trend.json').trend)
})

test('shards of another version are not merged, and the error says why', async () => {
  const merging = merge({ paths: [stored('shard-1.json'), stored('shard-2.json')] })
  await expect(merging).rejects.toThrow('from another version')
})
