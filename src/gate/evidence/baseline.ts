import type { Job, Observation, Way } from '../../model/observation.js'
import { unexplainedFailure } from './collisions.js'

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

export type Need = Pick<Job, 'way' | 'trace' | 'solo'> | { trial: 'suite' }

const plainPasses = 3
/** The passes in new processes after which a failure in a used one is not put down to chance. */
const passesToBelieve = 6
/** The failures in plain mode after which a scenario is taken to fail every time. */
const failuresToBelieve = 5

const fails = ({ status }: Observation) => status !== 'passed'

function times<Item>(count: number, item: Item): Item[] {
  return Array.from({ length: Math.max(0, count) }, () => item)
}

function needing(...needs: Need[]): Baseline {
  return { state: 'unsettled', needs }
}

/**
 * If a scenario fails with no mutant on, it runs again with no other worker, and then in a new
 * process. `quick` is for one that has somewhere else to run or no suite, where one failure in
 * plain mode is proof enough.
 */
export function baselineOf(
  runs: readonly Observation[],
  inSuite: Observation | undefined,
  quick: boolean,
): Baseline {
  if (!runs.some(fails)) {
    if (!runs.some(({ trace }) => trace)) return needing({ way: 'warm', trace: true })
    return { state: 'ready', way: runs.some(({ spoils }) => spoils) ? 'fresh' : 'warm' }
  }
  const doubted = unexplainedFailure(runs)
  if (doubted) return needing({ way: doubted.way, trace: doubted.way !== 'plain', solo: true })

  const plain = runs.filter(({ way }) => way === 'plain')
  // One that passes once in a process and then fails has most likely met what it left there.
  const failsWhenRepeated =
    !fails(runs[0] as Observation) && runs.every((run) => run.way === 'warm' || !fails(run))
  if (plain.length === 0 && !failsWhenRepeated) return needing({ way: 'plain' })
  return plain.some(fails)
    ? afterPlainFailure(runs, plain, inSuite, quick)
    : afterFastFailure(runs, plain)
}

function afterPlainFailure(
  runs: readonly Observation[],
  plain: readonly Observation[],
  inSuite: Observation | undefined,
  quick: boolean,
): Baseline {
  const run = plain.find(fails) as Observation
  if (run.status === 'harness') return { state: 'harness', run }
  if (!plain.every(fails)) return { state: 'flaky', run }
  // In fast mode it may have passed on what another scenario left in the process.
  const state = runs.every(fails) ? 'failing' : 'flaky'
  // Nothing by chance makes a step undefined or a suite unloadable, and a time-out costs too much
  // to repeat.
  if (run.status !== 'failed' || (quick && state === 'failing')) return { state, run }
  if (plain.length < failuresToBelieve)
    return needing(...times<Need>(failuresToBelieve - plain.length, { way: 'plain' }))
  if (!inSuite) return needing({ trial: 'suite' })
  return { state: fails(inSuite) ? state : 'dependent', run }
}

function afterFastFailure(runs: readonly Observation[], plain: readonly Observation[]): Baseline {
  const fresh = runs.filter(({ way }) => way === 'fresh')
  const freshFailures = fresh.filter(fails).length
  const isTraced = runs.some((run) => run.trace && !fails(run))
  // Each of them may well fail too, so one goes first.
  if (fresh.length === 0) return needing({ way: 'fresh', trace: true })
  const needs =
    freshFailures > 0
      ? times<Need>(plainPasses - plain.length, { way: 'plain' })
      : times<Need>(Math.max(passesToBelieve - plain.length, 1) - fresh.length, {
          way: 'fresh',
          trace: true,
        })
  if (needs.length > 0) return needing(...needs)
  if (!isTraced && freshFailures < 2) return needing({ way: 'fresh', trace: true })
  return { state: 'ready', way: freshFailures > 0 ? 'plain' : 'fresh' }
}
