import { isKill, type Observation } from '../../model/observation.js'

/** How often each mode must repeat itself before their disagreement is more than chance. */
export const disagreementRuns = 3

function hasNoVerdict({ status }: Observation): boolean {
  return status === 'unloadable' || status === 'harness'
}

/** What one or more runs of a pair amount to. */
export function verdictOf(runs: readonly Observation[]): 'killed' | 'survived' | 'dropped' {
  if (runs.every(isKill)) return 'killed'
  return runs.some((run) => isKill(run) || hasNoVerdict(run)) ? 'dropped' : 'survived'
}

export function varies(runs: readonly Observation[]): boolean {
  return runs.some(isKill) && !runs.every(isKill) && !runs.some(hasNoVerdict)
}

/** The fast runs and the plain ones. */
export function byMode(runs: readonly Observation[]): [Observation[], Observation[]] {
  return [runs.filter(({ way }) => way !== 'plain'), runs.filter(({ way }) => way === 'plain')]
}

/** Each mode has been steady for `least` runs, and only one of them kills. */
export function modesDisagree(runs: readonly Observation[], least = 1): boolean {
  return varies(runs) && byMode(runs).every((some) => some.length >= least && !varies(some))
}
