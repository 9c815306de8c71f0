import { type Dirent, lstatSync, readdirSync, type Stats } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pattern } from '../../../model/pattern.js'
import { inside } from './places.js'

/** For each path in an overlay's upper folder, something that changes when it does. */
export type Marks = ReadonlyMap<string, string>

/** How to undo what was written. `from` is a path on the host. */
export type Repair =
  | { kind: 'remove'; path: string }
  | { kind: 'rewrite'; path: string; from: string }
  /**
   * A folder that was deleted and made again looks like one that was only written in, but hides
   * this entry.
   */
  | { kind: 'expect'; path: string }
  | { kind: 'remount' }

/** What tools download or compile is of use to the next run, and slow to get again. */
const toolCache = pattern`
  \/(\.m2|\.gradle|\.npm|pkg\/mod|pkg\/sumdb|go\/telemetry|fontconfig
  |__pycache__|node_modules\/\.[^/]*(cache|vite)[^/]*)(\/|$)`

/**
 * In a temporary folder, a name that looks made up for one use. No later run will stumble on it,
 * and a browser that is still running may need it. The runners' own folders are among them.
 */
const madeUpName = /[\dA-Z]|cache|^(tmp|pytest|hsperfdata)/
const temporaryFolders = ['/tmp', '/var/tmp', '/dev/shm', `${inside}/tmp`]

export function marksOf(upper: string): Marks {
  const marks = new Map<string, string>()
  const visit = (folder: string) => {
    for (const entry of entriesOf(upper + folder)) {
      const path = `${folder}/${entry.name}`
      const isPassing =
        temporaryFolders.includes(folder) && madeUpName.test(entry.name) && !statOf(path)
      const found = isPassing || entry.isSocket() ? undefined : statOf(upper + path)
      if (!found) continue
      marks.set(
        path,
        found.isDirectory()
          ? `${found.ino} ${found.birthtimeMs}`
          : `${found.ctimeMs} ${found.size}`,
      )
      if (found.isDirectory()) visit(path)
    }
  }
  visit('')
  return marks
}

/** Parents come first. */
export function differences(before: Marks, after: Marks): string[] {
  return [...new Set([...after.keys(), ...before.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  )
}

export interface Layers {
  upper: string
  /** A copy of what `upper` should hold. */
  kept: string
  /** Tools' own folders, besides the usual ones. */
  caches: readonly string[]
}

export function repairsFor(paths: readonly string[], { upper, kept, caches }: Layers): Repair[] {
  const removed = new Set<string>()
  const repairs: Repair[] = []
  const isCached = (path: string) =>
    toolCache.test(path) || caches.some((cache) => `${path}/`.startsWith(`${cache}/`))
  const holdingCaches = new Set(paths.filter(isCached).flatMap(ancestorsOf))
  for (const path of paths) {
    const from = statOf(kept + path) ? kept + path : path
    const [was, is] = [existing(from), existing(upper + path)]
    if (removed.has(dirname(path))) removed.add(path)
    else if (was?.isDirectory() && is?.isDirectory()) repairs.push(...expectation(path, upper))
    else if (is && (isCached(path) || holdingCaches.has(path))) continue
    else if (was?.isFile()) repairs.push({ kind: 'rewrite', path, from })
    else if (was) repairs.push({ kind: 'remount' })
    else if (is) {
      removed.add(path)
      repairs.push({ kind: 'remove', path })
    }
  }
  return repairs
}

function expectation(folder: string, upper: string): Repair[] {
  const untouched = entriesOf(folder).find(({ name }) => !statOf(join(upper, folder, name)))
  return untouched ? [{ kind: 'expect', path: join(folder, untouched.name) }] : []
}

function ancestorsOf(path: string): string[] {
  return basename(path) ? [path, ...ancestorsOf(dirname(path))] : []
}

/** An overlay records a deletion as a device. */
function existing(path: string): Stats | undefined {
  const found = statOf(path)
  return found?.isCharacterDevice() ? undefined : found
}

// A process may be removing these, or have closed them to us.
function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
