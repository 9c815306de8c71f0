import { groupBy, sum } from '../../model/collections.js'
import type { Policy } from '../../model/policy.js'
import type { Comparison } from '../comparison/comparison.js'
import { type ChangedPart, changedParts } from './obligations.js'
import { breaches } from './reasons.js'
import type { Assessed } from './status.js'
import { type Statement, sampled } from './status.js'

/** A failing scenario's other losses are worth this long a run of the rest of the suite. */
const longestSearchMs = 30_000

/** The findings that fail the gate whatever else is run. A threshold is not one, since more measures may mend it. */
export function confirmedFailures(
  assessed: readonly Assessed[],
  { rules }: Policy,
): Statement<keyof typeof breaches>[] {
  return assessed.flatMap(({ obligation, status }) =>
    status.state === 'broken' &&
    obligation.kind !== 'reaches threshold' &&
    rules[breaches[status.reason].level.rule] === 'fail'
      ? [status]
      : [],
  )
}

/**
 * Once the gate is sure to fail, it waits only for what could show the author another thing to mend. So each changed
 * part is tried until it has a failure of its own, and more work on that part is extra.
 */
export function afterFailure(assessed: readonly Assessed[], comparison: Comparison, policy: Policy): Assessed[] {
  const failures = confirmedFailures(assessed, policy)
  if (failures.length === 0) return [...assessed]
  const parts = comparison.once(changedParts)
  const uses = groupBy(
    parts.flatMap((part) => part.scenarios.map((id) => ({ id, part }))),
    ({ id }) => id,
  )
  const partsOf = (id = '') => (uses.get(id) ?? []).map(({ part }) => part)
  const weak = failures.filter(({ reason }) => breaches[reason].level.rule !== 'failing-scenario')
  const blamed = new Set(weak.flatMap((failure) => partToBlame(failure, partsOf(failure.about?.id))))
  const failing = new Set(failures.map(({ about }) => about?.id))
  const areBlamed = (some: readonly ChangedPart[]) => some.length > 0 && some.every((part) => blamed.has(part))
  const isAnswered = (id: string) => areBlamed(partsOf(id)) || (failing.has(id) && partsOf(id).length === 0)

  const isExtra = ({ obligation, status }: Assessed): boolean => {
    if ('scenario' in obligation) return isAnswered(obligation.scenario)
    if (obligation.kind === 'shared code loses nothing') return areBlamed(parts.filter(({ definition }) => !definition))
    if (obligation.kind === 'changed source is tried')
      return !obligation.gated && status.jobs.every(({ mutant }) => mutant)
    return (
      obligation.kind === 'leaves nothing behind' || (obligation.kind === 'measures are taken' && !obligation.gated)
    )
  }
  const isSlow = restOfSuiteMs(comparison) > longestSearchMs
  return assessed.map((one) => {
    const { status } = one
    if (!isExtra(one)) return one
    if (status.state !== 'open') return { ...one, isExtra: true }
    if (status.reason !== 'loss-unsettled' || !isSlow || one.obligation.kind !== 'keeps its kills') return one
    const leftOut = 'whether other scenarios catch the faults that a failing one has lost'
    return { ...one, status: sampled(leftOut, status.jobs), isExtra: true }
  })
}

function partToBlame({ place }: Statement, parts: readonly ChangedPart[]): readonly ChangedPart[] {
  return parts.length === 1 ? parts : parts.filter(({ definition }) => definition === `${place?.file}:${place?.line}`)
}

function restOfSuiteMs({ suite, untraced, evidence }: Comparison): number {
  const costs = suite.flatMap((scenario) => evidence.unmutated(scenario).at(-1)?.ms ?? [])
  return (untraced.length * sum(costs)) / Math.max(1, costs.length)
}
