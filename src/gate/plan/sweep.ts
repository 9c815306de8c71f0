import { jaccard, sortBy } from '../../model/collections.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import type { Comparison } from '../comparison.js'

const fewest = 8

function traits(scenario: Scenario): Set<string> {
  const steps = stepsOf(scenario).flatMap(({ definition, text }) => [
    definition?.file ?? '',
    ...text.toLowerCase().split(/\W+/),
  ])
  return new Set([scenario.file, ...steps])
}

/**
 * The next scenarios to trace in the search for one that catches a lost kill: those most like the selected ones,
 * and three times as many as have been traced. The search often ends long before the suite does. Its order does not
 * depend on what was lost, so that the shards of a run trace between them just what one run would.
 */
export function likeliestCatchers(comparison: Comparison): Scenario[] {
  const { suite, untraced } = comparison
  const wanted = new Set(comparison.selected.flatMap(({ reference }) => (reference ? [...traits(reference)] : [])))
  const count = Math.max(fewest, 3 * (suite.length - untraced.length))
  return sortBy(untraced, (scenario) => -(jaccard(traits(scenario), wanted) ?? 0)).slice(0, count)
}
