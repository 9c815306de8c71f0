import { remember } from '../../model/collections.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { usualAnswers } from './answers.js'

const mostNaming = 16

/**
 * The first of these mutants whose line names what some steps compare. A web application runs much
 * code after it has made an answer. `order.status` or `body["status"]` is most likely made on a
 * line that says `status`, or decided on the line before.
 */
export function namingAnswers(
  ids: readonly string[],
  scenario: Scenario,
  isAsked: (line: number) => boolean,
  evidence: Evidence,
): string[] {
  const names = (usualAnswers(evidence, scenario) ?? [])
    .filter(({ answer }) => isAsked(answer.line) && answer.role === 'compared')
    .flatMap(({ answer }) => answer.code.match(/[a-z]\w+/gi)?.at(-1) ?? [])
    .map((name) => name.replace(/^(get|is)(?=[A-Z])/, '').toLowerCase())
  if (names.length === 0) return []
  const { byId, texts } = evidence.catalogueOf('head')
  const lines = new Map<string, string[]>()
  const namesOne = (id: string) => {
    const mutant = byId.get(id)
    if (!mutant) return false
    const { file, line, endLine } = mutant
    const all = remember(lines, file, () => (texts.get(file) ?? '').toLowerCase().split('\n'))
    return all.slice(line - 1, endLine + 1).some((one) => names.some((name) => one.includes(name)))
  }
  return ids.filter(namesOne).slice(0, mostNaming)
}
