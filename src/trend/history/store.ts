import { randomUUID } from 'node:crypto'
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { groupBy, sortBy } from '../../model/collections.js'
import { messageOf, Problem } from '../../model/problem.js'
import { suiteKey } from '../../model/suite-key.js'
import { type Point, type Series, type Stamp, stampSchema, type Trend } from '../../model/trend.js'
import { type HistoryRecord, jsonIn, type Opened, openRecord, writeRecord } from './record.js'

export interface Stored {
  /** From the history's folder. */
  file: string
  point: Point
}

export interface StoredSeries {
  /** In the order of their commits. */
  records: Stored[]
  damaged: Trend['damaged']
}

const extension = '.jsonl'
const decoder = new TextDecoder()

export function seriesFolder({ suite, operators, sample }: Series): string {
  return posix.join(suiteKey(suite), `${operators}-${sample ?? 'all'}`)
}

/** Commits of one second, as a rebase leaves them, are told apart by their depth. */
export function inOrder<Item extends { point: Stamp & { measuredAt: string } }>(
  items: Iterable<Item>,
): Item[] {
  return sortBy(
    items,
    ({ point }) => point.committedAt,
    ({ point }) => point.depth ?? 0,
    ({ point }) => point.measuredAt,
  )
}

function opened(history: string, file: string): Opened | string {
  try {
    return openRecord(decoder.decode(readFileSync(join(history, file))))
  } catch (error) {
    return messageOf(error)
  }
}

/**
 * This keeps only each record's figures, since a thousand whole records would fill the memory.
 */
export function partOf<Part extends 'story' | 'matrix'>(
  history: string,
  { file }: Stored,
  part: Part,
): HistoryRecord[Part] {
  const record = opened(history, file)
  try {
    if (typeof record === 'string') throw new Error(record)
    return record[part]() as HistoryRecord[Part]
  } catch {
    throw new Problem(
      'environment',
      `The record ${file} has a good checksum, and is not what Killgate writes.`,
      'Restore it, or move it out of the history.',
    )
  }
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? inFolder(folder, () => readdirSync(folder).sort()) : []
}

export function readSeries(history: string, folder: string): StoredSeries {
  const stored: StoredSeries = { records: [], damaged: [] }
  for (const name of namesIn(join(history, folder)).filter((name) => name.endsWith(extension))) {
    const file = posix.join(folder, name)
    const record = opened(history, file)
    if (typeof record === 'string') stored.damaged.push({ file, why: record })
    else stored.records.push({ file, point: record.point })
  }
  const copies = groupBy(inOrder(stored.records), ({ point }) => point.id)
  return { ...stored, records: [...copies.values()].map(([first]) => first as Stored) }
}

/** The last record of a commit as it was committed. */
export function recordAt(
  { records }: StoredSeries,
  commit: string | undefined,
): Stored | undefined {
  return records.findLast(({ point }) => point.commit === commit && !point.uncommitted)
}

/** The folders of every suite's series. */
export function seriesIn(history: string): string[] {
  const folders = (parent: string) =>
    existsSync(parent)
      ? inFolder(parent, () => readdirSync(parent, { withFileTypes: true }))
          .filter((entry) => entry.isDirectory())
          .map(({ name }) => name)
      : []
  return folders(history)
    .filter((suite) => suite.startsWith(suiteKey(null)))
    .flatMap((suite) => folders(join(history, suite)).map((series) => posix.join(suite, series)))
}

/**
 * False if the history has that record already. A file appears whole or not at all, and never
 * replaces another.
 */
export function append(history: string, record: HistoryRecord): boolean {
  const { id, series } = record.point
  return viaDraft(join(history, seriesFolder(series)), writeRecord(record), (draft) => {
    for (let copy = 1; ; copy++) {
      const file = posix.join(
        seriesFolder(series),
        `${id}${copy > 1 ? `.${copy}` : ''}${extension}`,
      )
      try {
        linkSync(draft, join(history, file))
        return true
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
        const there = opened(history, file)
        if (typeof there !== 'string' && there.point.id === id) return false
      }
    }
  })
}

export function rewrite(history: string, { file }: Stored, record: HistoryRecord): void {
  replaceFile(join(history, file), writeRecord(record))
}

const failedRunFile = 'failed-run.json'

/** Undefined takes the mark away. */
export function markFailedRun(history: string, folder: string, stamp: Stamp | undefined): void {
  const path = join(history, folder, failedRunFile)
  if (stamp) replaceFile(path, `${JSON.stringify(stamp)}\n`)
  else rmSync(path, { force: true })
}

export function failedRunIn(history: string, folder: string): Stamp | undefined {
  const path = join(history, folder, failedRunFile)
  return existsSync(path)
    ? stampSchema.safeParse(jsonIn(decoder.decode(readFileSync(path)))).data
    : undefined
}

export function replaceFile(path: string, text: string): void {
  viaDraft(dirname(path), text, (draft) => renameSync(draft, path))
}

function viaDraft<Result>(folder: string, text: string, place: (draft: string) => Result): Result {
  return inFolder(folder, () => {
    mkdirSync(folder, { recursive: true })
    const draft = join(folder, `.${randomUUID()}.draft`)
    try {
      writeFileSync(draft, text, { flush: true })
      return place(draft)
    } finally {
      rmSync(draft, { force: true })
    }
  })
}

/** Before a long run, so that it is not lost to a typing error. */
export function proveWritable(history: string): void {
  viaDraft(history, '', () => {})
}

function inFolder<Result>(folder: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    throw new Problem(
      'usage',
      `Cannot keep history in ${folder}: ${messageOf(error)}.`,
      'Give --history a folder that you can read and write.',
    )
  }
}
