// Records a project's own commits, with losses planted among them, and shows what the trend makes of it.
// PLANTS is a JSON list of { after, from, to }: after that many commits, the pattern is replaced in every file.
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { commandLine, git, median, reported, scratchFolder } from './support.js'

const usage = 'node bench/trend.js PROJECT [--plants PLANTS] [--count 30] [--out DIR] [-- FLAGS]'
const text = { type: 'string' }
const { project, flags, count, out, ...given } = commandLine(usage, {
  plants: text,
  out: text,
  count: { type: 'string', default: '30' },
})
const plants = given.plants ? JSON.parse(readFileSync(given.plants, 'utf8')) : []

const copy = scratchFolder()
cpSync(join(project, '.git'), join(copy, '.git'), { recursive: true })

/** A commit on `parent` with the files and dates of `real`, and these losses. */
function weakened(real, parent, losses, message) {
  git(copy, 'read-tree', '--reset', '-u', real)
  for (const { from, to } of losses) {
    for (const file of git(copy, 'grep', '-lP', from).split('\n'))
      writeFileSync(join(copy, file), readFileSync(join(copy, file), 'utf8').replace(new RegExp(from), to))
  }
  git(copy, 'add', '--update')
  const [date, subject] = git(copy, 'log', '-1', '--format=%cI%n%s', real).split('\n')
  Object.assign(process.env, { GIT_COMMITTER_DATE: date, GIT_AUTHOR_DATE: date })
  return git(copy, 'commit-tree', git(copy, 'write-tree'), ...(parent ? ['-p', parent] : []), '-m', message ?? subject)
}

const real = git(copy, 'rev-list', '--first-parent', '--reverse', `-${count}`, 'HEAD').split('\n')
const [commits, planted] = [[], []]
let tip
for (const [at, commit] of real.entries()) {
  // A planted commit gets no record of its own, so the trend must pick it out from a range.
  if (plants[planted.length]?.after === at) {
    tip = weakened(real[at - 1], tip, plants.slice(0, planted.length + 1), 'Tidy a step')
    planted.push(tip)
  }
  tip = weakened(commit, tip, plants.slice(0, planted.length))
  commits.push(tip)
}
if (existsSync(join(project, 'node_modules'))) symlinkSync(join(project, 'node_modules'), join(copy, 'node_modules'))

const [history, cache] = [out ? resolve(out) : scratchFolder(), scratchFolder()]
const [blamed, times] = [new Set(), []]
for (const commit of commits) {
  const { report, seconds } = await reported(copy, ['trend', '--history', history, '--head', commit, ...flags], cache)
  const { points = [], unrestored = [] } = report.trend ?? {}
  times.push(seconds)
  console.log(`${commit.slice(0, 8)}\t${seconds.toFixed(1)} s\t${points.at(-1)?.subject}\t${report.headline}`)
  for (const note of report.notes) console.log(`\t${note}`)
  for (const { cause, scenarios } of unrestored.filter(({ record }) => record.commit === commit)) {
    const ids = cause.commits?.map(({ id }) => id) ?? []
    if (ids.length === 1) blamed.add(ids[0])
    const by = ids.map((id) => (planted.includes(id) ? `plant ${planted.indexOf(id) + 1}` : id.slice(0, 8)))
    const [{ id, state, finding = '' }] = scenarios
    const uncaught = scenarios.filter((one) => one.uncaught > 0).length
    console.log(
      `\t${cause.kind}, by ${by}: ${scenarios.length} scenarios, ${uncaught} with uncaught faults; ${id} is ${state}. ${finding}`,
    )
  }
}

const found = planted.filter((id) => blamed.has(id)).length
console.log(`${found} of ${planted.length} planted losses were put down to their own commit.`)
console.log(
  `The first night took ${times[0].toFixed(1)} s, and the median of the others ${median(times.slice(1)).toFixed(1)} s.`,
)
process.exitCode = found === planted.length ? 0 : 1
