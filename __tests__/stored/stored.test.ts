// The files in 0.1.0 are what that version wrote for examples/shop and its pull request. Never write them again.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { merge } from '../../src/merge/merge.js'
import { renderHtml } from '../../src/outputs/html.js'
import { renderMarkdown } from '../../src/outputs/markdown.js'
import { renderTerminal } from '../../src/outputs/terminal.js'
import { readReport } from '../../src/report/read.js'
import { draw } from '../../src/trend/draw.js'
import { addTo } from '../../src/trend/history/add.js'
import { openRecord } from '../../src/trend/history/record.js'
import { renderChart } from '../../src/trend/views/chart.js'
import { scratch } from '../cli/shell.js'
import { night } from '../history/support.js'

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

test('a stored history goes on as the same chart, with its regression, and the change of method is marked', async () => {
  const history = scratch()
  cpSync(stored('history'), history, { recursive: true })
  const { points, unrestored } = jsonOf('trend.json').trend
  const text = readFileSync(join(history, 'killgate/req2test-v1-all', `${points[1].id}.jsonl`), 'utf8')
  const { digests, mutants, rows } = openRecord(text).matrix()
  const faults = Object.fromEntries(mutants.map((id) => [id, { file: 'cart.py', name: id }]))
  await addTo(history, { ...night(9000, { a: '' }), series: points[1].series, digests, mutants, rows, faults })

  const { trend } = draw(history, {})
  expect(trend.points).toMatchObject([...points, { score: points[1].score, uncaught: points[1].uncaught }])
  expect(trend.unrestored.map(({ cause }) => cause)).toEqual(unrestored.map(({ cause }) => cause))
  expect(renderChart(trend)).toContain('new method')
})

test('shards of another version are not merged, and the error says why', async () => {
  const merging = merge({ paths: [stored('shard-1.json'), stored('shard-2.json')] })
  await expect(merging).rejects.toThrow('from another version')
})
