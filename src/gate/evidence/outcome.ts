import type { Observation } from '../../model/observation.js'
import type { Outcome } from '../../model/report.js'
import type { Side } from '../../model/scenario.js'
import { shortened } from '../../model/wording.js'
import type { Evidence } from './evidence.js'
import { failedStep } from './kills.js'

const outcomes: Record<Observation['status'], Outcome> = {
  passed: 'pass',
  failed: 'assertion_failure',
  skipped: 'execution_failure',
  timeout: 'execution_failure',
  looped: 'execution_failure',
  unbound: 'binding_failure',
  unloadable: 'compilation_failure',
  harness: 'infrastructure_excluded',
}

/** Null for a scenario that was not run, or whose runs say nothing of it. */
export function outcomeOf(evidence: Evidence, side: Side | undefined): Outcome | null {
  if (!side) return null
  const standing = evidence.standing(side)
  if (standing.state === 'unsettled' || standing.state === 'flaky') return null
  if (standing.state === 'ready' || standing.state === 'dependent') return 'pass'
  // A hook that fails leaves no step result to go by.
  return standing.run.status === 'failed' && !failedStep(side, standing.run)
    ? 'execution_failure'
    : outcomes[standing.run.status]
}

/** What went wrong in an unmutated run, as a clause. */
export function describeFailure(side: Side, run: Observation): string {
  const step = failedStep(side, run)
  const where = step ? `"${step.keyword} ${step.text}"` : 'a hook'
  const message = run.failure?.message ? `: ${shortened(run.failure.message, 400)}` : ''
  if (run.status === 'skipped') return 'it is skipped'
  if (run.status === 'unbound') return `${where} is undefined, ambiguous or pending`
  if (run.status === 'unloadable') return `the suite does not build or load${message}`
  if (run.status === 'harness') return `the runner broke down${message}`
  return run.status === 'failed' ? `${where} fails${message}` : `it times out${message}`
}

export const raiseLimit = 'raise the budget, or max-mutants if it is set'

/** Mending or deleting a scenario that could not be relied on is honest work. */
export function isUnreliable(evidence: Evidence, side: Side): boolean {
  return ['flaky', 'dependent'].includes(evidence.standing(side).state)
}

/** Why a scenario's kills could not be measured, with the remedy. Null if they could, or if it simply fails. */
export function whyUnmeasured(evidence: Evidence, side: Side): string | null {
  const standing = evidence.standing(side)
  switch (standing.state) {
    case 'unsettled':
      return 'the budget ended before it ran; raise the budget'
    case 'flaky':
      return `it passes only some of the time (${describeFailure(side, standing.run)}); mend that, or if workers share a port or a database, set jobs to 1`
    case 'dependent':
      return `it passes in its suite but not alone (${describeFailure(side, standing.run)}); give it its own set-up`
    case 'harness':
      return `${describeFailure(side, standing.run)}; run it again`
    case 'failing':
      return null
    case 'ready': {
      const run = evidence.unmutated(side).find(({ status }) => status !== 'passed')
      if (!run || evidence.mutantsOf(side).size > 0 || evidence.reach(side)) return null
      return `it fails on instrumented source (${describeFailure(side, run)}); leave the files whose text it depends on out of source`
    }
  }
}
