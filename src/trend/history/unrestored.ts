import { groupBy } from '../../model/collections.js'
import type { Cause, Stamp } from '../../model/trend.js'
import type { Shifts } from './causes.js'
import type { Followed, RecordComparison, Translated } from './compare.js'
import { isAccepted, stands } from './flaws.js'
import type { Measurement } from './measurement.js'
import type { CarriedLoss, Flaw } from './record.js'
import { isKill, mutantsWhere, type Tested } from './verdicts.js'

/**
 * Kills that one scenario once had and does not have now, or else a flaw that it once did not have.
 */
export interface Owed {
  record: Stamp
  cause: Cause
  /** Undefined for a scenario that is gone. */
  row: Tested | undefined
  id: string
  name: string
  mutants: string[]
  /** Those whose function has changed since they were last killed. */
  edited: string[]
  flaw?: Flaw | undefined
}

/**
 * The previous record's debts and the new losses, less what was restored, suppressed or went with
 * its source.
 */
export function owedAfter(
  previous: Translated,
  step: RecordComparison,
  shifts: Shifts,
  now: Measurement,
): Owed[] {
  const killed = mutantsWhere(step.after, isKill)
  const suppressed = new Set(now.suppressed)
  const [carried, fresh] = [carriedFrom(previous, step, killed), freshIn(shifts, now)]
  const [carriedBy, freshBy] = [
    groupBy(carried, ({ row }) => row),
    groupBy(fresh, ({ row }) => row),
  ]
  const rank = (flaw: Flaw | undefined) => Number(flaw?.finding !== undefined)
  const alike = (some: Owed[] | undefined, { flaw }: Owed) =>
    (some ?? []).filter((one) => flaw && one.flaw?.kind === flaw.kind)
  // A flaw is dated from its first night, unless `check` has only now failed for it.
  const outstanding = [
    ...carried
      .filter(
        (one) => !alike(freshBy.get(one.row), one).some(({ flaw }) => rank(flaw) > rank(one.flaw)),
      )
      .map((one) => {
        const again = new Set(one.row && freshBy.get(one.row)?.flatMap(({ mutants }) => mutants))
        return { ...one, mutants: one.mutants.filter((id) => !again.has(id)) }
      }),
    ...fresh.filter(
      (one) => !alike(carriedBy.get(one.row), one).some(({ flaw }) => rank(flaw) >= rank(one.flaw)),
    ),
  ]
  return outstanding.flatMap((owed) => {
    const { row, flaw } = owed
    // Deleting a scenario loses nothing that another still catches.
    const isRestored = (id: string) => (row ? isKill(row.letters.get(id)) : killed.has(id))
    // Once the check is mended, what it still misses in a changed function may be the source's
    // doing.
    const isMended = row !== undefined && !row.loose && owed.mutants.some(isRestored)
    const mayBeDueToSource = (id: string) =>
      isMended && owed.edited.includes(id) && !now.visible.includes(id)
    const mutants = owed.mutants.filter(
      (id) => id in now.faults && !suppressed.has(id) && !isRestored(id) && !mayBeDueToSource(id),
    )
    if (mutants.length === 0 && !flaw) return []
    if (row && suppressed.has(row.id)) return []
    return [{ ...owed, id: row?.id ?? owed.id, name: row?.name ?? owed.name, mutants }]
  })
}

function carriedFrom(
  previous: Translated,
  { before, scenarios }: RecordComparison,
  killed: ReadonlySet<string>,
): Owed[] {
  const followed = new Map(scenarios.flatMap((one) => (one.before ? [[one.before, one]] : [])))
  const idsAt = (places: readonly number[] = []) =>
    places.flatMap((place) => previous.mutants[place] ?? [])
  return previous.debts.flatMap(({ record, cause, scenarios }) =>
    scenarios.flatMap(({ row, id, name, flaw, ...places }): Owed[] => {
      const scenario = row === null ? undefined : followed.get(before[row] as Tested)
      if (flaw && !stands(flaw, scenario, killed)) return []
      const mutants = idsAt(places.mutants)
      const wereEdited = new Set(idsAt(places.edited))
      const edited = mutants.filter((one) => wereEdited.has(one) || previous.edited?.has(one))
      return [{ record, cause, row: scenario?.after, id, name, mutants, edited, flaw }]
    }),
  )
}

function freshIn(shifts: Shifts, now: Measurement): Owed[] {
  return [...shifts].flatMap(([cause, some]) =>
    (cause.kind === 'rerouted' ? [] : some).flatMap(
      ({ scenario, lost, unknown, flaws }): Owed[] => {
        const { id, name } = scenario.after ?? scenario.before ?? wholeSuite
        const owed = {
          record: now.stamp,
          cause,
          row: scenario.after,
          id,
          name,
          mutants: [],
          edited: [],
        }
        return [
          { ...owed, mutants: [...lost, ...unknown] },
          ...flaws.map((flaw) => ({ ...owed, flaw })),
        ]
      },
    ),
  )
}

/** Stands for a scenario in a finding that is about none. */
export const wholeSuite = { id: 'all scenarios', name: 'The suite' }

/** The losses that no record has seen happen, as when the reference is older than the series. */
export function notOwed(scenarios: readonly Followed[], owed: readonly Owed[]): Followed[] {
  const byRow = groupBy(owed, ({ row }) => row)
  return scenarios.map((one) => {
    const known = new Set(byRow.get(one.after)?.flatMap(({ mutants }) => mutants))
    return { ...one, lost: one.lost.filter((id) => !known.has(id)), gained: [], unknown: [] }
  })
}

/**
 * Pinning a reference accepts what it lacks too. Scenarios and source that came after it are held
 * to their own past.
 */
export function sincePin(
  owed: readonly Owed[],
  { scenarios, before, known }: RecordComparison,
): Owed[] {
  const pinned = new Map(scenarios.map((one) => [one.after, one.before]))
  const killed = mutantsWhere(before, isKill)
  return owed.flatMap((one) => {
    const row = one.row && pinned.get(one.row)
    if (one.flaw && isAccepted(one.flaw, one.row, row)) return []
    const hadIt = (id: string) =>
      row ? isKill(row.letters.get(id)) : one.row !== undefined || killed.has(id)
    return [{ ...one, mutants: one.mutants.filter((id) => !known.has(id) || hadIt(id)) }]
  })
}

export function carriedLossesOf(
  owed: readonly Owed[],
  rows: readonly Tested[],
  mutants: readonly string[],
): CarriedLoss[] {
  const places = new Map(mutants.map((id, place) => [id, place]))
  const placesOf = (ids: readonly string[]) => ids.flatMap((id) => places.get(id) ?? [])
  return [...groupBy(owed, ({ cause }) => cause)].map(([cause, some]) => ({
    record: (some[0] as Owed).record,
    cause,
    scenarios: some.map(({ row, id, name, mutants, edited, flaw }) => ({
      row: row ? rows.indexOf(row) : null,
      id,
      name,
      mutants: placesOf(mutants),
      ...(edited.length > 0 && { edited: placesOf(edited) }),
      ...(flaw && { flaw }),
    })),
  }))
}
