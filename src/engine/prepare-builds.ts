import type { Evidence } from '../gate/evidence/evidence.js'
import type { Stage } from '../gate/plan/stages.js'
import { isWatched } from '../gate/steps/answers.js'
import { groupBy, unique } from '../model/collections.js'
import { isWritten, type Job } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import type { Session } from './session.js'

/** A search lists its mutants a few at a time, and each new list must not cost a build. */
const mostUnlisted = 200

const switchedIn = (jobs: readonly Job[]) =>
  jobs.flatMap((job) => (job.mutant && !isWritten(job) ? [job.mutant] : []))

/** A scenario is watched from its first run for answers on, unless that failed. */
function watchedBy(jobs: readonly Job[], evidence: Evidence): Map<Scenario, boolean> {
  const firstRuns = new Set(
    jobs.flatMap(({ trial, scenarios }) => (trial === 'answers' ? scenarios : [])),
  )
  const scenarios = unique(jobs.flatMap((job) => job.scenarios))
  return new Map(
    scenarios.map((scenario) => [
      scenario,
      firstRuns.has(scenario) || isWatched(evidence, scenario),
    ]),
  )
}

/** What the jobs' scenarios reach last, which is where a search begins. */
function reachedLast(jobs: readonly Job[], evidence: Evidence): string[] {
  const scenarios = unique(jobs.flatMap((job) => job.scenarios)).slice(0, mostUnlisted)
  const each = Math.floor(mostUnlisted / scenarios.length)
  return scenarios.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])].slice(-each))
}

/** A tree is built again only if the round needs it, and then also for what is likely to follow. */
export function prepareBuilds(
  round: readonly Job[],
  stage: Stage,
  { evidence, pool }: Session,
): void {
  for (const [tree, jobs] of groupBy(stage.jobs, (job) => job.tree)) {
    const { byId } = evidence.catalogueOf(tree)
    const later = () => {
      const listed = switchedIn([...jobs, ...(stage.later ?? [])]).map(({ id }) => id)
      return unique([...listed, ...reachedLast(jobs, evidence)]).flatMap((id) => byId.get(id) ?? [])
    }
    const needed = switchedIn(round.filter((job) => job.tree === tree))
    pool.buildsOf(tree).include(needed, watchedBy(jobs, evidence), later)
  }
}
