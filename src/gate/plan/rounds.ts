import { groupBy, remember, sortBy, sum, unique } from '../../model/collections.js'
import { isKill, type Job, type Way, ways } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { batched } from './batches.js'

/** The limits that a plan works within. */
export interface Pace {
  /** The budget is nearly spent, so making sure of what is known comes before looking for more. */
  closing: boolean
  /** How much work a round holds, over all workers. */
  roundMs: number
  starts?: Starts
  /** The jobs that stay within `max-mutants`. */
  allowed(jobs: Job[]): Job[]
}

export function withinMutants(evidence: Evidence, most: number | undefined): Pace['allowed'] {
  if (most === undefined) return (jobs) => jobs
  return (jobs) => {
    const tried = new Set(evidence.log.flatMap(({ mutant }) => mutant ?? []))
    return jobs.filter(({ mutant }) => {
      if (!mutant || tried.has(mutant.id)) return true
      const hasRoom = tried.size < most
      if (hasRoom) tried.add(mutant.id)
      return hasRoom
    })
  }
}

/** What a job costs on top of its scenarios, in milliseconds. */
export type Starts = Record<Way, number>
export const guessedStarts: Starts = { warm: 5, fresh: 200, plain: 600 }

/** Until a scenario has run, a first round is kept short in case the suite is slow. */
const unknownMs = 5000

/**
 * A rough cost for each job, from the baseline. A scenario that has not run is taken to be like
 * those that have.
 */
export function estimator(evidence: Evidence, starts = guessedStarts): (job: Job) => number {
  const baseline = evidence.log.filter(({ trace }) => trace).map(({ ms }) => ms)
  const usual = baseline.length > 0 ? sum(baseline) / baseline.length : unknownMs
  const known = new Map<Scenario, number>()
  const msOf = (scenario: Scenario) =>
    remember(known, scenario, () => {
      const times = evidence.unmutated(scenario).map(({ ms }) => ms)
      return times.length > 0 ? Math.min(...times.slice(0, 3)) : usual
    })
  // A search for one kill usually ends early.
  return ({ scenarios, way, bail, repeat = 1 }) => {
    const saving = bail ? Math.sqrt(scenarios.length) : 1
    return repeat * (starts[way] + sum(scenarios.map(msOf)) / saving)
  }
}

/**
 * The first jobs, up to a cost. Planning again after each such round lets more urgent work go
 * first.
 */
export function roundOf(
  jobs: readonly Job[],
  estimateMs: (job: Job) => number,
  totalMs: number,
  least: number,
): Job[] {
  let spent = 0
  return jobs.filter((job, index) => {
    if (spent > totalMs && index >= least) return false
    spent += estimateMs(job)
    return true
  })
}

/**
 * A round as the workers get it. First tries of one mutant share a process, wherever their
 * scenarios may.
 */
export function arranged(round: readonly Job[], evidence: Evidence): Job[] {
  const canShare = ({ first, bail, scenarios }: Job) =>
    first &&
    !bail &&
    scenarios.every((scenario) => !scenario.after && evidence.wayOf(scenario) !== 'plain')
  const processes = groupBy(batched(round, evidence), (job) =>
    canShare(job) ? `${job.tree} ${job.way} ${job.mutant?.id}` : job,
  )
  const jobs = [...processes.values()].map((same): Job => {
    const [job] = same as [Job]
    const scenarios = same.length > 1 ? unique(same.flatMap((one) => one.scenarios)) : job.scenarios
    return { ...job, scenarios, solo: job.solo || evidence.workersCollide }
  })
  // Traced from the last to the first, a scenario cannot pass on what the one before it left in the
  // process.
  const isTraced = ({ trace, trial }: Job) => trace && !trial
  const traced = sortBy(jobs.filter(isTraced), ({ scenarios }) => -(scenarios[0]?.order ?? 0))
  // The two sides start from opposite ends, so that each finds the kills that they share already
  // made by the other.
  const hasBase = jobs.some(({ tree }) => tree === 'base')
  const runsInReverse = ({ tree, first }: Job) => hasBase && tree === 'head' && first
  const rest = jobs.filter((job) => !isTraced(job))
  return [
    ...traced,
    ...rest.filter((job) => !runsInReverse(job)),
    ...rest.filter(runsInReverse).reverse(),
  ]
}

/** What is left of a planned job, now that others have run. */
export function stillWanted(evidence: Evidence, job: Job): Job | undefined {
  const id = job.mutant?.id
  if (!id) return job
  const isWanted = (scenario: Scenario) =>
    evidence.isReady(scenario) &&
    ways.indexOf(evidence.wayFor(scenario, id)) <= ways.indexOf(job.way) &&
    !(job.first && evidence.runs(scenario, id).length > 0)
  const scenarios = job.scenarios.filter(isWanted)
  const found = job.bail && job.rivals?.some((scenario) => evidence.runs(scenario, id).some(isKill))
  return scenarios.length > 0 && !found ? { ...job, scenarios } : undefined
}
