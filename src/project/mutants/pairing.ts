import { groupBy, sum } from '../../model/collections.js'

export type Pair<Item> = [older: Item, later: Item]
/** Undefined keeps an item out of the pairing. */
export type KeyOf<Item> = (item: Item) => unknown
/** How often each word occurs. */
export type Words = ReadonlyMap<string, number>

/**
 * Comparing each item with every other is given up beyond this, so that a large change stays quick.
 */
const mostComparisons = 40_000

/** Pairs items with the same key, in order, where both sides have equally many. */
export function pairInOrder<Item>(
  older: readonly Item[],
  later: readonly Item[],
  keyOf: KeyOf<Item>,
): Pair<Item>[] {
  return groupsOf(older, later, keyOf).flatMap(([before, after]) =>
    before.length === after.length
      ? before.map((item, index): Pair<Item> => [item, after[index] as Item])
      : [],
  )
}

/** Pairs items whose key no other item has. */
export function pairUnique<Item>(
  older: readonly Item[],
  later: readonly Item[],
  keyOf: KeyOf<Item>,
): Pair<Item>[] {
  return groupsOf(older, later, keyOf).flatMap(([before, after]) =>
    before.length === 1 && after.length === 1 ? [[before[0], after[0]] as Pair<Item>] : [],
  )
}

/**
 * Among items with the same key, pairs those that are more like each other than like any other, and
 * at least `least`.
 */
export function pairAlike<Item>(
  older: readonly Item[],
  later: readonly Item[],
  { keyOf, wordsOf, least }: { keyOf: KeyOf<Item>; wordsOf: (item: Item) => Words; least: number },
): Pair<Item>[] {
  return groupsOf(older, later, keyOf).flatMap(([before, after]) => {
    if (before.length * after.length > mostComparisons) return []
    const laterWords = after.map(wordsOf)
    const scores = before
      .map(wordsOf)
      .map((words) => laterWords.map((other) => likeness(words, other)))
    return scores.flatMap((row, index) => {
      const best = clearBest(row, least)
      const column = scores.map((other) => other[best] ?? 0)
      return clearBest(column, least) === index ? [[before[index], after[best]] as Pair<Item>] : []
    })
  })
}

function groupsOf<Item>(
  older: readonly Item[],
  later: readonly Item[],
  keyOf: KeyOf<Item>,
): Pair<Item[]>[] {
  const laterGroups = groupBy(later, keyOf)
  return [...groupBy(older, keyOf)].flatMap(([key, before]) => {
    const after = key === undefined ? undefined : laterGroups.get(key)
    return after ? [[before, after] as Pair<Item[]>] : []
  })
}

/** The index of the highest score, or -1 if that is too low or shared. */
function clearBest(scores: readonly number[], least: number): number {
  const best = Math.max(...scores)
  return best >= least && scores.indexOf(best) === scores.lastIndexOf(best)
    ? scores.indexOf(best)
    : -1
}

/** The share of their words that both have, from 0 to 1. */
function likeness(a: Words, b: Words): number {
  let shared = 0
  for (const [word, count] of a) shared += Math.min(count, b.get(word) ?? 0)
  return shared && (2 * shared) / (sum([...a.values()]) + sum([...b.values()]))
}
