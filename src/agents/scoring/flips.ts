import { groupBy } from '../../model/collections.js'
import { behaviourNames, type Comparison, type Flip } from '../../model/leaderboard.js'
import type { ScoredTask } from '../../model/report.js'

function answersOf({
  outcome,
  killComplete,
  prediction,
}: ScoredTask): Record<Flip['what'], boolean | null> {
  return {
    pass: outcome === 'infrastructure_excluded' ? null : outcome === 'pass',
    killComplete,
    ...prediction.behaviours,
  }
}

/**
 * Scenarios are known by file and name, since lines move between runs. Only namesakes need their
 * ids.
 */
function keyed(rows: readonly ScoredTask[]): Map<string, ScoredTask> {
  const namesakes = groupBy(rows, ({ location, name }) => `${location?.file}\0${name}`)
  return new Map(
    [...namesakes].flatMap(([key, some]) =>
      some.map((row) => [`${key}\0${some.length > 1 ? row.id : ''}`, row]),
    ),
  )
}

/** What was yes in one model's rows and no in the other's. */
export function flipsBetween(
  before: readonly ScoredTask[],
  after: readonly ScoredTask[],
): Pick<Comparison, 'tasks' | 'flips'> {
  const earlier = keyed(before)
  const pairs = [...keyed(after)].flatMap(([key, row]) => {
    const old = earlier.get(key)
    return old ? [{ row, was: answersOf(old), is: answersOf(row) }] : []
  })
  const flips = pairs.flatMap(({ row, was, is }) =>
    (['pass', 'killComplete', ...behaviourNames] as const).flatMap((what) => {
      const now = is[what]
      return now !== null && was[what] === !now
        ? [{ scenario: row.id, name: row.name, what, now }]
        : []
    }),
  )
  return { tasks: pairs.length, flips }
}
