import { type Scenario, stepsOf } from '../model/scenario.js'
import { awaitsBase } from './awaiting.js'
import type { Comparison, Loss, SelectedScenario } from './comparison.js'
import { checkingKills, detectsEdits, killOf, tally } from './evidence/kills.js'
import { blindSpotOf } from './unparsed.js'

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

export function hollownessOf(one: SelectedScenario, comparison: Comparison): Hollowness | undefined {
  const { evidence } = comparison
  const { measured, reference, tally: kills } = one
  if (!measured || one.suppressed || one.onlyFails) return undefined
  if (detectsEdits(evidence, measured)) return { kind: 'detects' }
  if (!one.tried && kills.dropped.length > 0) return undefined
  if (kills.killedByAssertion.length > 0 && (!reference || checkingKills(evidence, measured, kills).length > 0))
    return undefined
  if (reference) return againstReference(one, measured, reference, comparison)
  return one.direct && !awaitsBase(one, evidence) ? byItself(one, measured, comparison) : undefined
}

/** An untraced scenario has no pool of its own, and goes by the reference's. */
function triedAll({ tally, recall }: SelectedScenario, measured: Scenario, { evidence }: Comparison): boolean {
  return tally.untried.length === 0 && (evidence.reach(measured) !== undefined || recall?.open === 0)
}

function againstReference(
  one: SelectedScenario,
  measured: Scenario,
  reference: Scenario,
  comparison: Comparison,
): Hollowness | undefined {
  const { evidence, change } = comparison
  const isWhole = triedAll(one, measured, comparison)
  // Without a check in its steps, a scenario need not try its whole pool to show that it asserts nothing.
  const unchecked = !change.hasCheck(measured)
  const guardsOnly = one.tally.killedByAssertion.length > 0
  const before = tally(evidence, reference)
  const had = guardsOnly ? checkingKills(evidence, reference, before) : before.killedByAssertion
  const lost = new Set(one.recall?.lost)
  const losses = had
    .filter((id) => lost.has(id) && !change.suppressed.has(id))
    .map((id) => ({ case: one, reference, id }))
  if (losses.length > 0) return isWhole || unchecked ? { kind: 'gutted', had: had.length, losses } : undefined
  if (guardsOnly) return undefined
  if (unchecked && change.hasCheck(reference)) {
    // A check can move into a library that signals with errors. Only the whole pool can show that, so a sample fails.
    const stillCaught = isWhole && had.length > 0 && had.every((id) => one.tally.killed.includes(id))
    return !stillCaught && (isWhole || one.tried) ? { kind: 'unchecked' } : undefined
  }
  // On the head's source the comparison has been made in full. On its own, the kills that mattered may lie in changed functions.
  const { byId } = evidence.catalogueOf('head')
  return had.every((id) => byId.has(id)) ? undefined : byItself(one, measured, comparison)
}

function byItself(one: SelectedScenario, measured: Scenario, comparison: Comparison): Hollowness | undefined {
  const { evidence, change } = comparison
  const isWhole = triedAll(one, measured, comparison)
  const witnessed = (witness: string): Hollowness => ({ kind: 'new', witness, needsTrial: false })
  if (!change.hasCheck(measured) && (isWhole || one.tried)) return witnessed('its Then steps hold no check')
  if (!isWhole) return undefined
  const hasThen = stepsOf(measured).some(({ kind }) => kind === 'then')
  const failsInThen = one.tally.killed.some((id) => killOf(evidence, measured, id)?.step?.kind === 'then')
  // Its Then steps may check source that has no mutants.
  if (hasThen && !failsInThen && !blindSpotOf(measured, comparison)?.total)
    return witnessed('no fault makes any of its Then steps fail')
  const trial = evidence.trial(measured, 'altered')
  if (trial?.status === 'passed') return witnessed('it still passes when its expected values are altered')
  return { kind: 'new', witness: undefined, needsTrial: !trial && change.altered(measured) !== undefined }
}
