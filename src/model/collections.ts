export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) remember(groups, keyOf(item), () => []).push(item)
  return groups
}

/** The map's value for the key, made and stored on first use. */
export function remember<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: NoInfer<Key>,
  make: () => NoInfer<Value>,
): Value {
  if (!map.has(key)) map.set(key, make())
  return map.get(key) as Value
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)]
}

/** A stable ascending sort, where later ranks break the ties of earlier ones. */
export function sortBy<Item>(
  items: Iterable<Item>,
  ...ranks: ((item: Item) => number | string | boolean)[]
): Item[] {
  const ranked = Array.from(items, (item) => ({ item, keys: ranks.map((rank) => rank(item)) }))
  ranked.sort((a, b) => {
    for (const [index, key] of a.keys.entries()) {
      const other = b.keys[index] as typeof key
      if (key !== other) return key < other ? -1 : 1
    }
    return 0
  })
  return ranked.map(({ item }) => item)
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

export function sharedCount<Item>(a: ReadonlySet<Item>, b: ReadonlySet<Item>): number {
  return [...a].filter((item) => b.has(item)).length
}

/** Null when both sets are empty. */
export function jaccard<Item>(a: ReadonlySet<Item>, b: ReadonlySet<Item>): number | null {
  const shared = sharedCount(a, b)
  return a.size + b.size === 0 ? null : shared / (a.size + b.size - shared)
}
