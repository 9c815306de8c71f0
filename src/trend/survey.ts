import type { Comparison } from '../gate/comparison/comparison.js'
import type { Wanted } from '../gate/jobs/wanted.js'
import { everything, type Share } from '../gate/plan/share.js'
import { loosenessOf } from '../gate/steps/looseness.js'
import { changePhrase, proofOf } from '../gate/steps/proof.js'
import { Trials } from '../gate/steps/trials.js'
import { changesBy, checkedAmong, watchedAnswers } from '../gate/steps/visible.js'
import { groupBy, remember, sortBy } from '../model/collections.js'
import type { Proof } from '../model/report.js'
import { type Scenario, stepAt, thenLinesOf } from '../model/scenario.js'
import type { LooseCheck } from '../model/trend.js'

/** How weak the suite is by itself, with no earlier record to go by. It is whole once it asks for no job. */
export interface Survey {
  looseChecks: LooseCheck[]
  /** The ids of the scenarios that use one. */
  looseScenarios: Set<string>
  /** Mutants that no scenario kills, though they change an answer that a Then step reads. */
  visible: string[]
  jobs: Wanted[]
}

/** A definition or a survivor is tried through this many scenarios. */
const mostTried = 3

interface Use {
  scenario: Scenario
  line: number
}

export function surveyOf(comparison: Comparison, share: Share = everything): Survey {
  const jobs: Wanted[] = []
  const uses = comparison.selected.flatMap(({ measured: scenario, suppressed, suppressedSteps }) =>
    (scenario && !suppressed ? thenLinesOf(scenario) : [])
      .filter((line) => !suppressedSteps?.includes(line))
      .map((line): Use => ({ scenario: scenario as Scenario, line })),
  )
  const definitionOf = ({ scenario, line }: Use) => stepAt(scenario, line).definition
  const loose = [...groupBy(uses, (use) => JSON.stringify(definitionOf(use))).values()].flatMap((some) => {
    const place = definitionOf(some[0] as Use)
    const proof = place && looseProof(some.slice(0, mostTried), comparison, jobs)
    return proof ? [{ check: { file: place.file, line: place.line, proof }, some }] : []
  })
  return {
    looseChecks: loose.map(({ check }) => check),
    looseScenarios: new Set(loose.flatMap(({ some }) => some.map(({ scenario }) => scenario.id))),
    visible: visibleIn(comparison, share, jobs),
    jobs,
  }
}

/** A definition is loose if it is so in each of these uses. */
function looseProof(uses: readonly Use[], { evidence, change }: Comparison, jobs: Wanted[]): string | undefined {
  const proofs: Proof[] = []
  for (const { scenario, line } of uses) {
    const [trials, step] = [new Trials(scenario, evidence), change.thenStep(scenario, line)]
    const verdict = loosenessOf(trials, line, step)
    if (!trials.isWaiting && verdict.kind === 'loose') trials.repeat(verdict.ignored, 2, false)
    jobs.push(...trials.jobs)
    if (trials.isWaiting || verdict.kind !== 'loose') return undefined
    proofs.push(proofOf(trials, step, verdict.ignored) as Proof)
  }
  return proofs.map((proof) => `"${proof.step}" also passes ${changePhrase(proof)}`)[0]
}

function visibleIn(comparison: Comparison, share: Share, jobs: Wanted[]): string[] {
  const { evidence, change, selected } = comparison
  const { mutants, points } = evidence.catalogueOf('head')
  const killed = new Set(selected.flatMap(({ tally }) => tally.killed))
  const readers = selected.flatMap(({ measured }) =>
    measured && thenLinesOf(measured).some((line) => change.thenStep(measured, line).hasAnswers) ? [measured] : [],
  )
  const usual = new Map<Scenario, ReturnType<typeof checkedAmong>>()
  const checkedBy = (scenario: Scenario) =>
    remember(usual, scenario, () => {
      const watched = watchedAnswers(scenario, comparison)
      jobs.push(...watched.jobs)
      return watched.jobs.length > 0 ? [] : checkedAmong(watched.usual ?? [])
    })
  const shows = (scenario: Scenario, id: string) => {
    if (!share.hasPair(scenario, id) || evidence.runs(scenario, id).length === 0) return false
    if (checkedBy(scenario).length === 0) return false
    const changes = changesBy(evidence, scenario, [id], checkedBy(scenario))
    jobs.push(...changes.jobs)
    return changes.seen.has(id)
  }
  const survivors = mutants.filter(({ id }) => !killed.has(id) && !change.suppressed.has(id))
  return survivors.flatMap(({ id, point }) => {
    const entry = points.get(point ?? 0)?.routine.entry ?? 0
    const reaching = readers.filter((scenario) => evidence.reach(scenario)?.pool.has(id))
    const nearest = sortBy(reaching, (scenario) => !evidence.reach(scenario)?.calls.has(entry))
    // A new process for each try would cost more than the rest of the night.
    const tried = nearest.slice(0, mostTried).filter((one, at) => at === 0 || evidence.wayFor(one, id) === 'warm')
    return tried.filter((scenario) => shows(scenario, id)).length > 0 ? [id] : []
  })
}
