import { groupBy } from '../../model/collections.js'
import type { Followed, RecordComparison } from './compare.js'
import type { Measurement } from './measurement.js'
import type { Matrix } from './record.js'
import { mutantsWhere, type Tested } from './verdicts.js'

const reachedBy = (rows: readonly Tested[]) => mutantsWhere(rows, (letter) => letter !== '?')

/**
 * The scenario asks the same of the source as before, and the source no longer leads it to the
 * mutant.
 */
export function isRerouted(
  { before, after }: Followed,
  id: string,
  testsChanged: boolean,
): boolean {
  const runs = after !== undefined && after.state !== 'skipped'
  return runs && !after.letters.has(id) && (!testsChanged || before?.calls === after.calls)
}

/**
 * The mutants that scenarios reached until they broke, were deleted or did less. They go on
 * counting as reached, or the score would rise when a weak scenario broke.
 */
export function heldAfter(
  previous: Matrix,
  { after, scenarios }: RecordComparison,
  now: Measurement,
): string[] {
  const held = new Set(previous.held?.map((place) => previous.mutants[place]))
  const [sourceChanged, testsChanged] = (['source', 'tests'] as const).map(
    (part) => previous.digests[part] !== now.digests[part],
  )
  const reached = reachedBy(after)
  for (const one of scenarios) {
    for (const id of reachedBy(one.before ? [one.before] : [])) {
      if (reached.has(id)) continue
      const isDueToSource = sourceChanged && isRerouted(one, id, Boolean(testsChanged))
      if (!isDueToSource) held.add(id)
    }
  }
  return now.mutants.filter(
    (id) => held.has(id) && !reached.has(id) && !now.suppressed.includes(id),
  )
}

/** A pinned reference accepts what it does not reach either. */
export function heldSincePin(
  held: readonly string[],
  { before, known }: RecordComparison,
): string[] {
  const reached = reachedBy(before)
  return held.filter((id) => !known.has(id) || reached.has(id))
}

/** New mutants that no scenario reaches, counted by file. */
export function newlyUnreached(
  { after, known }: RecordComparison,
  now: Measurement,
): { file: string; mutants: number }[] {
  const reached = reachedBy(after)
  const files = now.mutants.flatMap((id) =>
    known.has(id) || reached.has(id) ? [] : (now.faults[id]?.file ?? []),
  )
  return [...groupBy(files, (file) => file)].map(([file, { length }]) => ({
    file,
    mutants: length,
  }))
}
