import type { Observation } from '../../model/observation.js'
import type { Outcome } from '../../model/report.js'
import type { Scenario } from '../../model/scenario.js'
import { shortened } from '../../model/wording.js'
import type { Evidence } from './evidence.js'
import { failedStep } from './kills.js'

/** A failure begins with its cause, where the output of a build or a server ends with it. */
function gistOf(status: Observation['status'], message: string): string {
  if (status !== 'unloadable') return shortened(message, 400)
  const characters = [...shortened(message, Number.POSITIVE_INFINITY)]
  if (characters.length > 600) characters.splice(200, characters.length - 600, ' … ')
  return characters.join('')
}

const outcomes: Record<Observation['status'], Outcome> = {
  passed: 'pass',
  failed: 'assertion_failure',
  skipped: 'execution_failure',
  timeout: 'execution_failure',
  looped: 'execution_failure',
  pending: 'binding_failure',
  unbound: 'binding_failure',
  unloadable: 'compilation_failure',
  harness: 'infrastructure_excluded',
}

/** Null for a scenario that was not run, or whose runs say nothing of it. */
export function outcomeOf(evidence: Evidence, scenario: Scenario | undefined): Outcome | null {
  if (!scenario) return null
  const baseline = evidence.baseline(scenario)
  if (baseline.state === 'unsettled' || baseline.state === 'flaky') return null
  if (baseline.state === 'ready' || baseline.state === 'dependent') return 'pass'
  // A hook that fails leaves no step result to go by.
  return baseline.run.status === 'failed' && !failedStep(scenario, baseline.run)
    ? 'execution_failure'
    : outcomes[baseline.run.status]
}

/** What went wrong in an unmutated run, as a clause. */
export function describeFailure(scenario: Scenario, run: Observation): string {
  const step = failedStep(scenario, run)
  const where = step ? `"${step.keyword} ${step.text}"` : 'a hook'
  const message = run.failure?.message ? `: ${gistOf(run.status, run.failure.message)}` : ''
  if (run.status === 'skipped') return 'it is skipped'
  if (run.status === 'pending') return `${where} is pending`
  if (run.status === 'unbound') return `${where} is undefined or ambiguous`
  if (run.status === 'unloadable') return `the suite does not build or load${message}`
  if (run.status === 'harness') return `the runner broke down${message}`
  return run.status === 'failed' ? `${where} fails${message}` : `it times out${message}`
}

/**
 * Why a scenario's kills could not be measured, with the remedy. Null if they could, or if it
 * simply fails.
 */
export function whyUnmeasured(evidence: Evidence, scenario: Scenario): string | null {
  const baseline = evidence.baseline(scenario)
  switch (baseline.state) {
    case 'unsettled':
      return 'a limit ended the work before it ran; raise the budget'
    case 'flaky':
      return (
        `it passes only some of the time (${describeFailure(scenario, baseline.run)}); ` +
        'mend that'
      )
    case 'dependent':
      return (
        'it passes in a run of its suite, but neither alone nor after the scenarios before ' +
        `it (${describeFailure(scenario, baseline.run)}); give it its own set-up`
      )
    case 'harness':
      return `${describeFailure(scenario, baseline.run)}; run it again`
    case 'failing':
      return null
    case 'ready':
      return evidence.mutantsOf(scenario).size > 0 ? null : whyUntraced(evidence, scenario)
  }
}

/**
 * For a scenario that passes: why no run of it could be traced, with the remedy. Null if one could.
 */
export function whyUntraced(evidence: Evidence, scenario: Scenario): string | null {
  const run = evidence.unmutated(scenario).find(({ status }) => status !== 'passed')
  if (!run || evidence.reach(scenario)) return null
  return (
    `it fails on instrumented source (${describeFailure(scenario, run)}); ` +
    'leave the files whose text it depends on out of source'
  )
}
