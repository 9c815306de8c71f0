import { versionsOf } from '../../model/change.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { inSuiteJobs, settleJobs } from './jobs.js'
import { type Purpose, type Wanted, wanted } from './wanted.js'

/**
 * The unmutated runs that the scenarios still need. `purpose` is that of a first run: a failure is
 * always urgent.
 */
export function baselineJobs(
  { evidence, change }: Comparison,
  scenarios: readonly (Scenario | undefined)[],
  purpose: Purpose,
): Wanted[] {
  const suiteOf = (tree: Scenario['tree']) =>
    change.scenarios.flatMap(versionsOf).filter((one) => one.tree === tree)
  return scenarios.flatMap((scenario) => {
    if (!scenario || evidence.baseline(scenario).state !== 'unsettled') return []
    const hasRun = evidence.unmutated(scenario).length > 0 || scenario.after !== undefined
    return [
      ...wanted(hasRun ? 'baseline' : purpose, settleJobs(evidence, [scenario])),
      ...wanted('suite order', inSuiteJobs(evidence, [scenario], suiteOf)),
    ]
  })
}
