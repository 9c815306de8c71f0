// Draws a history of many records. They are copies of a real history's, in turn, each given a commit and a day of its own.
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { commandLine, reported, scratchFolder } from './support.js'

const usage = 'node bench/records.js HISTORY [--count 1000] [--out DIR]'
const { project, count, out } = commandLine(usage, {
  count: { type: 'string', default: '1000' },
  out: { type: 'string' },
})
const sha256 = (text) => createHash('sha256').update(text).digest('hex')

const names = readdirSync(project, { recursive: true }).filter((name) => name.endsWith('.jsonl'))
const real = names
  .map((name) => readFileSync(join(project, name), 'utf8').split('\n'))
  .map(([point, ...rest]) => ({ point: JSON.parse(point), rest: rest.slice(0, 2) }))
  .sort((a, b) => a.point.depth - b.point.depth)
const history = scratchFolder()
const folder = join(history, dirname(names[0]))
mkdirSync(folder, { recursive: true })

let bytes = 0
for (let day = 0; day < count; day++) {
  const { point, rest } = real[Math.floor((day * real.length) / count)]
  const commit = sha256(String(day)).slice(0, 40)
  const stamp = {
    id: `${commit.slice(0, 12)}-00000000`,
    commit,
    committedAt: new Date(Date.UTC(2023, 0, day + 1)).toISOString(),
  }
  const lines = [JSON.stringify({ ...point, ...stamp }), ...rest].join('\n')
  writeFileSync(join(folder, `${stamp.id}.jsonl`), `${lines}\n${JSON.stringify({ sha256: sha256(lines) })}\n`)
  bytes += Buffer.byteLength(lines)
}

const outputs = Object.entries({ html: 'trend.html', chart: 'chart.svg', badge: 'badge.svg', markdown: 'trend.md' })
const into = out ? resolve(out) : scratchFolder()
const args = [
  'trend',
  '--history',
  history,
  '--no-measure',
  ...outputs.map(([flag, name]) => `--${flag}=${join(into, name)}`),
]
const { report, seconds, peakMB } = await reported(history, args)
console.log(
  `${report.trend.points.length} records of ${Math.round(bytes / count / 1000)} KB drawn in ${seconds.toFixed(1)} s, with ${peakMB.toFixed(0)} MB.`,
)
