import type { FileEdit, Fix } from '../model/advice.js'
import { groupBy, unique } from '../model/collections.js'
import {
  type Finding,
  type MutantReport,
  type Place,
  type Report,
  type Rule,
  type ScenarioReport,
  weakCheckRules,
} from '../model/report.js'
import { counted } from '../model/wording.js'
import { byUrgency, levelOf } from './findings.js'

/** The findings of one cause, as every output shows them. */
export interface Block {
  level: ReturnType<typeof levelOf>
  rules: Rule[]
  title: string
  location: Place | null
  edits: FileEdit[]
  effect: string
  /** The clearest of its faults. */
  fault: MutantReport | undefined
  seen: string | undefined
  write: string | undefined
  fix: Fix | undefined
  /** The most urgent finding, which the fault and the command are from. */
  lead: Finding
  scenarios: ScenarioReport[]
  faults: MutantReport[]
}

const fixPhrases = {
  restore: 'Restore the old lines. Killgate ran that',
  compare: 'Make this edit. Killgate ran it',
}

/** The most urgent come first. */
export function blocksOf({ findings, causes = [], mutants, scenarios }: Report): Block[] {
  const faultsById = new Map(mutants.map((mutant) => [mutant.id, mutant]))
  const scenariosById = new Map(scenarios.toReversed().map((scenario) => [scenario.id, scenario]))
  const groups = groupBy(byUrgency(findings), (finding) => {
    const { cause, accepted, rule } = finding
    return cause === undefined
      ? finding
      : `${cause} ${accepted} ${weakCheckRules.includes(rule) || rule}`
  })
  return [...groups.values()].map((all): Block => {
    const lead = all[0] as Finding
    // Beside a failure, the warnings of the same cause would only blur its counts.
    const group = all.filter((finding) => levelOf(finding) === levelOf(lead))
    const cause = causes.find(({ id }) => id === lead.cause)
    const faults = unique(group.flatMap((finding) => finding.mutants)).flatMap(
      (id) => faultsById.get(id) ?? [],
    )
    const own = unique(group.flatMap(({ scenario }) => scenariosById.get(scenario ?? '') ?? []))
    return {
      level: levelOf(lead),
      rules: unique(group.map(({ rule }) => rule)),
      title: cause?.title ?? own[0]?.name ?? '',
      location: cause?.location ?? lead.location,
      edits: cause?.edits ?? [],
      effect: lead.advice?.effect ?? lead.message,
      fault: faultsById.get(lead.mutants[0] ?? lead.example ?? ''),
      seen: lead.advice?.seen,
      write: lead.advice?.write,
      fix: weakCheckRules.includes(lead.rule) ? cause?.fix : undefined,
      lead,
      scenarios: own,
      faults,
    }
  })
}

/**
 * What to write, as sentences. The edit of a fix follows them, unless it only undoes the one that
 * is shown.
 */
export function remedyOf({
  write,
  fix,
  edits,
  fault,
}: Block): { text: string; edits: FileEdit[] } | undefined {
  if (!fix) return write === undefined ? undefined : { text: write, edits: [] }
  const count = (some: readonly FileEdit[]) => some.flatMap(({ hunks }) => hunks).length
  const onlyUndoes = fix.kind === 'restore' && count(fix.edits) === count(edits)
  const caught = fault ? 'fault' : 'wrong value'
  return {
    text: `${fixPhrases[fix.kind]}: the scenarios pass, and fail on the ${caught}.`,
    edits: onlyUndoes ? [] : fix.edits,
  }
}

const mostDiffLines = 12

/** The lines of an edit, each with its sign. Their common indentation is left out. */
export function diffLines({ hunks }: FileEdit): string[] {
  const signed = hunks.flatMap(({ before, after }, index) => [
    ...(index > 0 ? [[' ', '']] : []),
    ...before.map((line) => ['-', line]),
    ...after.map((line) => ['+', line]),
  ]) as [string, string][]
  const indent = Math.min(...signed.map(([, line]) => line.search(/\S/)).filter((at) => at >= 0))
  const lines = signed.map(([sign, line]) =>
    sign === ' ' ? '  …' : `${sign} ${line.slice(indent)}`.trimEnd(),
  )
  const more = lines.length - mostDiffLines
  return more > 1
    ? [...lines.slice(0, mostDiffLines), `  … and ${counted(more, 'more line')}`]
    : lines
}

export function scopePhrase({ scenarios, faults }: Block): string {
  const more = faults.length - 1
  const parts = [
    scenarios.length > 0 && counted(scenarios.length, 'scenario'),
    more > 0 && counted(more, 'more fault'),
  ]
  return parts.filter(Boolean).join(' and ')
}
