import type { Report, Summary } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { comparedPhrase, deltas, headFigures, percent } from '../figures.js'
import { blocks } from './text.js'

/** A scenario that was deleted, or that the check had no need to run, has not failed. */
function scenariosPhrase({ summary: { selected, passing }, scenarios }: Report): string {
  const all = counted(selected, 'scenario')
  if (passing === selected) return `${all}, ${selected === 1 ? 'passing' : 'all passing'}`
  const failing = scenarios.filter(({ outcome }) => outcome !== null && outcome !== 'pass').length
  const states = [
    [passing, 'passing'],
    [failing, 'not passing'],
    [selected - passing - failing, 'not run'],
  ] as const
  const parts = states.flatMap(([count, state]) => (count > 0 ? `${count} ${state}` : []))
  return `${all}: ${parts.join(', ')}`
}

function samplePhrase({ tried, planned }: Summary['pairs']): string {
  if (tried === planned) return '**This is a sample.**'
  const pairs = `${tried} of ${counted(planned, 'pair')}`
  return `**This is a sample:** ${pairs} of scenario and fault tried.`
}

export function renderMeasures(report: Report): string {
  const { selected, comparable, score, sample, pairs } = report.summary
  if (selected === 0 && score.score === null) return ''
  const rows = deltas(report).map(
    (row) => `| ${row.measure} | ${row.base} | ${row.head} | ${row.change} |`,
  )
  const table = [
    `| ${comparedPhrase(report)} | base | head | Δ |`,
    '|---|--:|--:|--:|',
    ...rows,
  ].join('\n')
  const sentences = [
    selected > 0 && `${scenariosPhrase(report)}.`,
    rows.length === 0 && comparable > 0 && `${comparedPhrase(report)}.`,
    ...headFigures(report),
    (report.command === 'measure' || report.command === 'trend') &&
      score.score !== null &&
      `Score: ${score.killed} of ${counted(score.reached, 'reached mutant')} ` +
        `killed (${percent(score.score)}).`,
    sample && samplePhrase(pairs),
    pairs.dropped > 0 && `${counted(pairs.dropped, 'pair')} gave no verdict.`,
  ]
  return blocks(rows.length > 0 && table, sentences.filter(Boolean).join(' '))
}
