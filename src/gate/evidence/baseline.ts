import type { Observation, Way } from '../../model/observation.js'

/** What its unmutated runs say of a scenario. */
export type Baseline =
  /** It has not run, or has failed and must run again before that means anything. */
  | { state: 'unsettled'; needs: Need[] }
  | { state: 'ready'; way: Way }
  | { state: 'failing'; run: Observation }
  | { state: 'flaky'; run: Observation }
  /** It passes in its suite, and not alone. */
  | { state: 'dependent'; run: Observation }
  | { state: 'harness'; run: Observation }

export type Need = { way: Way; trace?: boolean } | { trial: 'suite' }

const repeats = 3

function times<Item>(count: number, item: Item): Item[] {
  return Array.from({ length: Math.max(0, count) }, () => item)
}

/**
 * A scenario goes down one way each time that a control fails it, and is flaky once it has both passed and failed in
 * plain mode. `quick` is for one that has somewhere else to run or no suite, where two failures are proof enough.
 */
export function baselineOf(runs: readonly Observation[], inSuite: Observation | undefined, quick: boolean): Baseline {
  if (runs.length === 0) return { state: 'unsettled', needs: [{ way: 'warm', trace: true }] }
  const failures = runs.filter(({ status }) => status !== 'passed')
  const [first] = failures
  const way = runs.some(({ spoils }) => spoils) ? 'fresh' : 'warm'
  if (!first) return runs.some(({ trace }) => trace) ? { state: 'ready', way } : baselineOf([], inSuite, quick)

  const [fresh, plain] = (['fresh', 'plain'] as const).map((way) => runs.filter((run) => run.way === way)) as [
    Observation[],
    Observation[],
  ]
  if (plain.length === 0) return { state: 'unsettled', needs: [{ way: 'plain' }] }
  const run = plain.find(({ status }) => status !== 'passed')
  if (run?.status === 'harness') return { state: 'harness', run }
  if (run && failures.length < runs.length) return { state: 'flaky', run }
  if (run) {
    // Nothing by chance makes a step undefined or a suite unloadable, and a time-out costs too much to repeat.
    if (run.status !== 'failed' || quick) return { state: 'failing', run }
    if (plain.length < repeats + 2)
      return { state: 'unsettled', needs: times(repeats + 2 - plain.length, { way: 'plain' }) }
    if (!inSuite) return { state: 'unsettled', needs: [{ trial: 'suite' }] }
    return inSuite.status === 'passed' ? { state: 'dependent', run } : { state: 'failing', run }
  }

  const freshFails = fresh.some(({ status }) => status !== 'passed')
  const traced = runs.some(({ trace, status }) => trace && status === 'passed')
  const needs = [
    ...times<Need>(repeats - plain.length, { way: 'plain' }),
    ...times<Need>(freshFails ? 0 : repeats - fresh.length, { way: 'fresh', trace: true }),
  ]
  if (needs.length === 0 && !traced && fresh.filter(({ status }) => status !== 'passed').length < 2)
    needs.push({ way: 'fresh', trace: true })
  return needs.length > 0 ? { state: 'unsettled', needs } : { state: 'ready', way: freshFails ? 'plain' : 'fresh' }
}
