import { jaccard, sortBy } from '../../model/collections.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'

const fewest = 8

function traits(scenario: Scenario): Set<string> {
  const steps = stepsOf(scenario).flatMap(({ definition, text }) => [
    definition?.file ?? '',
    ...text.toLowerCase().split(/\W+/),
  ])
  return new Set([scenario.file, ...steps])
}

/**
 * The next few of the scenarios that have not run: three times as many as have, since a search
 * often ends early.
 */
export function nextFew<Item>(waiting: readonly Item[], done: number): Item[] {
  return waiting.slice(0, Math.max(fewest, 3 * done))
}

/**
 * The next scenarios to trace in the search for one that catches a lost kill: those most like the
 * selected ones. The order does not depend on what was lost, so that the shards of a run trace
 * between them just what one run would.
 */
export function likeliestCatchers({ suite, untraced, selected }: Comparison): Scenario[] {
  const wanted = new Set(
    selected.flatMap(({ reference }) => (reference ? [...traits(reference)] : [])),
  )
  const alike = sortBy(untraced, (scenario) => -(jaccard(traits(scenario), wanted) ?? 0))
  return nextFew(alike, suite.length - untraced.length)
}
