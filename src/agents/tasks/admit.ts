import { posix } from 'node:path'
import { type File, type Files, isWithin, textFile } from '../../model/file.js'
import type { Rejection } from '../../model/leaderboard.js'
import { isFeature } from '../../model/scenario.js'
import { shortened } from '../../model/wording.js'
import type { Configuration } from '../../project/settings/load.js'
import { rolesIn, runnerConfig } from '../../project/settings/roles.js'
import type { Prediction } from './predictions.js'
import type { Stripped } from './strip.js'

/** What may be run of a prediction. */
export interface Answer {
  files: Files
  rejected: Rejection[]
}

export interface Bounds extends Configuration {
  files: Files
  directory: string
  stripped: Stripped
}

const longestName = 255
const longestPath = 1024

function escapes(path: string): boolean {
  return posix.isAbsolute(path) || /^[a-z]:|\\/i.test(path) || path.split('/').includes('..')
}

function isUnwritable(path: string): boolean {
  const isLong = (text: string, most: number) => Buffer.byteLength(text) > most
  const isBadName = (name: string) =>
    name === '' || name.toLowerCase() === '.git' || isLong(name, longestName)
  return (
    /[\p{Cc}\p{Surrogate}]/u.test(path) ||
    isLong(path, longestPath) ||
    path.split('/').some(isBadName)
  )
}

/** Sorts a prediction's files into step code, which is all that it may write, and the rest. */
export function admitter(bounds: Bounds): (prediction: Prediction | undefined) => Answer {
  const { files, directory, stripped, framework, settings } = bounds
  // On some file systems, names that differ only in case or composition are one file.
  const folded = (path: string) => path.normalize().toLowerCase()
  const taken = new Map([...files.keys()].map((path) => [folded(path), path]))
  const stepFiles = new Set(stripped.files)

  const objection = (
    given: string,
    file: File,
    admitted: Files,
  ): Rejection['reason'] | undefined => {
    if (escapes(given)) return 'outside the project'
    const path = posix.normalize(given)
    if (isUnwritable(path)) return 'not a usable path'
    if (isFeature(path)) return 'a feature file'
    const others = [...admitted.keys()].map(folded)
    if (others.includes(folded(path))) return 'given twice'
    if (stepFiles.has(path)) return undefined
    const existing = taken.get(folded(path))
    const role = existing
      ? bounds.roleOf(existing)
      : rolesIn(new Map([[path, file]]), directory, settings, framework)(path)
    const inFolder = stripped.folders.some((folder) => isWithin(path, folder))
    // Outside the folders of steps, importing the framework does not make a file test code.
    if (role === 'source' || (!inFolder && bounds.roleOf(path) === 'source')) return 'source'
    const isSupport =
      bounds.roleOf(path) === 'test' &&
      stripped.folders.some((folder) => isWithin(path, posix.dirname(folder)))
    const isCode = posix.extname(path) in framework.language.grammars
    const isDependency = path.split('/').some((name) => framework.dependencyFolders.includes(name))
    const isConfig = runnerConfig(path, file, directory, framework) !== undefined
    if (existing || !isCode || isDependency || isConfig || !(inFolder || isSupport))
      return 'not step code'
    const nests = (other: string) => isWithin(other, folded(path)) || isWithin(folded(path), other)
    return [...taken.keys(), ...others].some(nests) ? 'not a usable path' : undefined
  }

  return (prediction) => {
    const answer = { files: new Map<string, File>(), rejected: [] as Rejection[] }
    for (const { path: given, content } of prediction?.status === 'no_output'
      ? []
      : (prediction?.files ?? [])) {
      // Req2Test-Bench's prompt calls the project `repo`.
      const path = stripped.folders.some((folder) => given.startsWith(`repo/${folder}/`))
        ? given.slice('repo/'.length)
        : given
      const file = textFile(content)
      const reason = objection(path, file, answer.files)
      if (reason) answer.rejected.push({ path: shortened(given, longestPath), reason })
      else answer.files.set(posix.normalize(path), file)
    }
    return answer
  }
}
