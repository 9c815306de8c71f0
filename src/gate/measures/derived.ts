import { sum } from '../../model/collections.js'
import type { ScenarioReport, Summary } from '../../model/report.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { visibleSurvivors } from '../steps/visible.js'

/** An added scenario against its derived reference: its kills and its visible survivors. */
export function derivedOf(one: SelectedScenario, comparison: Comparison): Pick<ScenarioReport, 'derived'> {
  if (one.change !== 'added' || !one.measured) return {}
  const changes = comparison.once(visibleSurvivors).get(one)
  const visible = [...(changes?.seen.keys() ?? [])]
  const { killed, untried } = one.tally
  const reference = killed.length + visible.length
  const isWhole = changes?.unknown.length === 0 && untried.length === 0 && reference > 0
  const killComplete = visible.length > 0 ? false : isWhole ? true : null
  return { derived: { recall: isWhole ? killed.length / reference : null, killComplete, visible } }
}

/** Over the added scenarios that were measured in full. */
export function derivedTotals(scenarios: readonly ScenarioReport[]): Pick<Summary, 'derived'> {
  const all = scenarios.flatMap(({ derived }) => derived ?? [])
  const whole = all.filter(({ recall }) => recall !== null)
  if (all.length === 0) return {}
  const measured = whole.length
  const killComplete = measured > 0 ? whole.filter((one) => one.killComplete).length : null
  const recall = measured > 0 ? sum(whole.map((one) => one.recall ?? 0)) / measured : null
  return { derived: { added: all.length, measured, killComplete, recall } }
}
