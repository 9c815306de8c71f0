import type { Job } from '../../model/observation.js'
import type { Starts } from './rounds.js'

/** What a planner would have run next. */
export interface Stage {
  name: string
  jobs: Job[]
  /** Known work that is likely to follow, so that one build can serve it too. */
  later?: Job[]
  /** The verdict does not wait for it. */
  isExtra?: boolean
  /** What its beginning means, for whoever is watching. */
  note?: string | undefined
  /** For the debug log: what one of its jobs would settle. */
  why?(job: Job): string
  /** How long the run has to go, given the time of the jobs that are listed so far. */
  forecast?(listedMs: number, starts: Starts): number
}

/**
 * For work with a fixed order: the first stage that has anything to do. Later ones are not even
 * worked out.
 */
export function firstStage(
  stages: readonly [name: string, plan: () => Job[]][],
): Stage | undefined {
  for (const [name, plan] of stages) {
    const jobs = plan()
    if (jobs.length > 0) return { name, jobs }
  }
  return undefined
}
