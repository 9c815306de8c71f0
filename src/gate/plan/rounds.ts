import { sum } from '../../model/collections.js'
import { isKill, type Job, ways } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'

/** The limits that a plan works within. */
export interface Pace {
  /** When `closing`, making sure of what is known comes before looking for more. When `final`, nothing else is done. */
  phase: 'open' | 'closing' | 'final'
  /** The jobs that stay within `max-mutants`. */
  allowed(jobs: Job[]): Job[]
}

export function withinMutants(evidence: Evidence, most: number | undefined): Pace['allowed'] {
  if (most === undefined) return (jobs) => jobs
  return (jobs) => {
    const tried = new Set(evidence.log.flatMap(({ mutant }) => mutant ?? []))
    return jobs.filter(({ mutant }) => !mutant || tried.has(mutant.id) || (tried.size < most && tried.add(mutant.id)))
  }
}

const startMs = { warm: 5, fresh: 200, plain: 600 }

/** A rough cost for each job, from the baseline. A scenario that has not run is taken to be like those that have. */
export function estimator(evidence: Evidence): (job: Job) => number {
  const baseline = evidence.log.filter(({ trace }) => trace).map(({ ms }) => ms)
  const usual = baseline.length > 0 ? sum(baseline) / baseline.length : 1000
  return ({ scenarios, way, bail, repeat = 1 }) => {
    const costs = scenarios.map((scenario) =>
      Math.min(
        ...evidence
          .unmutated(scenario)
          .slice(0, 3)
          .map(({ ms }) => ms),
        Number.POSITIVE_INFINITY,
      ),
    )
    const known = costs.map((ms) => (Number.isFinite(ms) ? ms : usual))
    // A search for one kill usually ends early.
    return repeat * (startMs[way] + sum(known) / (bail ? Math.sqrt(scenarios.length) : 1))
  }
}

/** The first jobs, up to a cost. Planning again after each such round lets more urgent work go first. */
export function roundOf(jobs: readonly Job[], estimateMs: (job: Job) => number, totalMs: number, least: number): Job[] {
  let spent = 0
  const round = jobs.filter((job, index) => {
    if (spent > totalMs && index >= least) return false
    spent += estimateMs(job)
    return true
  })
  // The two sides start from opposite ends, so that each finds the kills that they share already made by the other.
  const hasBase = round.some(({ tree }) => tree === 'base')
  const isOpposed = ({ tree, first }: Job) => hasBase && tree === 'head' && first
  return [...round.filter((job) => !isOpposed(job)), ...round.filter(isOpposed).reverse()]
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
