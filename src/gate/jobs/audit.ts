import { groupBy, sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { tally } from '../evidence/kills.js'
import { byMode, disagreementRuns, modesDisagree } from '../evidence/runs.js'
import { mutantJob } from './jobs.js'

/**
 * Pairs on which the two modes differ are run again in both, to tell a fault of fast mode from
 * chance.
 */
export function disagreementJobs(evidence: Evidence, scenarios: readonly Scenario[]): Job[] {
  return scenarios.flatMap((scenario) => {
    const id = [...evidence.mutantsOf(scenario)].find((id) =>
      modesDisagree(evidence.runs(scenario, id)),
    )
    if (!id) return []
    const [fast, plain] = byMode(evidence.runs(scenario, id))
    return [
      ...Array.from({ length: disagreementRuns - fast.length }, () =>
        mutantJob(evidence, scenario, id),
      ),
      ...Array.from({ length: disagreementRuns - plain.length }, () =>
        mutantJob(evidence, scenario, id, 'plain'),
      ),
    ]
  })
}

/** Runs again the sample of the results that were taken from other commits. */
export function reuseAuditJobs(evidence: Evidence, scenarios: readonly Scenario[]): Job[] {
  const pairs = scenarios
    .filter((scenario) => evidence.isReady(scenario))
    .flatMap((scenario) =>
      evidence.unaudited(scenario).map((id) => mutantJob(evidence, scenario, id)),
    )
  const processes = groupBy(pairs, (job) =>
    job.way === 'warm' ? `${job.tree} ${job.mutant?.id}` : job,
  )
  return [...processes.values()].map((same) => ({
    ...(same[0] as Job),
    scenarios: same.flatMap((job) => job.scenarios),
  }))
}

/** Gives the full wait to pairs that timed out after a short one. */
export function fullWaitJobs(
  evidence: Evidence,
  scenario: Scenario,
  ids: readonly string[],
): Job[] {
  return ids
    .filter((id) => evidence.runs(scenario, id).at(-1)?.hurried)
    .map((id) => mutantJob(evidence, scenario, id))
}

/**
 * Runs a seeded sample of fast mode's verdicts again in plain mode: for each of a few scenarios, a
 * kill and a survivor. `suspicious` kills, such as those that the reference lacks, are preferred.
 */
export function auditJobs(
  evidence: Evidence,
  scenarios: readonly Scenario[],
  most: number,
  suspicious: (scenario: Scenario) => readonly string[],
): Job[] {
  const sample = sortBy(scenarios, (scenario) => hash(scenario.id)).slice(0, most)
  return sample.flatMap((scenario) => {
    const { killed, killedByAssertion, survived } = tally(evidence, scenario)
    const kills =
      [suspicious(scenario), killedByAssertion, killed].find(({ length }) => length > 0) ?? []
    return [kills, survived].flatMap((ids) => {
      const runs = ids
        .map((id) => {
          const [fast, plain] = byMode(evidence.runs(scenario, id))
          return { id, fast, plain }
        })
        // A kill that it shares with the other side is not its own, and a plain run would only
        // replace it.
        .filter(
          ({ id, fast }) =>
            fast.some(({ tree }) => tree === scenario.tree) ||
            (fast.length === 0 && wasHurried(evidence, scenario, id)),
        )
      const [chosen] = sortBy(runs, ({ id }) => hash(scenario.id, id))
      const done = runs.some(({ plain }) => plain.length > 0)
      return chosen && !done ? [mutantJob(evidence, scenario, chosen.id, 'plain')] : []
    })
  })
}

/** Such a run no longer counts once the pair has had its full wait, as it does in an audit. */
function wasHurried({ log }: Evidence, { tree, id }: Scenario, mutant: string): boolean {
  return log.some(
    (run) => run.hurried && run.mutant === mutant && run.scenario === id && run.tree === tree,
  )
}
