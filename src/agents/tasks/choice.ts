import { sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import { type Side, stepsOf } from '../../model/scenario.js'
import type { Shard } from '../../model/shard.js'

/** An order in which any first few are a fair sample, and stay the same when lines move. */
export function shuffled<Item>(items: readonly Item[], sideOf: (item: Item) => Side): Item[] {
  return sortBy(items, (item) => hash(sideOf(item).scenario.file, sideOf(item).scenario.name))
}

export function sampleOf(sides: readonly Side[], size: number | undefined): Side[] {
  const drawn = new Set(shuffled(sides, (side) => side).slice(0, size))
  return sides.filter((side) => drawn.has(side))
}

/** A task stays whole, since an agent answers it once. The longest go first, each to the shard with the fewest steps. */
export function dealtTo(shard: Shard | undefined, sides: readonly Side[]): Side[] {
  if (!shard) return [...sides]
  const weightOf = ({ scenario }: Side) => 1 + stepsOf(scenario).length
  const loads = Array.from({ length: shard.count }, () => 0)
  const own = new Set<Side>()
  for (const side of sortBy(sides, (one) => -weightOf(one))) {
    const lightest = loads.indexOf(Math.min(...loads))
    loads[lightest] = (loads[lightest] as number) + weightOf(side)
    if (lightest === shard.index - 1) own.add(side)
  }
  return sides.filter((side) => own.has(side))
}
