import type { Evidence } from '../adequacy/evidence.js'
import { killOf } from '../adequacy/kills.js'
import { detectsEdits } from '../adequacy/prediction.js'
import { remember, sortBy, sum, unique } from '../model/collections.js'
import type { Files } from '../model/file.js'
import type { Job } from '../model/observation.js'
import type { Side } from '../model/scenario.js'
import { auditJobs, disagreementJobs } from './audit.js'
import { firstStage, jobsFor, retraceJobs, type Stage, settleJobs } from './jobs.js'
import type { Pace } from './rounds.js'

const pairsPerAuditedScenario = 4000

export interface Contest {
  /** The scenario with the project's own steps, and with each prediction's. */
  scenarios: ReadonlyMap<Side, readonly Side[]>
  isWanted(mutant: string): boolean
  touched(): Files
}

/** The mutants of a run under `max-mutants`. Ids are hashes, so the lowest are a fair sample, and the same for every model. */
export function drawMutants(evidence: Evidence, sides: readonly Side[], most: number | undefined): Contest['isWanted'] {
  if (most === undefined) return () => true
  const reached = unique(sides.flatMap((side) => [...(evidence.reach(side)?.pool ?? [])]))
  const drawn = new Set(reached.sort().slice(0, most))
  return (id) => drawn.has(id)
}

/** The next work of `evaluate`. A prediction tries only what the reference kills, and keeps up with it round by round. */
export function planEvaluation(
  { scenarios, isWanted, touched }: Contest,
  evidence: Evidence,
  pace: Pace,
): Stage | undefined {
  const references = [...scenarios.keys()].filter((side) => evidence.isReady(side))
  const sides = unique([...scenarios].flat(2))
  const ready = sides.filter((side) => evidence.isReady(side))
  const poolOf = (side: Side) => [...(evidence.reach(side)?.pool ?? [])].filter(isWanted)
  const mutate = (sidesFor: (reference: Side, id: string) => readonly Side[]) => {
    const reaching = new Map<string, Side[]>()
    for (const reference of references)
      for (const id of poolOf(reference)) remember(reaching, id, () => []).push(...sidesFor(reference, id))
    return sortBy(reaching, ([id]) => id).flatMap(([id, some]) => jobsFor(evidence, id, unique(some)))
  }
  const challengers = (reference: Side, id: string) =>
    evidence.verdict(reference, id) === 'killed' && killOf(evidence, reference, id)?.cause !== 'timeout'
      ? (scenarios.get(reference) ?? []).filter((side) => evidence.isReady(side) && !detectsEdits(evidence, side))
      : []
  // One that fails on instrumented source may fail on any edit, and so on every mutant.
  const trials = () =>
    ready
      .filter((side) => !evidence.reach(side) && !evidence.trial(side, 'touched'))
      .map(
        (side): Job => ({
          tree: side.tree,
          sides: [side],
          mutant: null,
          way: 'plain',
          trial: 'touched',
          files: touched(),
        }),
      )
  const audit = () =>
    unique(ready.map(({ tree }) => tree)).flatMap((tree) => {
      const some = ready.filter((side) => side.tree === tree)
      const pairs = sum(some.map((side) => poolOf(side).length))
      return auditJobs(evidence, some, Math.ceil(pairs / pairsPerAuditedScenario), () => [])
    })
  return firstStage([
    ['baseline', () => settleJobs(evidence, sides)],
    ['baseline', () => [...retraceJobs(evidence, ready), ...trials()]],
    ['audit', () => disagreementJobs(evidence, ready)],
    ['predictions', () => mutate(challengers)],
    ['reference', () => (pace.phase === 'final' ? [] : mutate((reference) => [reference]))],
    ['audit', audit],
  ])
}
