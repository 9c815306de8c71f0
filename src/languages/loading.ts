import { posix } from 'node:path'
import { groupBy, remember } from '../model/collections.js'
import { type Files, fileAt, isWithin, textOf } from '../model/file.js'

/** A whole repository, by paths from its root. */
export interface FileIndex {
  has(path: string): boolean
  /** Empty for a file that is not there. */
  text(path: string): string
  /** The files whose path is the ending, or ends with it after a slash. */
  endingWith(ending: string): string[]
  inFolder(folder: string): string[]
  below(folder: string): string[]
}

/**
 * What text alone says of a file. Roles are settled before any grammar is loaded, and for code that
 * none can read.
 */
export interface Loading {
  /** The files of the repository that this one may load. */
  importsOf(path: string, index: FileIndex): string[]
  /** Matches the import of a library that only tests use. */
  testLibrary: RegExp
  /** Matches the line that starts a function. */
  functionStart: RegExp
}

export function indexOf(files: Files): FileIndex {
  const byName = groupBy(files.keys(), (path) => posix.basename(path))
  const byFolder = groupBy(files.keys(), (path) => posix.dirname(path))
  const texts = new Map<string, string>()
  return {
    has: (path) => files.has(path),
    text: (path) => {
      const file = fileAt(files, path)
      return file ? remember(texts, path, () => textOf(file)) : ''
    },
    endingWith: (ending) =>
      byName.get(posix.basename(ending))?.filter((path) => `/${path}`.endsWith(`/${ending}`)) ?? [],
    inFolder: (folder) => byFolder.get(folder) ?? [],
    below: (folder) => [...files.keys()].filter((path) => isWithin(path, folder)),
  }
}

/** The first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, group = '']) => group)
}

/** Two suites of one repository often each have a `helpers`, and each means its own. */
export function nearest(paths: readonly string[], to: string): string[] {
  const folders = to.split('/')
  const shared = (path: string) =>
    path.split('/').findIndex((part, index) => part !== folders[index])
  const others = paths.filter((path) => path !== to)
  const most = Math.max(...others.map(shared))
  return others.filter((path) => shared(path) === most)
}
