import { groupBy, sortBy } from '../../model/collections.js'
import type { MutantReport } from '../../model/report.js'
import type { Situation } from '../comparison.js'
import { type Draft, draft } from './draft.js'

export const mostSurvivors = 10

/** One for each line, those that scenarios do reach first. */
export function survivorFindings(situation: Situation, mutants: readonly MutantReport[]): Draft[] {
  const expected = situation.expectedKills()
  const lost = new Set(situation.losses().map(({ id }) => id))
  const { byId } = situation.evidence.catalogueOf('head')
  const alive = mutants.filter(({ id, status }) => {
    const runsInScenarios = status === 'survived' || (status === 'unreached' && byId.get(id)?.point !== undefined)
    return expected.has(id) && !lost.has(id) && runsInScenarios && situation.catchOf(id) === 'none'
  })
  const ranked = sortBy(
    alive,
    ({ status }) => status !== 'survived',
    ({ id }) => !situation.study.patch.has(id),
    ({ operator }) => operator === 'StringLiteral',
  )
  return [...groupBy(ranked, ({ file, line }) => `${file}:${line}`).values()].flatMap(([mutant]) => {
    if (!mutant) return []
    const { id, name, file, line, status } = mutant
    const message = `No scenario ${status === 'survived' ? 'catches' : 'reaches'} this fault: ${name}`
    return [draft('survivor', id, message, { mutants: [id], location: { file, line } })]
  })
}
