import { sortBy, sum } from '../../model/collections.js'
import type { Effect, Explanation } from '../../model/trend.js'
import type { Measurement } from './measurement.js'
import type { Flaw } from './record.js'
import { type Owed, wholeSuite } from './unrestored.js'
import { isKill, mutantsWhere, type Tested } from './verdicts.js'

const mostFaults = 5

/** Tells what lost and gained kills mean for the suite as it is now. */
export function effectsIn(rows: readonly Tested[], owed: readonly Owed[], now: Measurement) {
  const killed = mutantsWhere(rows, isKill)
  // A scenario that has no verdict today may well catch it still.
  const doubtful = new Set(
    owed.flatMap(({ row, mutants }) => mutants.filter((id) => row?.letters.get(id) === '?')),
  )
  const isUncaught = (id: string) => !killed.has(id) && !doubtful.has(id)
  const faults = (ids: readonly string[]) =>
    sortBy(ids, (id) => !isUncaught(id))
      .slice(0, mostFaults)
      .map((id) => ({ id, name: now.faults[id]?.name ?? id, uncaught: isUncaught(id) }))

  function effectOf(
    { id, name }: Pick<Owed, 'id' | 'name'>,
    row: Tested | undefined,
    lost: string[],
    gained: string[],
    flaws: readonly Flaw[],
  ): Effect[] {
    if (lost.length + gained.length + flaws.length === 0) return []
    const state = id === wholeSuite.id ? 'passing' : stateOf(row, flaws)
    const finding = flaws.find((flaw) => flaw.finding)?.finding
    const counts = {
      lost: lost.length,
      gained: gained.length,
      uncaught: lost.filter(isUncaught).length,
    }
    return [
      {
        id,
        name,
        state,
        ...(finding && { finding }),
        ...counts,
        lostFaults: faults(lost),
        gainedFaults: faults(gained),
      },
    ]
  }
  return { isUncaught, effectOf }
}

function stateOf(row: Tested | undefined, flaws: readonly Flaw[]): Effect['state'] {
  if (!row || row.state === 'skipped') return 'removed'
  if (row.state === 'failing' || row.state === 'hollow') return row.state
  return (
    (['hollow', 'loose'] as const).find((kind) => flaws.some((flaw) => flaw.kind === kind)) ??
    'passing'
  )
}

const weights = ['uncaught', 'lost', 'gained'] as const

export function worstFirst<One extends Explanation>(explanations: readonly One[]): One[] {
  const sorted = explanations
    .filter(({ scenarios }) => scenarios.length > 0)
    .map((one) => ({
      ...one,
      scenarios: sortBy(one.scenarios, ...weights.map((key) => (effect: Effect) => -effect[key])),
    }))
  return sortBy(
    sorted,
    ...weights.map((key) => (one: One) => -sum(one.scenarios.map((effect) => effect[key]))),
  )
}
