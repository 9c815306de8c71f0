import { unique } from '../../model/collections.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from './evidence.js'

/** How many of the scenarios before it a dependent one is tried after, in turn. */
const chainLengths = [1, 8, Number.POSITIVE_INFINITY]

function mayPass(evidence: Evidence, scenario: Scenario): boolean {
  return ['ready', 'unsettled'].includes(evidence.baseline(scenario).state)
}

/**
 * The scenario, or if it passes only in its suite, the scenario after as few others as it needs.
 */
export function withPrerequisites(evidence: Evidence, scenario: Scenario): Scenario {
  if (evidence.baseline(scenario).state !== 'dependent') return scenario
  const before = Array.from({ length: scenario.order }, (_, order) => order)
  const lengths = unique(chainLengths.map((length) => Math.min(length, before.length))).filter(
    Boolean,
  )
  const chains = lengths.map((length) => evidence.after(scenario, before.slice(-length)))
  return chains.find((chain) => mayPass(evidence, chain)) ?? scenario
}

/**
 * The version of a scenario to measure. One of the reference runs on the head's source, or else on
 * its own.
 */
export function whereItRuns(
  evidence: Evidence,
  scenario: Scenario | undefined,
): Scenario | undefined {
  if (!scenario?.own || !evidence.failure(scenario))
    return scenario && withPrerequisites(evidence, scenario)
  const own = withPrerequisites(evidence, scenario.own)
  // It may have failed on the head's source only for want of the same scenarios.
  const chain = own.after && evidence.isReady(own) ? evidence.after(scenario, own.after) : undefined
  return chain && mayPass(evidence, chain) ? chain : own
}
