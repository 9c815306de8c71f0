import { hash } from '../../model/hash.js'
import type { Stamp } from '../../model/trend.js'
import { compare } from './compare.js'
import type { Measurement } from './measurement.js'
import type { Matrix, Row } from './record.js'
import { inOrder, type Stored, type StoredSeries } from './store.js'
import { testedIn } from './verdicts.js'

/** Where a measurement belongs among the records of its series. */
export interface Place {
  /** The latest record of the same commit and code. */
  own: Stored | undefined
  /** Its id, if it is added. */
  id: string
  earlier: Stored[]
  later: Stored[]
}

export function placeOf(stamp: Stamp, { records }: StoredSeries): Place {
  const withId = (id: string) => records.find(({ point }) => point.id === id)
  let [own, id]: [Stored | undefined, string] = [undefined, stamp.id]
  while (withId(id))
    [own, id] = [withId(id), `${stamp.commit.slice(0, 12)}-${hash(id).slice(0, 8)}`]
  const item = own ?? { point: { ...stamp, measuredAt: new Date().toISOString() } }
  const ordered = inOrder(new Set([...records, item]))
  const at = ordered.indexOf(item)
  return {
    own,
    id,
    earlier: ordered.slice(0, at) as Stored[],
    later: ordered.slice(at + 1) as Stored[],
  }
}

export function lacksVerdict(row: Row | undefined): boolean {
  return row?.state === 'failing' || row?.state === 'unmeasured'
}

/** What a second measurement of the same code is to the first. */
export function repeatOf(first: Matrix, now: Measurement): 'same' | 'mends' | 'differs' {
  const { scenarios } = compare(first, now.mutants, testedIn(now))
  if (scenarios.some(({ before, after }) => after?.state === 'failing' && !lacksVerdict(before)))
    return 'differs'
  if (scenarios.some(({ before, after }) => lacksVerdict(before) && !lacksVerdict(after)))
    return 'mends'
  return scenarios.some(({ lost, gained }) => lost.length + gained.length > 0) ? 'differs' : 'same'
}
