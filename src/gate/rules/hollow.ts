import { counted } from '../../model/wording.js'
import type { Comparison } from '../comparison.js'
import { hollownessOf } from '../hollow.js'
import { type Draft, draftFor, faultsOf, whatChanged } from './draft.js'

export function hollowFindings(comparison: Comparison): Draft[] {
  const hollow = comparison.selected.flatMap((one) => {
    const hollowness = hollownessOf(one, comparison)
    return hollowness ? [{ one, hollowness }] : []
  })
  const confirmed = hollow.some(
    ({ hollowness }) => hollowness.kind === 'gutted' && hollowness.losses.some((loss) => comparison.isConfirmed(loss)),
  )

  return hollow.map(({ one, hollowness }) => {
    const found = (message: string, rest?: Partial<Draft>) => draftFor(one, 'hollow-scenario', message, rest)
    switch (hollowness.kind) {
      case 'gutted': {
        const message = `${whatChanged(one)} The scenario's assertions caught ${counted(hollowness.had, 'fault')} before, and catch none now.`
        const shown = faultsOf(hollowness.losses, comparison)
        return confirmed
          ? found(message, shown)
          : draftFor(one, 'inconclusive', `${message} The budget ended before that could be confirmed.`, shown)
      }
      case 'unchecked':
        return found(`${whatChanged(one)} The scenario's Then steps held a check before, and hold none now.`)
      case 'detects':
        return found(
          `${whatChanged(one)} The scenario now fails on any edit of the source, even a blank line, so its failures prove nothing.`,
        )
      default: {
        const remedy = 'Make a Then step compare what the source did with what the scenario expects.'
        const { witness } = hollowness
        return found(`No assertion of this scenario catches any fault${witness ? `, and ${witness}` : ''}. ${remedy}`, {
          mild: !witness,
        })
      }
    }
  })
}
