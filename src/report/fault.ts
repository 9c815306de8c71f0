import type { Report } from '../model/report.js'

/** The source lines that a mutant touches, without it and with it. Their common indentation is left out. */
export function faultDiff(
  report: Pick<Report, 'mutants' | 'sources'>,
  id: string,
): { before: string[]; after: string[] } {
  const mutant = report.mutants.find((candidate) => candidate.id === id)
  if (!mutant) return { before: [], after: [] }
  const source = Object.hasOwn(report.sources, mutant.file) ? report.sources[mutant.file] : undefined
  const lines = source?.split(/\r?\n/).slice(mutant.line - 1, mutant.endLine) ?? []
  const lead = lines[0]?.slice(0, mutant.column - 1) ?? ''
  const rest = lines.at(-1)?.slice(mutant.endColumn - 1) ?? ''
  const indent = /^\s*/.exec(lead)?.[0] ?? ''
  const around = (text: string) =>
    (lead + text + rest).split(/\r?\n/).map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line))
  return { before: around(mutant.original), after: around(mutant.replacement) }
}
