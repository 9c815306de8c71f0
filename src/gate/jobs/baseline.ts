import { versionsOf } from '../../model/change.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { mayBeOldFailure } from '../comparison/failures.js'
import { inSuiteJobs, settleJobs } from './jobs.js'
import { type Purpose, type Wanted, wanted } from './wanted.js'

/**
 * The unmutated runs that the scenarios still need. `purpose` is that of a first run. A failure is
 * urgent, unless it may be older than the change: its repeats would keep the rest from running.
 */
export function baselineJobs(
  comparison: Comparison,
  scenarios: readonly (Scenario | undefined)[],
  purpose: Purpose,
): Wanted[] {
  const { evidence, change } = comparison
  const suiteOf = (tree: Scenario['tree']) =>
    change.scenarios.flatMap(versionsOf).filter((one) => one.tree === tree)
  return scenarios.flatMap((scenario) => {
    if (!scenario || evidence.baseline(scenario).state !== 'unsettled') return []
    const hasRun = evidence.unmutated(scenario).length > 0 || scenario.after !== undefined
    const alone = settleJobs(evidence, [scenario])
    const inSuite = inSuiteJobs(evidence, [scenario], suiteOf)
    return comparison.once(oldFailures).has(scenario)
      ? wanted('old failures', [...alone, ...inSuite])
      : [...wanted(hasRun ? 'baseline' : purpose, alone), ...wanted('suite order', inSuite)]
  })
}

function oldFailures({ change, selected, evidence }: Comparison): Set<Scenario | undefined> {
  const touched = new Set(selected.flatMap((one) => (one.selection === 'failing' ? [] : one.id)))
  const others = change.scenarios.filter(({ id }) => !touched.has(id))
  return new Set(others.filter((one) => mayBeOldFailure(one, evidence)).map(({ head }) => head))
}
