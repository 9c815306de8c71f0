import { remember, sortBy } from '../../model/collections.js'
import { operators } from '../../model/mutant.js'
import type { Scenario } from '../../model/scenario.js'
import { killOf } from '../evidence/kills.js'
import { varies } from '../evidence/runs.js'
import type { Comparison, SelectedScenario } from './comparison.js'

/** A kill of the reference that the head's scenario lacks. */
export interface Loss {
  one: SelectedScenario
  reference: Scenario
  id: string
}

/** How often each side must agree with itself before the gate fails on a lost kill. */
export const confirmations = 5
/**
 * The same for a scenario whose results have been seen to vary, where five in a row can be luck.
 */
export const confirmationsWhenRandom = 12

/** The scenario's losses of these mutants, less what is suppressed, with the most telling first. */
export function lossesOf(
  one: SelectedScenario,
  ids: readonly string[],
  { evidence, change }: Comparison,
): Loss[] {
  const { reference, measured } = one
  if (!reference || one.suppressed) return []
  const { byId } = evidence.catalogueOf('head')
  const sorted = sortBy(
    ids.filter((id) => !change.suppressed.has(id)),
    (id) =>
      ['assertion', 'error', 'timeout'].indexOf(killOf(evidence, reference, id)?.cause ?? 'error'),
    (id) => killOf(evidence, reference, id)?.step?.kind !== 'then',
    // A slip of one token is the likeliest fault in real code, and the easiest to read.
    (id) =>
      operators.indexOf(byId.get(id)?.operator ?? 'SwapArguments') >
      operators.indexOf('ArithmeticOperator'),
    (id) => evidence.wayFor(reference, id) !== 'warm',
    // Code that is still reached shows a weaker check, which is the clearer story.
    (id) => !(measured && evidence.reach(measured)?.pool.has(id)),
  )
  return sorted.map((id) => ({ one, reference, id }))
}

/** The lost kills of each selected scenario. Ask through `Comparison.once`. */
export function lostKills(comparison: Comparison): Map<SelectedScenario, Loss[]> {
  return new Map(
    comparison.selected.map((one) => [one, lossesOf(one, one.recall?.lost ?? [], comparison)]),
  )
}

export function allLosses(comparison: Comparison): Loss[] {
  return [...comparison.once(lostKills).values()].flat()
}

function randomness({ evidence }: Comparison): (scenario: Scenario) => boolean {
  const known = new Map<Scenario, boolean>()
  return (scenario) =>
    remember(known, scenario, () =>
      [...evidence.mutantsOf(scenario)].some((id) => varies(evidence.runs(scenario, id))),
    )
}

/** The scenarios whose runs show the loss. A deleted one needs none. */
export function witnessesOf({ reference, one }: Loss): Scenario[] {
  return one.measured ? [reference, one.measured] : [reference]
}

export function runsToConfirm(loss: Loss, comparison: Comparison): number {
  // Another shard may see the scenario's results vary.
  const mayVary = comparison.isPartial || witnessesOf(loss).some(comparison.once(randomness))
  return mayVary ? confirmationsWhenRandom : confirmations
}

export function isConfirmed(loss: Loss, comparison: Comparison): boolean {
  return witnessesOf(loss).every((scenario) => {
    const runs = comparison.evidence.runs(scenario, loss.id)
    return runs.length >= runsToConfirm(loss, comparison) && runs.some(({ way }) => way === 'plain')
  })
}
