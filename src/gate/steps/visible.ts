import { type Answer, isChecked } from '../../model/answers.js'
import { remember } from '../../model/collections.js'
import type { Proof } from '../../model/report.js'
import type { Scenario } from '../../model/scenario.js'
import { thenLinesOf } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import type { Evidence } from '../evidence/evidence.js'
import { repeatJobs } from '../jobs/jobs.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import { differenceIn, type Usual, usualAnswers } from './answers.js'
import { answerProof } from './proof.js'
import { Trials } from './trials.js'

/** The survivors of one scenario that change an answer. */
export interface Changes {
  seen: Map<string, Proof>
  /**
   * Survivors of which it is not known, since they ran unwatched or have changed an answer only
   * once.
   */
  unknown: string[]
  jobs: Wanted[]
}

export type Counts = Parameters<typeof differenceIn>[2]

/**
 * Which of these survivors change a steady part of these answers, in the same way in each of two
 * runs.
 */
export function changesBy(
  evidence: Evidence,
  scenario: Scenario,
  ids: readonly string[],
  usual: readonly Usual[],
  counts?: Counts,
): Changes {
  const changes: Changes = { seen: new Map(), unknown: [], jobs: [] }
  const proofs = new Map<readonly Answer[], Proof | undefined>()
  const proofIn = (answers: readonly Answer[]) =>
    remember(proofs, answers, () => {
      for (const one of usual) {
        const difference = differenceIn(one, answers, counts)
        if (difference) return answerProof(scenario, one.answer, difference.from, difference.to)
      }
      return undefined
    })
  for (const id of ids) {
    const runs = evidence.runs(scenario, id)
    const found = runs.flatMap(({ answers }) => (answers ? [proofIn(answers)] : []))
    // One that needed no run changes nothing at all.
    if (runs.length === 0 || found.includes(undefined)) continue
    if (found.length >= 2) changes.seen.set(id, found[0] as Proof)
    else {
      changes.unknown.push(id)
      const again = runs.length < 4 ? repeatJobs(evidence, scenario, id, runs.length + 1) : []
      changes.jobs.push(...wanted('changed scenarios', again, { watch: true, worth: 2 }))
    }
  }
  return changes
}

/**
 * Asks for the runs that show an added scenario's usual answers. Undefined until then, and where it
 * has none.
 */
export function watchedAnswers(
  scenario: Scenario,
  { evidence, change }: Comparison,
): { usual?: Usual[]; jobs: Wanted[] } {
  const isWorthWatching = (line: number) =>
    change.thenStep(scenario, line).hasAnswers || change.addedFunctions.length > 0
  if (!thenLinesOf(scenario).some(isWorthWatching)) return { jobs: [] }
  const trials = new Trials(scenario, evidence)
  trials.watch(1)
  return { usual: usualAnswers(evidence, scenario), jobs: trials.jobs }
}

export function checkedAmong(usual: readonly Usual[]): Usual[] {
  return usual.filter(({ answer, steady }) => isChecked(answer) && steady.size > 0)
}

/**
 * Ask through `Comparison.once`. An added scenario is left out if no answer of its checks can be
 * watched.
 */
export function visibleSurvivors(comparison: Comparison): Map<SelectedScenario, Changes> {
  const entries = comparison.selected.flatMap((one): [SelectedScenario, Changes][] => {
    if (one.change !== 'added' || !one.measured) return []
    const { usual = [], jobs } = watchedAnswers(one.measured, comparison)
    if (jobs.length > 0) return [[one, { seen: new Map(), unknown: one.tally.survived, jobs }]]
    const checked = checkedAmong(usual)
    return checked.length > 0
      ? [[one, changesBy(comparison.evidence, one.measured, one.tally.survived, checked)]]
      : []
  })
  return new Map(entries)
}
