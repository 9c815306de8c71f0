import type { Report, Summary } from '../../model/report.js'
import { blocks, counted } from './text.js'

const unmeasured = 'not measured'

/** Rounding never turns a loss into 100%, or a kill into 0%. */
function points(share: number): number {
  const rounded = Math.round(share * 1000) / 10
  return share > 0 && share < 1 ? Math.min(99.9, Math.max(0.1, rounded)) : rounded
}

function row(name: string, base: number | null, head: number | null, show: (value: number) => string, aside = '') {
  const change = base === null || head === null ? null : Math.round((head - base) * 10) / 10
  const delta = change === null ? '–' : `${change > 0 ? '+' : change < 0 ? '−' : ''}${Math.abs(change)}`
  const cell = (value: number | null): string => (value === null ? unmeasured : show(value))
  return `| ${name} | ${cell(base)} | ${cell(head)} | ${delta}${aside} |`
}

function passing({ selected, passing }: Summary): string {
  const state = passing < selected ? `${passing} passing` : selected === 1 ? 'passing' : 'all passing'
  return `${counted(selected, 'scenario')}, ${state}`
}

function table(summary: Summary): string {
  const { base, head, scored, lost, gained } = summary
  const recall = (side: Summary['base']): number | null => (side.recall === null ? null : points(side.recall))
  return [
    `| ${passing(summary)} | base | head | Δ |`,
    '|---|--:|--:|--:|',
    row('Kill-complete', base.killComplete, head.killComplete, (count) => `${count} of ${scored}`),
    row('Mutant recall', recall(base), recall(head), (value) => `${value}%`, ` (${lost} lost, ${gained} gained)`),
    row('Caught by an assertion', base.assertionKills, head.assertionKills, String),
  ].join('\n')
}

function score(name: string, { killed, reached, score }: Summary['score'], where: string): string | false {
  return score !== null && `${name}: ${killed} of ${counted(reached, 'mutant')} ${where} killed (${points(score)}%).`
}

export function renderMeasures({ summary, command }: Report): string {
  const { selected, compared, comparable, newlyCaught, pairs } = summary
  if (selected === 0) return ''
  const sentences = [
    compared === 0 && `${passing(summary)}.`,
    comparable > 0 && `Compared ${compared} of ${counted(comparable, 'scenario')} with the reference.`,
    newlyCaught > 0 && `Added scenarios catch ${counted(newlyCaught, 'fault')} that no other does.`,
    score('Patch score', summary.patch, 'on changed lines'),
    command === 'measure' && score('Score', summary.score, 'in reach'),
    summary.sample && `**This is a sample:** ${pairs.tried} of ${counted(pairs.planned, 'pair')} tried.`,
    pairs.dropped > 0 && `${counted(pairs.dropped, 'pair')} dropped.`,
  ]
  return blocks(compared > 0 && table(summary), sentences.filter(Boolean).join(' '))
}
