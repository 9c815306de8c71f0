import { extname } from 'node:path'
import type { Language } from '../../languages/language.js'
import { sum } from '../../model/collections.js'
import { type File, type Files, textOf } from '../../model/file.js'
import { limits, megabytes } from '../../model/limits.js'
import { Problem } from '../../model/problem.js'
import { isFeature } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import type { RoleOf } from './roles.js'

/** Refuses what is past a limit before anything is parsed or run. */
export function refuseOversized(files: Files, roleOf: RoleOf, language: Language): void {
  const parsed = [...files].filter(
    ([path]) =>
      roleOf(path) === 'source' ||
      (roleOf(path) === 'test' && (isFeature(path) || extname(path) in language.grammars)),
  )
  const [path, file] = parsed.find(([, { content }]) => content.length > limits.codeFileBytes) ?? []
  if (path && file) {
    throw new Problem(
      'usage',
      `${path} has ${megabytes(file.content.length)}, ` +
        `and the limit for source and test code is ${megabytes(limits.codeFileBytes)}.`,
      roleOf(path) === 'source'
        ? 'Split it, or leave it out of `source` with a glob that starts with !.'
        : 'Split it.',
    )
  }
  const bytes = sum(
    parsed.map(([path, { content }]) => (roleOf(path) === 'source' ? content.length : 0)),
  )
  if (bytes > limits.sourceBytes) {
    throw new Problem(
      'usage',
      `The source has ${megabytes(bytes)}, and the limit is ${megabytes(limits.sourceBytes)}.`,
      'Narrow `source` to the code that this suite tests.',
    )
  }
  const rows = sum(parsed.map(([path, file]) => (isFeature(path) ? tableRows(file) : 0)))
  if (rows > limits.rows) {
    throw new Problem(
      'usage',
      `The feature files have ${counted(rows, 'table row')}, ` +
        `and the limit is ${counted(limits.rows, 'row')}.`,
      'Split the suite into folders, and gate each with a `working-directory` of its own.',
    )
  }
}

function tableRows(file: File): number {
  return textOf(file).match(/^[ \t]*\|/gm)?.length ?? 0
}
