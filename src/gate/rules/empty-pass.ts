import { isCompared } from '../awaiting.js'
import type { Comparison, SelectedScenario } from '../comparison.js'
import { describeFailure, raiseLimit } from '../evidence/outcome.js'
import { type Draft, draft } from './draft.js'

/** A suite in which nothing passes is a broken set-up, under which any change would. `said` are the other findings. */
export function brokenSuiteFindings({ nonePasses, untraced, suite, evidence }: Comparison, said: Draft[]): Draft[] {
  if (!nonePasses || untraced.length > 0) return []
  const explained = new Set(said.flatMap(({ scenario, mild }) => (mild ? [] : [scenario])))
  const failures = suite.flatMap((scenario) => {
    const baseline = evidence.baseline(scenario)
    return 'run' in baseline && !explained.has(scenario.id) ? [{ scenario, run: baseline.run }] : []
  })
  const shown = failures.find(({ run }) => run.status !== 'skipped') ?? failures[0]
  if (!shown) return []
  const message = `No scenario passes, so nothing could be compared. Give the suite what it lacks with setup, env, network or scenario-timeout. In ${shown.scenario.id}, ${describeFailure(shown.scenario, shown.run)}`
  return [draft('inconclusive', 'nothing passes', message)]
}

/** For a sample that no other finding stops. `gatesPatch` says that a survivor on a changed line could fail it. */
export function emptySampleFindings(comparison: Comparison, gatesPatch: boolean): Draft[] {
  const finding = (before: string) => [
    draft('inconclusive', 'empty sample', `A limit ended the work before ${before}: ${raiseLimit}.`),
  ]
  const { selected, evidence, change } = comparison
  if (!selected.some(isCompared)) {
    if (selected.some((one) => mayHaveLost(one, comparison)))
      return finding('any fault that the reference catches had been tried at head')
    if (comparison.nonePasses) return finding('any scenario had passed')
  }
  if (!gatesPatch) return []
  const patch = [...change.patch].filter((id) => !change.suppressed.has(id))
  const isDecided = (id: string) =>
    comparison.isCaught(id) ||
    (comparison.catchOf(id) === 'none' &&
      comparison.reaching(id).some((scenario) => evidence.verdict(scenario, id) === 'survived'))
  return !patch.some(isDecided) && patch.some((id) => comparison.catchOf(id) === 'unknown')
    ? finding('any mutant on a changed line had a verdict')
    : []
}

/** A mutant that some scenario kills at head is no uncaught loss, whatever the reference makes of it. */
function mayHaveLost({ reference, recall, suppressed }: SelectedScenario, comparison: Comparison): boolean {
  if (!reference || !recall || recall.open === 0 || suppressed) return false
  const { evidence } = comparison
  const { byId } = evidence.catalogueOf('head')
  return [...evidence.mutantsOf(reference)].some(
    (id) => byId.has(id) && !comparison.isCaught(id) && ['untried', 'killed'].includes(evidence.verdict(reference, id)),
  )
}
