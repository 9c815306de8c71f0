import { groupBy } from '../../model/collections.js'
import type { Policy } from '../../model/policy.js'
import type { Comparison } from '../comparison/comparison.js'
import { type ChangedPart, changedParts, type Obligation } from './obligations.js'
import { breaches } from './reasons.js'
import type { Assessed } from './status.js'
import { type Statement, sampled } from './status.js'

/**
 * The findings that fail the gate whatever else is run. A threshold is not one, since more measures
 * may mend it.
 */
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
 * Once the gate is sure to fail, it waits only for what could show the author another thing to
 * mend. So each changed part is tried until it has a failure of its own, and more work on that part
 * is extra.
 */
export function afterFailure(
  assessed: readonly Assessed[],
  comparison: Comparison,
  policy: Policy,
): Assessed[] {
  const failures = confirmedFailures(assessed, policy)
  if (failures.length === 0) return [...assessed]
  const parts = comparison.once(changedParts)
  const uses = groupBy(
    parts.flatMap((part) => part.scenarios.map((id) => ({ id, part }))),
    ({ id }) => id,
  )
  const partsOf = (id = '') => (uses.get(id) ?? []).map(({ part }) => part)
  const weak = failures.filter(({ reason }) => breaches[reason].level.rule !== 'failing-scenario')
  const blamed = new Set(
    weak.flatMap((failure) => partToBlame(failure, partsOf(failure.about?.id))),
  )
  const failing = new Set(failures.map(({ about }) => about?.id))
  const areBlamed = (some: readonly ChangedPart[]) =>
    some.length > 0 && some.every((part) => blamed.has(part))
  const isAnswered = (id: string) =>
    areBlamed(partsOf(id)) || (failing.has(id) && partsOf(id).length === 0)

  const isExtra = ({ obligation, status }: Assessed): boolean => {
    switch (obligation.kind) {
      case 'compared':
        return blamed.has(obligation.part)
      case 'shared code loses nothing':
        return areBlamed(parts.filter(({ definition }) => !definition))
      case 'changed source is tried':
        return !obligation.gated && status.jobs.every(({ mutant }) => mutant)
      case 'fast mode agrees':
        return areBlamed(parts) && status.jobs.every(({ purpose }) => purpose === 'audit')
      case 'measures are taken':
        return !obligation.gated
      default:
        return 'scenario' in obligation
          ? isAnswered(obligation.scenario)
          : obligation.kind === 'leaves nothing behind'
    }
  }
  return assessed.map((one) => {
    if (!isExtra(one)) return one
    if (one.status.state !== 'open') return { ...one, isExtra: true }
    const leftOut = one.status.jobs.length > 0 && mayBeLeftOut[one.obligation.kind]
    return leftOut ? { ...one, status: sampled(leftOut, one.status.jobs), isExtra: true } : one
  })
}

/** What only a pass needs. */
const mayBeLeftOut: Partial<Record<Obligation['kind'], string>> = {
  compared: 'some mutants of the changed scenarios',
  'fast mode agrees': 'the audit of fast mode',
  'keeps its kills': 'whether the suite still catches the faults that a failing scenario has lost',
}

/** A step that other steps can run is several parts, and one mending answers for them all. */
function partToBlame({ place }: Statement, parts: readonly ChangedPart[]): readonly ChangedPart[] {
  const at = `${place?.file}:${place?.line}`
  return parts.length === 1
    ? parts
    : parts.filter(({ definition, step }) => (definition ?? step) === at)
}
