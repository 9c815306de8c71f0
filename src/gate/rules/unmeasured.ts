import { type Scenario, stepsOf } from '../../model/scenario.js'
import { awaitsBase, awaitsEvidence } from '../awaiting.js'
import type { Comparison, SelectedScenario } from '../comparison.js'
import type { Evidence } from '../evidence/evidence.js'
import { describeFailure, isUnreliable, raiseLimit, whyUnmeasured } from '../evidence/outcome.js'
import { whereItRuns } from '../selection.js'
import { type Draft, draftFor, whatChanged } from './draft.js'

/** Single scenarios of which too little is known. */
export function unmeasuredFindings(comparison: Comparison, sample: boolean): Draft[] {
  return [...directlyChanged(comparison, sample), ...affected(comparison), ...failingOnBothSides(comparison)]
}

/** Why the head's scenario gave no verdict on any mutant, with the remedy. */
export function whyNoVerdict({ head, tried, tally }: SelectedScenario, evidence: Evidence): string | null {
  const why = head ? whyUnmeasured(evidence, head) : null
  if (why || tried || tally.untried.length > 0 || tally.dropped.length === 0) return why
  return 'none of its mutants got a verdict; replay one to see whether the suite builds and loads with it'
}

function changedDefinitionsOf({ head, changedDefinitions }: SelectedScenario): string[] {
  return (head ? stepsOf(head) : [])
    .filter((_, index) => changedDefinitions.has(index))
    .map(({ definition }) => JSON.stringify(definition))
}

function directlyChanged({ selected, evidence }: Comparison, sample: boolean): Draft[] {
  const direct = selected.filter((one) => one.direct)
  const unfinished = new Set(sample ? direct.filter((one) => awaitsEvidence(one, evidence)) : [])
  const judged = new Set(
    direct.filter((one) => one.recall && one.tried && !unfinished.has(one)).flatMap(changedDefinitionsOf),
  )

  return direct.flatMap((one) => {
    if (one.suppressed) return []
    const trusted = one.reference ?? whereItRuns(evidence, one.base)
    const cutShort = `a limit ended the work before it tried a mutant${trusted && one.head ? ' on both sides' : ''}; ${raiseLimit}`
    const why = whyNoVerdict(one, evidence) ?? (unfinished.has(one) ? cutShort : null)
    if (why) {
      const definitions = changedDefinitionsOf(one)
      // Its changed steps have been judged all the same, through other scenarios.
      const mild = !one.gherkinChanged && definitions.length > 0 && definitions.every((key) => judged.has(key))
      const went = one.change === 'unchanged' ? 'went' : 'changed and went'
      return [draftFor(one, 'inconclusive', `The scenario ${went} unmeasured: ${why}.`, { mild })]
    }
    const whyNotAtBase = trusted && !trusted.tree.startsWith('pinned') && whyUnmeasured(evidence, trusted)
    if (!whyNotAtBase) return []
    const message = `The scenario changed, and there is nothing to compare it with. At base, ${whyNotAtBase}.`
    return [draftFor(one, 'inconclusive', message, { mild: isUnreliable(evidence, trusted) })]
  })
}

/** A change to a helper, a hook or source can take a scenario out of the comparison as surely as a change to its steps. */
function affected({ selected, evidence }: Comparison): Draft[] {
  return selected.flatMap((one) => {
    const { head } = one
    if (one.direct || one.suppressed || !head) return []
    const failure = evidence.failure(head)
    if (failure && awaitsBase(one, evidence)) {
      const message = `The scenario does not pass, and the budget ended before it ran at base. Mend it, or raise the budget: ${describeFailure(head, failure)}`
      // Most that are skipped always were.
      return [draftFor(one, 'inconclusive', message, { mild: failure.status === 'skipped' })]
    }
    const { state } = evidence.baseline(head)
    if (!one.reference || !['dependent', 'flaky', 'harness'].includes(state)) return []
    const message = `${whatChanged(one)} The scenario went unmeasured: ${whyUnmeasured(evidence, head)}.`
    // It may have been just as flaky at base, and lucky.
    return [draftFor(one, 'inconclusive', message, { mild: state === 'flaky' })]
  })
}

/** One such scenario is work in progress. A whole suite of them has one finding of its own. */
function failingOnBothSides(comparison: Comparison): Draft[] {
  const { selected, evidence } = comparison
  if (comparison.nonePasses && comparison.untraced.length === 0) return []
  return selected.flatMap((one) => {
    const [run, atBase] = [one.head, whereItRuns(evidence, one.base)].map((scenario) => evidence.failure(scenario))
    if (!one.direct || one.suppressed || !run || !atBase || [run.status, atBase.status].includes('skipped')) return []
    const message = `The scenario changed and went unmeasured, since it passes neither at base nor now: ${describeFailure(one.head as Scenario, run)}`
    // The time-out is the pull request's to set.
    const isSlow = run.status === 'timeout'
    return [draftFor(one, 'inconclusive', isSlow ? `${message}. Raise scenario-timeout.` : message, { mild: !isSlow })]
  })
}
