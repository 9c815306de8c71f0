import { type Scenario, stepsOf, thenLinesOf } from '../../model/scenario.js'
import { detectsEdits, isByCheck, killOf, tally } from '../evidence/kills.js'
import { alterations, triedWith } from '../steps/stated.js'
import { Trials } from '../steps/trials.js'
import { wordingOf } from '../steps/wording.js'
import { tryAnswers } from '../steps/wrong-answers.js'
import { type Alteration, alterationOf } from './alteration.js'
import { blindSpotOf } from './blind-spots.js'
import type { Comparison, SelectedScenario } from './comparison.js'
import { type Loss, lossesOf } from './losses.js'

/** Whether a passing scenario checks anything, by what it does when it runs. */
export type Hollowness =
  | { kind: 'sound'; evidence: string }
  /** More of its pool must be tried first. */
  | { kind: 'untried' }
  /** It takes a run on altered values to tell. */
  | { kind: 'unaltered'; alteration: Alteration }
  /** It fails on any change to the text of the source, so its kills prove nothing. */
  | { kind: 'detects' }
  /**
   * Its checks caught `had` faults, and catch none now. `losses` are those that it no longer kills
   * at all.
   */
  | { kind: 'gutted'; had: number; losses: Loss[] }
  /** Its Then steps used to hold a check, and no fault makes them fail. */
  | { kind: 'unchecked' }
  /**
   * It has no reference, and no check of its own catches a fault. It fails the gate only with a
   * second witness.
   */
  | { kind: 'new'; witness: string | undefined }

const sound = (evidence: string): Hollowness => ({ kind: 'sound', evidence })

/**
 * A check that catches a value fixed at load names it, or reads it through code that does. So that
 * value is near.
 */
export const nearestForCheck = 50

function triedEnough(
  { tally, recall }: SelectedScenario,
  measured: Scenario,
  { evidence }: Comparison,
): boolean {
  const far = new Set(evidence.reach(measured)?.atLoad.slice(nearestForCheck))
  return [...tally.untried, ...(recall?.open ?? [])].every((id) => far.has(id))
}

/** For a scenario that is measured. */
export function hollownessOf(one: SelectedScenario, comparison: Comparison): Hollowness {
  const measured = one.measured as Scenario
  if (detectsEdits(comparison.evidence, measured)) return { kind: 'detects' }
  return one.reference
    ? againstReference(one, measured, one.reference, comparison)
    : byItself(one, measured, comparison)
}

function againstReference(
  one: SelectedScenario,
  measured: Scenario,
  reference: Scenario,
  comparison: Comparison,
): Hollowness {
  const { evidence, change } = comparison
  const outsideSetUp = (scenario: Scenario) => (id: string) =>
    killOf(evidence, scenario, id)?.step?.kind !== 'given'
  const inThen = (scenario: Scenario) => (id: string) =>
    killOf(evidence, scenario, id)?.step?.kind === 'then'
  if (one.tally.killedByAssertion.some(outsideSetUp(measured)))
    return sound('an assertion of its own catches a fault')

  const before = tally(evidence, reference)
  const hadAssertions = before.killedByAssertion.filter(outsideSetUp(reference))
  const had = hadAssertions.length > 0 ? hadAssertions : before.killed.filter(inThen(reference))
  const lost = new Set(one.recall?.lost)
  const losses = lossesOf(
    one,
    had.filter((id) => lost.has(id)),
    comparison,
  )
  // The text is only a hint: it lets a sample settle what would otherwise take the whole pool.
  const lostItsCheck = change.hasCheck(reference) && !change.hasCheck(measured)
  const sampleSuffices = lostItsCheck && losses.length > 0
  if (!triedEnough(one, measured, comparison) && !sampleSuffices) return { kind: 'untried' }

  const keepsThenKills = had.some(inThen(measured))
  if (losses.length > 0) {
    const gutted: Hollowness = { kind: 'gutted', had: had.length, losses }
    if (!keepsThenKills) return gutted
    if (hadAssertions.length === 0) return sound('its Then steps still catch faults')
    // Its check may have moved into a library that signals with errors.
    return byAlteredValues(one, measured, comparison, { ignored: gutted, none: gutted })
  }
  if (lostItsCheck && !one.tally.killed.some(inThen(measured))) {
    const unchecked: Hollowness = { kind: 'unchecked' }
    return byAlteredValues(one, measured, comparison, { ignored: unchecked, none: unchecked })
  }
  // Where the reference ran on its own source, the kills that mattered may lie in code that is
  // gone.
  const { byId } = evidence.catalogueOf('head')
  return had.every((id) => byId.has(id))
    ? sound('it catches all that its checks did')
    : byItself(one, measured, comparison)
}

function byItself(one: SelectedScenario, measured: Scenario, comparison: Comparison): Hollowness {
  const { evidence, change } = comparison
  const kills = one.tally.killed.map((id) => killOf(evidence, measured, id))
  const hasThen = stepsOf(measured).some(({ kind }) => kind === 'then')
  if (kills.some((kill) => isByCheck(kill) || (!hasThen && kill?.cause === 'assertion')))
    return sound('a check of its own catches a fault')
  if (!triedEnough(one, measured, comparison)) return { kind: 'untried' }

  const hollowBecause = (witness?: string): Hollowness => ({ kind: 'new', witness })
  const byText = hollowBecause(
    change.hasCheck(measured) ? undefined : 'its Then steps hold no check',
  )
  // Few faults make something appear from nowhere, so a check that it is absent can be sound and
  // catch none.
  const checksAbsence = (line: number) =>
    wordingOf(measured, line).denies && change.thenStep(measured, line).checks !== 'nothing'
  if (kills.length > 0 && thenLinesOf(measured).some(checksAbsence)) return byText
  const failsInThen = kills.some((kill) => kill?.step?.kind === 'then')
  // Its Then steps may check source that has no mutants: a file that cannot be read, or functions
  // with empty bodies.
  const reach = evidence.reach(measured)
  const hasNoFaults = reach !== undefined && reach.points.size > 0 && reach.pool.size === 0
  const readsSystem = thenLinesOf(measured).some(
    (line) => change.thenStep(measured, line).readsSystem,
  )
  // Where faults are few, what a step reads can have none. Wrong values then decide.
  const mayLackFaults = hasNoFaults || (change.hasFewFaults && readsSystem)
  const thenNeverFails = hasThen && !failsInThen
  if (thenNeverFails && !mayLackFaults && !blindSpotOf(measured, comparison)?.total)
    return change.hasCheck(measured)
      ? hollowBecause('no fault makes any of its Then steps fail')
      : byText
  const trials = new Trials(measured, evidence)
  const checksOnlyExistence = (line: number) => {
    const step = change.thenStep(measured, line)
    if (step.checks !== 'existence' || !wordingOf(measured, line).equates) return false
    // The comparison may lie in a helper, whose result is all that the step tests.
    const stated = step.values.find(({ use, place }) => use !== 'unused' && place !== 'inner')
    if (!stated) return true
    const farValues = alterations(line, step, stated, ['far-up', 'far-down'])
    return triedWith(trials, farValues).reaction !== 'caught'
  }
  if (thenLinesOf(measured).some(checksOnlyExistence) && !trials.isWaiting)
    return hollowBecause('a Then step says that two things are equal, and does not compare them')
  const watched = thenLinesOf(measured).filter((line) => change.thenStep(measured, line).hasAnswers)
  const answers = watched.map((line) => tryAnswers(trials, line).kind)
  if (trials.isWaiting)
    return { kind: 'unaltered', alteration: { result: 'unrun', jobs: trials.jobs } }
  if (answers.includes('ignored') && !answers.includes('noticed'))
    return hollowBecause('it also passes on wrong answers')
  return byAlteredValues(one, measured, comparison, {
    ignored: hollowBecause('it still passes when its expected values are altered'),
    none: byText,
    noticed: hollowBecause(),
  })
}

interface Outcomes {
  /** It passes on other values. */
  ignored: Hollowness
  /** It states no value, or another one does not bind. */
  none: Hollowness
  noticed?: Hollowness
}

function byAlteredValues(
  one: SelectedScenario,
  measured: Scenario,
  comparison: Comparison,
  of: Outcomes,
): Hollowness {
  const alteration = alterationOf(one, measured, comparison)
  if (alteration.result === 'unrun') return { kind: 'unaltered', alteration }
  return of[alteration.result] ?? sound('it fails when its expected values are altered')
}
