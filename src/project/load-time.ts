import type { Trace } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import type { Tree } from './tree.js'

/** The ids of the mutants that act while the suite loads, and that the scenario may depend on. */
export function loadTimeMutantsOf(
  _scenario: Scenario,
  _tree: Tree,
  _trace: Pick<Trace, 'points' | 'loading'>,
): string[] {
  return []
}
