// A scenario that the change does not touch, and that fails. Whose fault it is shows on the base's
// own source.
import type { ScenarioChange } from '../../model/change.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { withPrerequisites } from '../evidence/versions.js'

/** The scenario with its old steps on its old source. */
export function beforeChange({ base }: ScenarioChange, evidence: Evidence): Scenario | undefined {
  return base && withPrerequisites(evidence, base.own ?? base)
}

/** It has run, and has not passed in any way that was tried so far. */
export function hasOnlyFailed(scenario: Scenario | undefined, evidence: Evidence): boolean {
  if (!scenario || evidence.baseline(scenario).state === 'dependent') return false
  const runs = evidence.unmutated(scenario)
  return runs.length > 0 && runs.every(({ status }) => status !== 'passed')
}

/** The same, with a run in plain mode among them, so that fast mode is not to blame. */
export function failsPlainly(scenario: Scenario | undefined, evidence: Evidence): boolean {
  return (
    hasOnlyFailed(scenario, evidence) &&
    evidence.unmutated(scenario as Scenario).some(({ way }) => way === 'plain')
  )
}

export function isBroken(scenario: Scenario | undefined, evidence: Evidence): boolean {
  return (
    scenario !== undefined && ['failing', 'harness'].includes(evidence.baseline(scenario).state)
  )
}

/** What has been seen of it so far leaves the change to blame for a failure. */
export function mayHaveBroken(one: ScenarioChange, evidence: Evidence): boolean {
  const before = beforeChange(one, evidence)
  return isBroken(one.head, evidence)
    ? !isBroken(before, evidence)
    : hasOnlyFailed(one.head, evidence) && !failsPlainly(before, evidence)
}

/** It fails at head, and has not been seen to pass before the change. */
export function mayBeOldFailure(one: ScenarioChange, evidence: Evidence): boolean {
  const before = beforeChange(one, evidence)
  if (!before || !failsPlainly(one.head, evidence)) return false
  return evidence.unmutated(before).length === 0 || hasOnlyFailed(before, evidence)
}
