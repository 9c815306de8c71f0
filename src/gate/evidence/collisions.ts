import { isKill, type Observation } from '../../model/observation.js'

/** How often a run must pass alone before its failure is put down to another worker. */
const soloRuns = 2
/** With a mutant on, random test data can decide whether it crashes. */
const soloRunsWithMutant = 8

/**
 * A port that is taken makes a step crash. With a mutant on, a failed assertion is more likely the
 * mutant's doing.
 */
export function mayHaveCollided(run: Observation): boolean {
  if (!run.shared) return false
  if (run.mutant) return isKill(run) && !run.failure?.asserted
  // A process that is used again has a likelier cause of its own, which a new process rules out
  // first.
  return run.way !== 'warm' && (isKill(run) || run.status === 'unloadable')
}

function soloRunsLike({ way }: Observation, runs: readonly Observation[]): Observation[] {
  return runs.filter((run) => !run.shared && run.way === way)
}

/** Whether runs of one scenario, with one mutant or none, fail only while other workers run. */
export function showCollision(runs: readonly Observation[]): boolean {
  return runs.filter(mayHaveCollided).some((failed) => {
    const solo = soloRunsLike(failed, runs)
    return (
      solo.length >= (failed.mutant ? soloRunsWithMutant : soloRuns) &&
      solo.every(({ status }) => status === 'passed')
    )
  })
}

/** The failure to repeat with no other worker running, while it is not known whose fault it was. */
export function unexplainedFailure(runs: readonly Observation[]): Observation | undefined {
  if (runs.some(({ shared, status }) => !shared && status !== 'passed')) return undefined
  return runs.find((run) => mayHaveCollided(run) && run.status !== 'timeout')
}
