import { isCompared } from '../awaiting.js'
import type { Case, Situation } from '../comparison.js'
import { describeFailure, raiseLimit } from '../evidence/outcome.js'
import { type Draft, draft } from './draft.js'

/** A suite in which nothing passes is a broken set-up, under which any change would. `said` are the other findings. */
export function brokenSuiteFindings({ nonePasses, untraced, suite, evidence }: Situation, said: Draft[]): Draft[] {
  if (!nonePasses || untraced.length > 0) return []
  const explained = new Set(said.flatMap(({ scenario, mild }) => (mild ? [] : [scenario])))
  const failures = suite.flatMap((side) => {
    const standing = evidence.standing(side)
    return 'run' in standing && !explained.has(side.scenario.id) ? [{ side, run: standing.run }] : []
  })
  const shown = failures.find(({ run }) => run.status !== 'skipped') ?? failures[0]
  if (!shown) return []
  const message = `No scenario passes, so nothing could be compared. Give the suite what it lacks with setup, env, network or scenario-timeout. In ${shown.side.scenario.id}, ${describeFailure(shown.side, shown.run)}`
  return [draft('inconclusive', 'nothing passes', message)]
}

/** For a sample that no other finding stops. `gatesPatch` says that a survivor on a changed line could fail it. */
export function emptySampleFindings(situation: Situation, gatesPatch: boolean): Draft[] {
  const finding = (before: string) => [
    draft('inconclusive', 'empty sample', `A limit ended the work before ${before}: ${raiseLimit}.`),
  ]
  const { cases, evidence, study } = situation
  if (!cases.some(isCompared)) {
    if (cases.some((one) => mayHaveLost(one, situation)))
      return finding('any fault that the reference catches had been tried at head')
    if (situation.nonePasses) return finding('any scenario had passed')
  }
  if (!gatesPatch) return []
  const patch = [...study.patch].filter((id) => !study.suppressed.has(id))
  const isDecided = (id: string) =>
    situation.isCaught(id) ||
    (situation.catchOf(id) === 'none' &&
      situation.reaching(id).some((side) => evidence.verdict(side, id) === 'survived'))
  return !patch.some(isDecided) && patch.some((id) => situation.catchOf(id) === 'unknown')
    ? finding('any mutant on a changed line had a verdict')
    : []
}

/** A mutant that some scenario kills at head is no uncaught loss, whatever the reference makes of it. */
function mayHaveLost({ reference, recall, suppressed }: Case, situation: Situation): boolean {
  if (!reference || !recall || recall.open === 0 || suppressed) return false
  const { evidence } = situation
  const { byId } = evidence.catalogueOf('head')
  return [...evidence.mutantsOf(reference)].some(
    (id) => byId.has(id) && !situation.isCaught(id) && ['untried', 'killed'].includes(evidence.verdict(reference, id)),
  )
}
