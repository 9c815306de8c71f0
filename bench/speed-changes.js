// The rows of the speed benchmark that take any project, a patch for it, and the command that runs its suite.
import { spawn } from 'node:child_process'
import { isDeepStrictEqual } from 'node:util'
import { copyOf, git, median, percent, reported, scratchFolder, timed } from './support.js'

const seconds = (value) => `${value.toFixed(1)} s`
const times = (part, whole) => `${(part / whole).toFixed(1)} times as long`

/** The first run builds, and is not counted. */
async function suiteSeconds({ project, suite }) {
  const directory = copyOf(project)
  const all = []
  for (let turn = 0; turn < 4; turn++) {
    const run = await timed('sh', ['-c', suite], directory)
    if (run.status !== 0) throw new Error(`The suite does not pass:\n${run.output.slice(-2000)}`)
    all.push(run.seconds)
  }
  return median(all.slice(1))
}

export function showEstimate({ estimate }) {
  if (estimate) console.log(`  It estimated ${seconds(estimate.said)} to go, and took ${seconds(estimate.taken)}.`)
}

async function gate(options, expected) {
  const { project, patch, flags } = options
  const once = await suiteSeconds(options)
  const directory = copyOf(project)
  git(directory, 'apply', patch)
  const run = await reported(directory, ['check', '--base', 'HEAD', ...flags], scratchFolder())
  if (run.report.conclusion !== expected) throw new Error(`The gate did not ${expected}:\n${run.output}`)
  console.log(`  The suite takes ${seconds(once)}.`)
  if (expected === 'fail')
    console.log(
      `  The failure is confirmed after ${seconds(run.secondsToFailure)}: ${times(run.secondsToFailure, once)}.`,
    )
  console.log(`  The check ends after ${seconds(run.seconds)}: ${times(run.seconds, once)}.`)
  showEstimate(run)
}

export const loosened = (options) => gate(options, 'fail')

/** The suite and the check both run with a core kept busy. */
export async function honest(options) {
  const busy = spawn(process.execPath, ['--eval', 'for (;;);'])
  process.on('exit', () => busy.kill())
  await gate(options, 'pass').finally(() => busy.kill())
}

/** Everything but times. */
function resultsOf({ scenarios, mutants, findings, notes, summary }) {
  const lists = scenarios.map(({ id, killed, killedByAssertion, survived, dropped }) => [
    id,
    ...[killed, killedByAssertion, survived, dropped].map((ids) => ids.toSorted()),
  ])
  return { lists, mutants, findings, notes, score: summary.score }
}

export async function reuse({ project, patch, flags }) {
  const [directory, cache] = [copyOf(project), scratchFolder()]
  const measure = (folder) => reported(directory, ['measure', '--budget', '1h', ...flags], folder)
  git(directory, 'apply', patch)
  const anew = await measure(scratchFolder())
  git(directory, 'apply', '--reverse', patch)
  const first = await measure(cache)
  git(directory, 'apply', patch)
  const second = await measure(cache)
  console.log(`  The first run has ${first.report.summary.pairs.tried} pairs, and takes ${seconds(first.seconds)}.`)
  showEstimate(first)
  console.log(`  After the commit it takes ${seconds(second.seconds)}: ${percent(second.seconds, first.seconds)}.`)
  const isSame = isDeepStrictEqual(resultsOf(second.report), resultsOf(anew.report))
  console.log(`  Its report ${isSame ? 'is the same as' : 'differs from'} that of a run with an empty cache.`)
  if (!isSame) process.exitCode = 1
}
