import { groupBy } from '../../model/collections.js'
import type { Cause, Stamp } from '../../model/trend.js'
import type { Shifts } from './causes.js'
import type { Followed, RecordComparison } from './compare.js'
import type { Measurement } from './measurement.js'
import type { Debt, Matrix } from './record.js'
import { isKill, mutantsWhere, type Tested } from './verdicts.js'

/** Kills that one scenario once had, and does not have now. */
export interface Owed {
  record: Stamp
  cause: Cause
  /** Undefined for a scenario that is gone. */
  row: Tested | undefined
  id: string
  name: string
  mutants: string[]
}

/** The previous record's debts and the new losses, less what was restored, suppressed or went with its source. */
export function owedAfter(
  previous: Matrix,
  { before, after, scenarios }: RecordComparison,
  shifts: Shifts,
  now: Measurement,
): Owed[] {
  const successors = new Map(scenarios.map((one) => [one.before, one.after]))
  const carried = previous.debts.flatMap(({ record, cause, scenarios }) =>
    scenarios.map(
      ({ row, id, name, mutants }): Owed => ({
        record,
        cause,
        row: row === null ? undefined : successors.get(before[row]),
        id,
        name,
        mutants: mutants.flatMap((place) => previous.mutants[place] ?? []),
      }),
    ),
  )
  const fresh = [...shifts].flatMap(([cause, some]) =>
    (cause.kind === 'rerouted' ? [] : some).map(({ scenario, lost, unknown }): Owed => {
      const { id, name } = (scenario.after ?? scenario.before) as Tested
      return { record: now.stamp, cause, row: scenario.after, id, name, mutants: [...lost, ...unknown] }
    }),
  )
  const killed = mutantsWhere(after, isKill)
  return [...carried, ...fresh].flatMap((owed) => {
    const { row } = owed
    // Deleting a scenario loses nothing that another still catches.
    const isRestored = (id: string) => (row ? isKill(row.letters.get(id)) : killed.has(id))
    const mutants = owed.mutants.filter((id) => now.names.has(id) && !now.suppressed.has(id) && !isRestored(id))
    if (mutants.length === 0 || (row && now.suppressed.has(row.id))) return []
    return [{ ...owed, id: row?.id ?? owed.id, name: row?.name ?? owed.name, mutants }]
  })
}

/** The losses that no record has seen happen, as when the reference is older than the series. */
export function notOwed(scenarios: readonly Followed[], owed: readonly Owed[]): Followed[] {
  const byRow = groupBy(owed, ({ row }) => row)
  return scenarios.map((one) => {
    const known = new Set(byRow.get(one.after)?.flatMap(({ mutants }) => mutants))
    return { ...one, lost: one.lost.filter((id) => !known.has(id)), gained: [], unknown: [] }
  })
}

/** Pinning a reference accepts what it lacks too. Scenarios and source that came after it are held to their own past. */
export function sincePin(owed: readonly Owed[], { scenarios, before, common }: RecordComparison): Owed[] {
  const pinned = new Map(scenarios.map((one) => [one.after, one.before]))
  const killed = mutantsWhere(before, isKill)
  return owed.map((one) => {
    const row = one.row && pinned.get(one.row)
    const hadIt = (id: string) => (row ? isKill(row.letters.get(id)) : one.row !== undefined || killed.has(id))
    return { ...one, mutants: one.mutants.filter((id) => !common.has(id) || hadIt(id)) }
  })
}

export function debtsOf(owed: readonly Owed[], rows: readonly Tested[], mutants: readonly string[]): Debt[] {
  const places = new Map(mutants.map((id, place) => [id, place]))
  return [...groupBy(owed, ({ cause }) => cause)].map(([cause, some]) => ({
    record: (some[0] as Owed).record,
    cause,
    scenarios: some.map(({ row, id, name, mutants }) => ({
      row: row ? rows.indexOf(row) : null,
      id,
      name,
      mutants: mutants.map((id) => places.get(id) as number),
    })),
  }))
}
