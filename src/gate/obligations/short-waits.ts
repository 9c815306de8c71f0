import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { changesSharedCode } from '../comparison/selection.js'
import { killOf } from '../evidence/kills.js'
import { fullWaitJobs } from '../jobs/audit.js'
import { type Wanted, wanted } from '../jobs/wanted.js'

/**
 * The head's kill came after a wait that was cut, in a step that may now wait longer than it did.
 * With its own time-out, such a step could let the fault through.
 */
export function restsOnShortWait(
  { measured, changedSteps }: SelectedScenario,
  id: string,
  { evidence, change }: Comparison,
): boolean {
  if (!measured || !evidence.runs(measured, id).at(-1)?.hurried) return false
  const line = killOf(evidence, measured, id)?.step?.line ?? 0
  return changedSteps.has(line) || changesSharedCode(change)
}

/**
 * The full wait for such kills, where they are what settles a mutant. A kill that the reference
 * lacks gets it first, since a busy page can cause one.
 */
export function shortWaitJobs(one: SelectedScenario, comparison: Comparison): Wanted[] {
  const { evidence } = comparison
  const { measured, reference, tally } = one
  if (!measured || !reference) return []
  const isGained = (id: string) =>
    evidence.verdict(reference, id) === 'survived' && evidence.runs(reference, id).length > 0
  const settles = (id: string) => {
    const caught = comparison.catchOf(id)
    return typeof caught !== 'string' && caught.by === measured
  }
  const relied = tally.killed.filter(
    (id) => restsOnShortWait(one, id, comparison) && !isGained(id) && settles(id),
  )
  const purpose = one.selection === 'direct' ? 'changed scenarios' : 'affected scenarios'
  return [
    ...wanted(purpose, fullWaitJobs(evidence, measured, tally.killed.filter(isGained))),
    ...wanted(purpose, fullWaitJobs(evidence, measured, relied), { worth: 0.01 }),
  ]
}
