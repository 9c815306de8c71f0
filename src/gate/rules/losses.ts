import { groupBy } from '../../model/collections.js'
import { counted } from '../../model/wording.js'
import type { Comparison, Loss } from '../comparison.js'
import { excuseFor } from '../excuses.js'
import { type Draft, draftFor, faultsOf, whatChanged } from './draft.js'

/** `lost-kill` and `kill-incomplete`, and `inconclusive` where the budget ended between them. `said` are findings that a warning need not repeat. */
export function lossFindings(comparison: Comparison, said: readonly Draft[]): Draft[] {
  const { evidence } = comparison
  const losses = comparison.losses()
  const isUncaught = ({ id }: Loss) => comparison.catchOf(id) === 'none'
  const confirmed = losses.some(
    (loss) => isUncaught(loss) && !excuseFor(loss, evidence) && comparison.isConfirmed(loss),
  )
  const kindOf = (loss: Loss) => {
    if (comparison.isCaught(loss.id)) return 'caught'
    if (excuseFor(loss, evidence)) return 'excused'
    return isUncaught(loss) && confirmed ? 'uncaught' : 'open'
  }

  const isSaid = (loss: Loss) =>
    said.some(
      ({ rule, scenario, mutants }) =>
        rule === 'hollow-scenario' && scenario === loss.case.id && mutants.includes(loss.id),
    )
  const worthSaying = losses.filter((loss) => kindOf(loss) !== 'caught' || !isSaid(loss))

  return [...groupBy(worthSaying, (loss) => loss.case)].flatMap(([one, all]) =>
    [...groupBy(all, kindOf)].map(([kind, some]) => {
      const faults = counted(some.length, 'fault')
      const them = some.length === 1 ? 'it' : 'them'
      const lost = `${whatChanged(one)} It no longer catches ${faults}`
      const shown = faultsOf(some, comparison)
      if (kind === 'uncaught') {
        const loss = one.absent
          ? `It was the only one to catch ${faults}`
          : `The scenario no longer catches ${faults}, and no other catches ${them}`
        return draftFor(one, 'lost-kill', `${whatChanged(one)} ${loss}.`, shown)
      }
      if (kind === 'excused') {
        const message = `${lost} in code that is no longer reached: ${excuseFor(some[0] as Loss, evidence)}.`
        return draftFor(one, 'lost-kill', message, { ...shown, mild: true })
      }
      if (kind === 'caught') return draftFor(one, 'kill-incomplete', `${lost} that other scenarios still do.`, shown)
      const tried = comparison.suite.length - comparison.untraced.length
      const left = some.every(isUncaught)
        ? 'before that could be confirmed'
        : `before the other scenarios had all tried ${them} (${tried} of ${comparison.suite.length} had run)`
      return draftFor(
        one,
        'inconclusive',
        `${lost}. The budget ended ${left}. Restore the check, or raise the budget.`,
        shown,
      )
    }),
  )
}
