import type { Place, Proof } from '../../model/report.js'
import type { SelectedScenario } from '../comparison/comparison.js'
import type { Loss } from '../comparison/losses.js'
import type { Wanted } from '../jobs/wanted.js'
import type { Obligation } from './obligations.js'
import type { breaches, exemptions, obstacles, ReasonName, remarks } from './reasons.js'

/** A reason, with the facts that its sentence needs. */
export interface Statement<Name extends ReasonName = ReasonName> {
  reason: Name
  about?: SelectedScenario | undefined
  detail?: string
  losses?: readonly Loss[]
  mutants?: string[]
  example?: Loss | undefined
  place?: Place
  proof?: Proof
  /** The id of the replaced value with which `replay` shows it. */
  substitution?: string
  /** What tells it from other findings of its kind in a later run, if that is not its scenario. */
  topic?: string
}

export type Remark = Statement<keyof typeof remarks>
type Facts = Omit<Statement, 'reason'>

/** What the log says of one obligation. */
export type Status = (
  | { state: 'met'; evidence: string }
  | ({ state: 'broken' } & Statement<keyof typeof breaches>)
  | ({ state: 'exempt' } & Statement<keyof typeof exemptions>)
  | ({ state: 'open' } & Statement<keyof typeof obstacles>)
) & {
  /** What would settle it, or add to its evidence. For an open one this is empty if nothing can. */
  jobs: readonly Wanted[]
  remarks: readonly Remark[]
}

export interface Assessed {
  obligation: Obligation
  status: Status
  /** The verdict does not wait for its jobs. */
  isExtra?: boolean
}

export function met(evidence: string): Status {
  return { state: 'met', evidence, jobs: [], remarks: [] }
}

export function broken(
  reason: keyof typeof breaches,
  facts: Facts,
  jobs: readonly Wanted[] = [],
): Status {
  return { state: 'broken', reason, ...facts, jobs, remarks: [] }
}

export function exempt(reason: Exclude<keyof typeof exemptions, 'sample'>, facts: Facts): Status {
  return { state: 'exempt', reason, ...facts, jobs: [], remarks: [] }
}

/**
 * Work that a pass does not wait for once the budget ends, since other obligations hold the minimum
 * of evidence.
 */
export function sampled(leftOut: string, jobs: readonly Wanted[]): Status {
  return { state: 'exempt', reason: 'sample', detail: leftOut, jobs, remarks: [] }
}

export function open(
  reason: keyof typeof obstacles,
  facts: Facts = {},
  jobs: readonly Wanted[] = [],
): Status {
  return { state: 'open', reason, ...facts, jobs, remarks: [] }
}

export function withRemarks(status: Status, more: readonly Remark[]): Status {
  return { ...status, remarks: [...status.remarks, ...more] }
}
