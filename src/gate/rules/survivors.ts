import { groupBy, sortBy } from '../../model/collections.js'
import type { MutantReport } from '../../model/report.js'
import type { Comparison } from '../comparison.js'
import { type Draft, draft } from './draft.js'

export const mostSurvivors = 10

/** One for each line, those that scenarios do reach first. */
export function survivorFindings(comparison: Comparison, mutants: readonly MutantReport[]): Draft[] {
  const expected = comparison.expectedKills()
  const lost = new Set(comparison.losses().map(({ id }) => id))
  const { byId } = comparison.evidence.catalogueOf('head')
  const alive = mutants.filter(({ id, status }) => {
    const runsInScenarios = status === 'survived' || (status === 'unreached' && byId.get(id)?.point !== undefined)
    return expected.has(id) && !lost.has(id) && runsInScenarios && comparison.catchOf(id) === 'none'
  })
  const ranked = sortBy(
    alive,
    ({ status }) => status !== 'survived',
    ({ id }) => !comparison.change.patch.has(id),
    ({ operator }) => operator === 'StringLiteral',
  )
  return [...groupBy(ranked, ({ file, line }) => `${file}:${line}`).values()].flatMap(([mutant]) => {
    if (!mutant) return []
    const { id, name, file, line, status } = mutant
    const message = `No scenario ${status === 'survived' ? 'catches' : 'reaches'} this fault: ${name}`
    return [draft('survivor', id, message, { mutants: [id], location: { file, line } })]
  })
}
