import type { Evidence } from '../../gate/evidence/evidence.js'
import { detectsEdits } from '../../gate/evidence/kills.js'
import type { Scenario } from '../../model/scenario.js'

/**
 * Whether a prediction checks the form of the source, as its text or its bytecode, and so fails on
 * every mutant. The traced source has another form and does the same, as the reference shows by
 * passing on it.
 */
export function readsSource(
  evidence: Evidence,
  prediction: Scenario,
  reference: Scenario,
): boolean {
  if (detectsEdits(evidence, prediction)) return true
  const failsWhenTraced = evidence
    .unmutated(prediction)
    .some(({ way, failure }) => way === 'fresh' && failure?.asserted)
  return failsWhenTraced && !evidence.reach(prediction) && evidence.reach(reference) !== undefined
}
