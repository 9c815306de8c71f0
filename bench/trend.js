// Records a project's own commits, with a weakening planted in the middle, and shows what the trend makes of it.
import { cpSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { commandLine, git, reported, scratchFolder } from './support.js'

const usage = 'node bench/trend.js PROJECT --file STEPS --from TEXT --to TEXT [--count 16] [--out DIR] [-- FLAGS]'
const text = { type: 'string' }
const options = { file: text, from: text, to: text, out: text, count: { type: 'string', default: '16' } }
const { project, flags, file, from, to, count, out } = commandLine(usage, options)
if (!file || !from || !to) {
  console.error(`Usage: ${usage}`)
  process.exit(2)
}

const copy = scratchFolder()
cpSync(join(project, '.git'), join(copy, '.git'), { recursive: true })

/** A commit on `parent` with the files of `real` and the weakening. It has the dates of `real`. */
function weakened(real, parent, message) {
  const steps = `${git(copy, 'show', `${real}:${file}`)}\n`
  if (!steps.includes(from)) throw new Error(`${file} does not hold the text at ${real}`)
  writeFileSync(
    join(copy, 'steps'),
    steps.replace(from, () => to),
  )
  git(copy, 'read-tree', real)
  git(copy, 'update-index', '--cacheinfo', `100644,${git(copy, 'hash-object', '-w', 'steps')},${file}`)
  const [date, author, subject] = git(copy, 'log', '-1', '--format=%cI%n%an%n%s', real).split('\n')
  Object.assign(process.env, {
    GIT_COMMITTER_DATE: date,
    GIT_AUTHOR_DATE: date,
    GIT_AUTHOR_NAME: message ? 'Benchmark' : author,
  })
  return git(copy, 'commit-tree', git(copy, 'write-tree', '--missing-ok'), '-p', parent, '-m', message ?? subject)
}

const real = git(copy, 'rev-list', '--first-parent', '--reverse', `-${count}`, 'HEAD').split('\n')
const commits = real.slice(0, real.length >> 1)
// The planted commit gets no record of its own, so the trend must pick it out from a range.
const planted = weakened(commits.at(-1), commits.at(-1), 'Tidy a step')
for (const commit of real.slice(commits.length))
  commits.push(weakened(commit, commits.length > real.length >> 1 ? commits.at(-1) : planted))

const history = out ? resolve(out) : scratchFolder()
let last = {}
for (const commit of commits) {
  const { report, seconds } = await reported(copy, ['trend', '--history', history, '--head', commit, ...flags])
  last = report.trend
  const { subject, killed, reached, assertionKills, moved } = last.points.at(-1)
  const kills = `${killed} of ${reached}, ${assertionKills} by an assertion, ${moved?.lost ?? 0} lost, ${moved?.gained ?? 0} gained`
  console.log(`${commit.slice(0, 8)}\t${kills}\t${seconds.toFixed(0)} s\t${subject}`)
}

console.log(`Planted: ${planted.slice(0, 8)}`)
for (const { cause, scenarios } of last.unrestored) {
  const steps = cause.steps.map((step) => `"${step.text}" (${step.file}:${step.line})`)
  const blamed = cause.commits.map(({ id }) => id.slice(0, 8))
  console.log(
    `Not restored: ${steps.join(', ') || cause.kind}, by ${blamed}: ${scenarios.map(({ id, lost }) => `${id} lost ${lost}`)}`,
  )
}
const isPinned = last.unrestored.some(
  ({ cause }) => cause.kind === 'steps' && cause.commits.map(({ id }) => id).join() === planted,
)
process.exitCode = isPinned ? 0 : 1
