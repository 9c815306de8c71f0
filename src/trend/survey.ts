import type { Comparison } from '../gate/comparison/comparison.js'
import type { Wanted } from '../gate/jobs/wanted.js'
import { everything, type Share } from '../gate/plan/share.js'
import { loosenessOf } from '../gate/steps/looseness.js'
import { changePhrase, proofOf } from '../gate/steps/proof.js'
import { Trials } from '../gate/steps/trials.js'
import { uncaughtChanges } from '../gate/steps/uncaught.js'
import { groupBy } from '../model/collections.js'
import type { Proof } from '../model/report.js'
import { type Scenario, stepAt, thenLinesOf } from '../model/scenario.js'
import type { LooseCheck } from '../model/trend.js'

/**
 * How weak the suite is by itself, with no earlier record to go by. It is whole once it asks for no
 * job.
 */
export interface Survey {
  looseChecks: LooseCheck[]
  /** The ids of the scenarios that use one. */
  looseScenarios: Set<string>
  /** Mutants that no scenario kills, though they change an answer that a Then step reads. */
  visible: string[]
  jobs: Wanted[]
}

/** A definition is tried through this many scenarios. */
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
  const loose = [...groupBy(uses, (use) => JSON.stringify(definitionOf(use))).values()].flatMap(
    (some) => {
      const place = definitionOf(some[0] as Use)
      const proof = place && looseProof(some.slice(0, mostTried), comparison, jobs)
      return proof ? [{ check: { file: place.file, line: place.line, proof }, some }] : []
    },
  )
  const sights = uncaughtChanges(comparison, share)
  return {
    looseChecks: loose.map(({ check }) => check),
    looseScenarios: new Set(loose.flatMap(({ some }) => some.map(({ scenario }) => scenario.id))),
    visible: [...sights.seen.keys()],
    jobs: [...jobs, ...sights.jobs],
  }
}

/** A definition is loose if it is so in each of these uses. */
function looseProof(
  uses: readonly Use[],
  { evidence, change }: Comparison,
  jobs: Wanted[],
): string | undefined {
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
