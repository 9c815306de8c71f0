import type { Evidence } from '../gate/evidence/evidence.js'
import { detectsEdits, killOf } from '../gate/evidence/kills.js'
import { auditJobs, disagreementJobs } from '../gate/plan/audit.js'
import { firstStage, jobsFor, retraceJobs, type Stage, settleJobs } from '../gate/plan/jobs.js'
import type { Pace } from '../gate/plan/rounds.js'
import { remember, sortBy, sum, unique } from '../model/collections.js'
import type { Files } from '../model/file.js'
import type { Job } from '../model/observation.js'
import type { Side } from '../model/scenario.js'

const pairsPerAuditedScenario = 4000
/** The predictions catch up after this many mutants, so that a spent budget leaves scores. Each time costs a build. */
const helpings = [64, 256, 1024, 4096, Number.POSITIVE_INFINITY]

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

/** The next work of `evaluate`. A prediction tries only what the reference kills. */
export function planEvaluation(
  { scenarios, isWanted, touched }: Contest,
  evidence: Evidence,
  pace: Pace,
): Stage | undefined {
  const references = [...scenarios.keys()].filter((side) => evidence.isReady(side))
  const sides = unique([...scenarios].flat(2))
  const ready = sides.filter((side) => evidence.isReady(side))
  const poolOf = (side: Side) => [...(evidence.reach(side)?.pool ?? [])].filter(isWanted)
  const reaching = new Map<string, Side[]>()
  for (const side of references) for (const id of poolOf(side)) remember(reaching, id, () => []).push(side)
  const mutants = sortBy(reaching, ([id]) => id)
  const mutate = (count: number, sidesFor: (reference: Side, id: string) => readonly Side[]) =>
    mutants
      .slice(0, count)
      .flatMap(([id, some]) => jobsFor(evidence, id, unique(some.flatMap((side) => sidesFor(side, id)))))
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
    ...helpings.flatMap((count): [string, () => Job[]][] => [
      ['reference', () => (pace.phase === 'open' ? mutate(count, (reference) => [reference]) : [])],
      ['predictions', () => mutate(count, challengers)],
    ]),
    ['audit', audit],
  ])
}
