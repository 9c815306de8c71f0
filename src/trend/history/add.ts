import { isDeepStrictEqual } from 'node:util'
import { stampSchema } from '../../model/trend.js'
import { type Repository, resolveCommit } from '../../project/git/git.js'
import { commitsBetween } from './commits.js'
import type { RecordComparison } from './compare.js'
import { newIdsSince, translated } from './counterparts.js'
import { type Earlier, judgedSince, type Past, recordOf } from './explain.js'
import { type Measurement, measurementIn } from './measurement.js'
import { placeOf, repeatOf } from './place.js'
import type { HistoryRecord } from './record.js'
import {
  append,
  partOf,
  readSeries,
  recordAt,
  rewrite,
  type Stored,
  seriesFolder,
} from './store.js'

export interface Added {
  record: HistoryRecord
  against: RecordComparison | undefined
  notes: string[]
}

/**
 * Puts a measurement into its series, and tells the later records again, as if they had been added
 * in order.
 */
export async function addTo(
  history: string,
  measured: Measurement,
  repository: Repository | undefined,
): Promise<Added> {
  const stored = () => readSeries(history, seriesFolder(measured.series))
  const has = async (commit: string) =>
    Boolean(repository && (await resolveCommit(repository, commit).catch(() => false)))
  async function pastOf(
    now: Measurement,
    previous: Stored | undefined,
    isWorkTree = false,
  ): Promise<Past> {
    const { commit, uncommitted } = now.stamp
    const opened = async (one: Stored): Promise<Earlier> => {
      const canFollow = repository && (await has(one.point.commit)) && (await has(commit))
      const newIds = canFollow
        ? await newIdsSince(repository, one.point.commit, now, isWorkTree)
        : new Map()
      return {
        stamp: stampSchema.parse(one.point),
        matrix: translated(partOf(history, one, 'matrix'), newIds),
        commits: commitsBetween(repository?.root, one.point.commit, commit, uncommitted),
      }
    }
    const pinned = now.pin ? recordAt(stored(), now.pin) : undefined
    return {
      previous: previous && (await opened(previous)),
      pinned: pinned && (await opened(pinned)),
    }
  }

  const { own, id, earlier } = placeOf(measured.stamp, stored())
  const repeat = own && repeatOf(partOf(history, own, 'matrix'), measured)
  const existing = repeat === 'differs' ? undefined : own
  const judgedThen = existing
    ? (measurementIn(existing.point, partOf(history, existing, 'matrix'))?.judged ?? [])
    : []
  const now = {
    ...measured,
    stamp: { ...measured.stamp, id: existing?.point.id ?? id },
    measuredAt: existing?.point.measuredAt ?? measured.measuredAt,
    judged: [...measured.judged, ...judgedThen],
  }
  const past = await pastOf(now, repeat === 'differs' ? own : earlier.at(-1), now.stamp.uncommitted)
  const { record, against } = await recordOf(now, past)
  const notes = notesOn(now, past, repeat)
  if (repeat === 'same') return { record, against, notes }
  if (existing) rewrite(history, existing, record)
  else append(history, record)

  const { records } = stored()
  const firstLater = records.findIndex(({ point }) => point.id === now.stamp.id) + 1
  for (let at = firstLater; at < records.length; at++) {
    const next = records[at] as Stored
    const matrix = partOf(history, next, 'matrix')
    const then = measurementIn(next.point, matrix)
    // Without its commit, a record would lose the causes that it has.
    if (!then || !(await has(then.stamp.commit))) break
    const again = { ...then, judged: [...measured.judged, ...then.judged] }
    const rebuilt = (await recordOf(again, await pastOf(again, records[at - 1]))).record
    rewrite(history, next, rebuilt)
    if (isDeepStrictEqual(JSON.parse(JSON.stringify(rebuilt.matrix)), matrix)) break
  }
  return { record, against, notes }
}

function notesOn(
  now: Measurement,
  { previous, pinned }: Past,
  repeat: ReturnType<typeof repeatOf> | undefined,
): string[] {
  const judged = previous && judgedSince(previous.stamp, now)
  const hasNewCommits = previous && previous.stamp.commit !== now.stamp.commit
  const isUnjudged = !repeat && hasNewCommits && !judged
  return [
    repeat === 'same' && 'The history has a record of this commit already, and keeps it.',
    repeat === 'mends' &&
      'Scenarios that had no verdict in the record of this commit have one now, ' +
        'so this run replaces it.',
    isUnjudged &&
      'The commits since the previous record were not checked, so only verdicts were compared. ' +
        'Give the shards --history.',
    repeat !== 'same' &&
      judged?.gap &&
      `The check of the commits since the previous record has a gap: ${judged.gap}`,
    now.pin &&
      !pinned &&
      'The reference has no record in this series, so the previous record stands in. ' +
        `Make one with --head ${now.pin}.`,
  ].filter((note) => typeof note === 'string' && note !== '') as string[]
}
