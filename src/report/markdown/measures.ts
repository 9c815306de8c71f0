import type { Report, Summary } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { comparedPhrase, deltas, headFigures, percent } from '../figures.js'
import { blocks } from './text.js'

function passing({ selected, passing }: Summary): string {
  const all = selected === 1 ? 'passing' : 'all passing'
  const state = passing < selected ? `${passing} passing` : all
  return `${counted(selected, 'scenario')}, ${state}`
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
    selected > 0 && `${passing(report.summary)}.`,
    rows.length === 0 && comparable > 0 && `${comparedPhrase(report)}.`,
    ...headFigures(report),
    (report.command === 'measure' || report.command === 'trend') &&
      score.score !== null &&
      `Score: ${score.killed} of ${counted(score.reached, 'reached mutant')} ` +
        `killed (${percent(score.score)}).`,
    sample && `**This is a sample:** ${pairs.tried} of ${counted(pairs.planned, 'pair')} tried.`,
    pairs.dropped > 0 && `${counted(pairs.dropped, 'pair')} dropped.`,
  ]
  return blocks(rows.length > 0 && table, sentences.filter(Boolean).join(' '))
}
