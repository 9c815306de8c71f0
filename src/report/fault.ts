import type { FileEdit } from '../model/advice.js'
import type { MutantReport, Report } from '../model/report.js'

/** The source lines that a mutant touches, without it and with it. */
export function faultEdit({ sources }: Pick<Report, 'sources'>, mutant: MutantReport): FileEdit {
  const { file, line, column, endLine, endColumn, original, replacement } = mutant
  const source = Object.hasOwn(sources, file) ? sources[file] : undefined
  const lines = source?.split(/\r?\n/).slice(line - 1, endLine) ?? []
  const lead = lines[0]?.slice(0, column - 1) ?? ''
  const rest = lines.at(-1)?.slice(endColumn - 1) ?? ''
  const around = (text: string) => (lead + text + rest).split(/\r?\n/)
  return { file, hunks: [{ line, before: around(original), after: around(replacement) }] }
}
