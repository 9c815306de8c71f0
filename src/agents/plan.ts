import type { Evidence } from '../gate/evidence/evidence.js'
import { killOf } from '../gate/evidence/kills.js'
import { auditJobs, disagreementJobs } from '../gate/jobs/audit.js'
import { jobsFor, retraceJobs, settleJobs } from '../gate/jobs/jobs.js'
import type { Pace } from '../gate/plan/rounds.js'
import { firstStage, type Stage } from '../gate/plan/stages.js'
import type { ThenStep } from '../model/answers.js'
import { remember, sortBy, sum, unique } from '../model/collections.js'
import type { Files } from '../model/file.js'
import type { Job } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import { tryLooseness } from './scoring/looseness.js'
import { readsSource } from './scoring/reads-source.js'

const pairsPerAuditedScenario = 4000
/**
 * The predictions catch up after this many mutants, so that a spent budget leaves scores. Each time
 * costs a build.
 */
const helpings = [64, 256, 1024, 4096, Number.POSITIVE_INFINITY]

export interface Contest {
  /** The scenario with the project's own steps, and with each prediction's. */
  scenarios: ReadonlyMap<Scenario, readonly Scenario[]>
  /** Of each prediction, by line. */
  thenSteps: ReadonlyMap<Scenario, ReadonlyMap<number, ThenStep>>
  isWanted(mutant: string): boolean
  touched(): Files
}

/**
 * The mutants of a run under `max-mutants`. Ids are hashes, so the lowest are a fair sample, and
 * the same for every model.
 */
export function drawMutants(
  evidence: Evidence,
  scenarios: readonly Scenario[],
  most: number | undefined,
): Contest['isWanted'] {
  if (most === undefined) return () => true
  const reached = unique(
    scenarios.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])]),
  )
  const drawn = new Set(reached.sort().slice(0, most))
  return (id) => drawn.has(id)
}

/** The next work of `evaluate`. A prediction tries only what the reference kills. */
export function planEvaluation(
  { scenarios, thenSteps, isWanted, touched }: Contest,
  evidence: Evidence,
  pace: Pace,
): Stage | undefined {
  const references = [...scenarios.keys()].filter((scenario) => evidence.isReady(scenario))
  const everyOne = unique([...scenarios].flat(2))
  const ready = everyOne.filter((scenario) => evidence.isReady(scenario))
  const poolOf = (scenario: Scenario) =>
    [...(evidence.reach(scenario)?.pool ?? [])].filter(isWanted)
  const reaching = new Map<string, Scenario[]>()
  for (const scenario of references)
    for (const id of poolOf(scenario)) remember(reaching, id, () => []).push(scenario)
  const mutants = sortBy(reaching, ([id]) => id)
  const mutate = (
    count: number,
    sidesFor: (reference: Scenario, id: string) => readonly Scenario[],
  ) =>
    mutants
      .slice(0, count)
      .flatMap(([id, some]) =>
        jobsFor(evidence, id, unique(some.flatMap((scenario) => sidesFor(scenario, id)))),
      )
  const challengers = (reference: Scenario, id: string) =>
    evidence.verdict(reference, id) === 'killed' &&
    killOf(evidence, reference, id)?.cause !== 'timeout'
      ? (scenarios.get(reference) ?? []).filter(
          (scenario) => evidence.isReady(scenario) && !readsSource(evidence, scenario, reference),
        )
      : []
  // One that fails on instrumented source may fail on any edit, and so on every mutant.
  const trials = () =>
    ready
      .filter((scenario) => !evidence.reach(scenario) && !evidence.trial(scenario, 'touched'))
      .map(
        (scenario): Job => ({
          tree: scenario.tree,
          scenarios: [scenario],
          mutant: null,
          way: 'plain',
          trial: 'touched',
          files: touched(),
        }),
      )
  const audit = () =>
    unique(ready.map(({ tree }) => tree)).flatMap((tree) => {
      const some = ready.filter((scenario) => scenario.tree === tree)
      const pairs = sum(some.map((scenario) => poolOf(scenario).length))
      return auditJobs(evidence, some, Math.ceil(pairs / pairsPerAuditedScenario), () => [])
    })
  return firstStage([
    ['baseline', () => settleJobs(evidence, everyOne)],
    ['baseline', () => [...retraceJobs(evidence, ready), ...trials()]],
    ['audit', () => disagreementJobs(evidence, ready)],
    ...helpings.flatMap((count): [string, () => Job[]][] => [
      ['reference', () => (pace.closing ? [] : mutate(count, (reference) => [reference]))],
      ['predictions', () => mutate(count, challengers)],
    ]),
    ['audit', audit],
    [
      'Then steps',
      () =>
        ready.flatMap((one) => tryLooseness(one, thenSteps.get(one) ?? new Map(), evidence).jobs),
    ],
  ])
}
