import { sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import type { Shard } from '../../model/shard.js'

/** An order in which any first few are a fair sample, and stay the same when lines move. */
export function shuffled<Item>(items: readonly Item[], sideOf: (item: Item) => Scenario): Item[] {
  return sortBy(items, (item) => hash(sideOf(item).file, sideOf(item).name))
}

export function sampleOf(scenarios: readonly Scenario[], size: number | undefined): Scenario[] {
  const drawn = new Set(shuffled(scenarios, (scenario) => scenario).slice(0, size))
  return scenarios.filter((scenario) => drawn.has(scenario))
}

/**
 * A task stays whole, since an agent answers it once. The longest go first, each to the shard with
 * the fewest steps.
 */
export function dealtTo(shard: Shard | undefined, scenarios: readonly Scenario[]): Scenario[] {
  if (!shard) return [...scenarios]
  const weightOf = (scenario: Scenario) => 1 + stepsOf(scenario).length
  const loads = Array.from({ length: shard.count }, () => 0)
  const own = new Set<Scenario>()
  for (const scenario of sortBy(scenarios, (one) => -weightOf(one))) {
    const lightest = loads.indexOf(Math.min(...loads))
    loads[lightest] = (loads[lightest] as number) + weightOf(scenario)
    if (lightest === shard.index - 1) own.add(scenario)
  }
  return scenarios.filter((scenario) => own.has(scenario))
}
