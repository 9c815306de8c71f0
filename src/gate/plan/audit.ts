import { sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import type { Job } from '../../model/observation.js'
import type { Side } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { tally } from '../evidence/kills.js'
import { byMode, disagreementRuns, modesDisagree } from '../evidence/runs.js'
import { mutantJob } from './jobs.js'

/** Pairs on which the two modes differ are run again in both, to tell a fault of fast mode from chance. */
export function disagreementJobs(evidence: Evidence, sides: readonly Side[]): Job[] {
  return sides.flatMap((side) => {
    const id = [...evidence.mutantsOf(side)].find((id) => modesDisagree(evidence.runs(side, id)))
    if (!id) return []
    const [fast, plain] = byMode(evidence.runs(side, id))
    return [
      ...Array.from({ length: disagreementRuns - fast.length }, () => mutantJob(evidence, side, id)),
      ...Array.from({ length: disagreementRuns - plain.length }, () => mutantJob(evidence, side, id, 'plain')),
    ]
  })
}

/**
 * Runs a seeded sample of fast mode's verdicts again in plain mode: for each of a few scenarios, a kill and a survivor.
 * `suspicious` kills, such as those that the reference lacks, are preferred. A plain run that is `planned` anyway serves too.
 */
export function auditJobs(
  evidence: Evidence,
  sides: readonly Side[],
  most: number,
  suspicious: (side: Side) => readonly string[],
  planned: readonly Job[] = [],
): Job[] {
  const sample = sortBy(sides, (side) => hash(side.scenario.id)).slice(0, most)
  return sample.flatMap((side) => {
    const { killed, killedByAssertion, survived } = tally(evidence, side)
    const kills = [suspicious(side), killedByAssertion, killed].find(({ length }) => length > 0) ?? []
    return [kills, survived].flatMap((ids) => {
      const runs = ids
        .map((id) => ({ id, modes: byMode(evidence.runs(side, id)) }))
        .filter(({ modes }) => modes[0].length > 0)
      const [chosen] = sortBy(runs, ({ id }) => hash(side.scenario.id, id))
      const isPlanned = (id: string) =>
        planned.some((job) => job.way === 'plain' && job.mutant?.id === id && job.sides.includes(side))
      const done = runs.some(({ id, modes }) => modes[1].length > 0 || isPlanned(id))
      return chosen && !done ? [mutantJob(evidence, side, chosen.id, 'plain')] : []
    })
  })
}
