// Measures a project in one run and in shards, compares the reports, and gives each shard's processor time.
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { cli, commandLine, scratchFolder, timed } from './support.js'

const usage = 'node bench/shards.js PROJECT [--count 8] [--out DIR] [-- FLAGS]'
const { project, flags, count, out } = commandLine(usage, {
  count: { type: 'string', default: '8' },
  out: { type: 'string' },
})
const folder = out ? resolve(out) : scratchFolder()

/** The shell's `times` counts every process that was waited for, which a clock on a busy machine cannot match. */
async function run(name, args) {
  const json = join(folder, `${name}.json`)
  const { output } = await timed(
    'sh',
    ['-c', '"$@"; times', 'sh', process.execPath, cli, ...args, '--json', json],
    project,
  )
  if (!existsSync(json)) throw new Error(`${name} gave no report:\n${output}`)
  const times = [
    ...output
      .trim()
      .split('\n')
      .at(-1)
      .matchAll(/(\d+)m([\d.]+)s/g),
  ]
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0)
  const report = JSON.parse(readFileSync(json, 'utf8'))
  console.log(`${name}\t${report.summary.pairs.tried} pairs\t${seconds.toFixed(1)} CPU seconds`)
  return { json, seconds, report: { ...report, summary: { ...report.summary, seconds: 0 } } }
}

const measure = ['measure', '--no-cache', '--budget=24h', ...flags]
const running = run('whole', measure)
const shards = []
for (let index = 1; index <= count; index++)
  shards.push(await run(`shard-${index}`, [...measure, `--shard=${index}/${count}`]))
const merged = await run('merged', ['merge', ...shards.map(({ json }) => json)])
const whole = await running

const costs = shards.map(({ seconds }) => seconds)
const mean = costs.reduce((sum, cost) => sum + cost) / costs.length
console.log(
  `Shards cost ${[Math.min, Math.max].map((pick) => (pick(...costs) / mean).toFixed(2)).join(' to ')} times their mean.`,
)
const differing = Object.keys(whole.report).filter((key) => !isDeepStrictEqual(whole.report[key], merged.report[key]))
console.log(differing.length > 0 ? `The reports differ in ${differing.join(', ')}.` : 'The reports are equal.')
process.exitCode = differing.length > 0 ? 1 : 0
