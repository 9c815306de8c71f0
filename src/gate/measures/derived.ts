import { isChecked } from '../../model/answers.js'
import { sum } from '../../model/collections.js'
import type { ScenarioReport, Summary } from '../../model/report.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { hasLooseCheck } from '../obligations/checks-what-it-states.js'
import { type Usual, usualAnswers } from '../steps/answers.js'
import { visibleSurvivors } from '../steps/visible.js'

const isCheckedObject = ({ answer }: Usual) => isChecked(answer) && answer.type === 'object'

/** An added scenario against its derived reference: its kills and its visible survivors. */
export function derivedOf(
  one: SelectedScenario,
  comparison: Comparison,
): Pick<ScenarioReport, 'derived'> {
  if (one.change !== 'added' || !one.measured) return {}
  const changes = comparison.once(visibleSurvivors).get(one)
  const visible = [...(changes?.seen.keys() ?? [])]
  const { killed, untried } = one.tally
  const reference = killed.length + visible.length
  // Each value fixed at load needs a new process, so the recall of a large project does not wait
  // for them all.
  const atLoad = new Set(comparison.evidence.reach(one.measured)?.atLoad)
  const isMeasured =
    changes?.unknown.length === 0 && untried.every((id) => atLoad.has(id)) && reference > 0
  // No fault shows in an object, so only the check itself can tell that some go unnoticed.
  const readsObject = () =>
    usualAnswers(comparison.evidence, one.measured as Scenario)?.some(isCheckedObject)
  const isBlind = hasLooseCheck(one, comparison) && readsObject()
  const missesFaults = visible.length > 0 || isBlind
  const killComplete = missesFaults ? false : isMeasured || null
  return {
    derived: { recall: isMeasured ? killed.length / reference : null, killComplete, visible },
  }
}

/** Over the added scenarios that were measured. */
export function derivedTotals(scenarios: readonly ScenarioReport[]): Pick<Summary, 'derived'> {
  const all = scenarios.flatMap(({ derived }) => derived ?? [])
  const whole = all.filter(({ recall }) => recall !== null)
  if (all.length === 0) return {}
  const measured = whole.length
  const killComplete = measured > 0 ? whole.filter((one) => one.killComplete).length : null
  const recall = measured > 0 ? sum(whole.map((one) => one.recall ?? 0)) / measured : null
  return { derived: { added: all.length, measured, killComplete, recall } }
}
