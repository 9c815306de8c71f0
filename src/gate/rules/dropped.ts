import { groupBy } from '../../model/collections.js'
import { counted } from '../../model/wording.js'
import type { Comparison } from '../comparison.js'
import { type Draft, draftFor, faultsOf, keyOf } from './draft.js'

/** Pairs with no verdict on one side, each of which could hide a lost kill. */
export function droppedFindings(comparison: Comparison): Draft[] {
  return [...droppedAtHead(comparison), ...droppedByReference(comparison)]
}

function droppedAtHead(comparison: Comparison): Draft[] {
  const uncaught = comparison.droppedKills().filter(({ id }) => !comparison.isCaught(id))
  return [...groupBy(uncaught, (loss) => loss.case)].map(([one, losses]) =>
    draftFor(
      one,
      'inconclusive',
      `${counted(losses.length, 'fault')} that the scenario caught before got no verdict at head: the result varies, or the suite no longer loads with the fault. Replay it to see which.`,
      { ...faultsOf(losses, comparison), key: keyOf('inconclusive', `dropped ${one.head?.name}`) },
    ),
  )
}

function droppedByReference(comparison: Comparison): Draft[] {
  const { selected, evidence, change } = comparison
  return selected.flatMap((one) => {
    const { reference, tally, suppressed } = one
    if (!reference || suppressed) return []
    const brokeDown = (id: string) => evidence.runs(reference, id).some(({ status }) => status === 'harness')
    const mutants = tally.survived.filter(
      (id) => brokeDown(id) && !change.suppressed.has(id) && !comparison.isCaught(id),
    )
    const message = `The scenario misses ${counted(mutants.length, 'fault')} on which the reference's runner broke down, so a kill may have been lost. Run it again.`
    return mutants.length > 0 ? [draftFor(one, 'inconclusive', message, { mutants })] : []
  })
}
