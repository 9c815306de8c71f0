import { sortBy, sum } from '../../model/collections.js'
import type { Effect, Explanation } from '../../model/trend.js'
import type { Owed } from './unrestored.js'
import { isKill, mutantsWhere, type Tested } from './verdicts.js'

const mostFaults = 5

/** Tells what lost and gained kills mean for the suite as it is now. `names` are those of its mutants. */
export function effectsIn(rows: readonly Tested[], owed: readonly Owed[], names: ReadonlyMap<string, string>) {
  const killed = mutantsWhere(rows, isKill)
  // A scenario that has no verdict today may well catch it still.
  const doubtful = new Set(owed.flatMap(({ row, mutants }) => mutants.filter((id) => row?.letters.get(id) === '?')))
  const isUncaught = (id: string) => !killed.has(id) && !doubtful.has(id)
  const faults = (ids: readonly string[]) =>
    sortBy(ids, (id) => !isUncaught(id))
      .slice(0, mostFaults)
      .map((id) => ({ id, name: names.get(id) ?? id, uncaught: isUncaught(id) }))

  function effectOf(
    { id, name }: Pick<Owed, 'id' | 'name'>,
    row: Tested | undefined,
    lost: string[],
    gained: string[],
  ): Effect[] {
    if (lost.length + gained.length === 0) return []
    const state = !row ? 'removed' : row.state === 'unmeasured' ? 'passing' : row.state
    const counts = { lost: lost.length, gained: gained.length, uncaught: lost.filter(isUncaught).length }
    return [{ id, name, state, ...counts, lostFaults: faults(lost), gainedFaults: faults(gained) }]
  }
  return { isUncaught, effectOf }
}

const weights = ['uncaught', 'lost', 'gained'] as const

export function worstFirst<One extends Explanation>(explanations: readonly One[]): One[] {
  const sorted = explanations
    .filter(({ scenarios }) => scenarios.length > 0)
    .map((one) => ({
      ...one,
      scenarios: sortBy(one.scenarios, ...weights.map((key) => (effect: Effect) => -effect[key])),
    }))
  return sortBy(sorted, ...weights.map((key) => (one: One) => -sum(one.scenarios.map((effect) => effect[key]))))
}
