import { groupBy } from '../../model/collections.js'
import { stepsOf } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import type { Comparison, SelectedScenario } from '../comparison.js'
import { changesSharedCode } from '../selection.js'
import { blindSpotOf } from '../unparsed.js'
import { type Draft, draft } from './draft.js'

/** A new name or place takes no check away. */
function keepsItsSteps({ head, base, changedSteps, gherkinChanged }: SelectedScenario): boolean {
  if (!head || !base || !gherkinChanged || changedSteps.size > 0) return false
  return stepsOf(head).length >= stepsOf(base).length
}

/** No kill can be lost in a file that has no mutants, so a weaker check of it would pass unseen. */
export function unparsedFindings(comparison: Comparison): Draft[] {
  const blind = comparison.selected.flatMap((one) => {
    const scenario = one.reference ?? one.measured
    const spot = scenario && one.change !== 'unchanged' && !one.suppressed && blindSpotOf(scenario, comparison)
    if (!spot) return []
    const mild = !spot.total || !one.reference || (keepsItsSteps(one) && !changesSharedCode(comparison.change))
    return [{ id: one.id, files: spot.files, mild }]
  })
  return [...groupBy(blind, ({ files, mild }) => `${files[0]?.file} ${mild}`)].flatMap(([topic, [first, ...rest]]) => {
    const [source, ...others] = first?.files ?? []
    if (!first || !source) return []
    const { file, line, cause } = source
    const who = rest.length > 0 ? `The scenario and ${counted(rest.length, 'other')}` : 'The scenario'
    const more = others.length > 0 ? ` The same goes for ${counted(others.length, 'more file')}.` : ''
    const loss = first.mild
      ? 'A weak check of that file would go unnoticed'
      : 'Nothing shows that it still checks what it did'
    const message = `${who} changed, and may test ${file}, which has no mutants: ${cause}.${more} ${loss}. Mend line ${line}, or leave the file out of source.`
    return [
      draft('inconclusive', `blind ${topic}`, message, {
        scenario: first.id,
        location: { file, line },
        mild: first.mild,
      }),
    ]
  })
}
