import type { Side } from '../model/scenario.js'
import { killOf, tally } from './kills.js'
import { whereItRuns } from './selection.js'
import type { Case, Loss, Situation } from './situation.js'

/** The case against a scenario that passes and has no assertion kill, or has kept only those of its Given steps. */
export type Hollowness =
  /** It had assertion kills. `losses` are those of them that it no longer kills at all. */
  | { kind: 'gutted'; had: number; losses: Loss[] }
  /** It fails on any change to the text of the source, so its kills prove nothing. */
  | { kind: 'detects' }
  /** Its Then steps used to hold a check. */
  | { kind: 'unchecked' }
  /** It is new. `witness` is the second one, and `needsTrial` says that altering its values could still give one. */
  | { kind: 'new'; witness: string | undefined; needsTrial: boolean }

export function hollownessOf(one: Case, situation: Situation): Hollowness | undefined {
  const { evidence, study } = situation
  const { measured, reference } = one
  if (!measured || one.suppressed || one.onlyFails) return undefined
  if (evidence.trial(measured, 'touched')?.status === 'failed') return { kind: 'detects' }
  // An assertion that guards the set-up is no stand-in for those that checked the result.
  const afterSetUp = (side: Side) =>
    tally(evidence, side).killedByAssertion.filter((id) => killOf(evidence, side, id)?.step?.kind !== 'given')
  const guardsOnly = one.tally.killedByAssertion.length > 0
  if (guardsOnly && (!reference || afterSetUp(measured).length > 0)) return undefined

  // Without a check in its steps, a scenario need not try its whole pool to show that it asserts nothing.
  const unchecked = !study.hasCheck(measured)
  const triedAll = one.tally.untried.length === 0 && (evidence.reach(measured) !== undefined || one.recall?.open === 0)
  const tried = triedAll || one.tried
  if (reference) {
    const had = guardsOnly ? afterSetUp(reference) : tally(evidence, reference).killedByAssertion
    const lost = new Set(one.recall?.lost)
    const losses = had
      .filter((id) => lost.has(id) && !study.suppressed.has(id))
      .map((id) => ({ case: one, reference, id }))
    if (losses.length > 0) return triedAll || unchecked ? { kind: 'gutted', had: had.length, losses } : undefined
    if (guardsOnly) return undefined
    if (unchecked && study.hasCheck(reference)) {
      // A check can move into a library that signals with errors. Only the whole pool can show that, so a sample fails.
      const stillCaught = triedAll && had.length > 0 && had.every((id) => one.tally.killed.includes(id))
      return !stillCaught && tried ? { kind: 'unchecked' } : undefined
    }
    // On the head's source the comparison has been made in full. On its own, the kills that mattered may lie in changed functions.
    const elsewhere = had.some((id) => !evidence.catalogueOf('head').byId.has(id))
    if (!elsewhere) return undefined
  } else if (
    !one.direct ||
    (one.base && evidence.standing(whereItRuns(evidence, one.base) as Side).state === 'unsettled')
  )
    return undefined

  if (unchecked && tried) return { kind: 'new', witness: 'its Then steps hold no check', needsTrial: false }
  if (!triedAll) return undefined
  const hasThen = measured.scenario.rows.some(({ steps }) => steps.some(({ kind }) => kind === 'then'))
  if (hasThen && !one.tally.killed.some((id) => killOf(evidence, measured, id)?.step?.kind === 'then')) {
    return { kind: 'new', witness: 'no fault makes any of its Then steps fail', needsTrial: false }
  }
  const trial = evidence.trial(measured, 'altered')
  const witness = trial?.status === 'passed' ? 'it still passes when its expected values are altered' : undefined
  return { kind: 'new', witness, needsTrial: !trial && study.altered(measured) !== undefined }
}
