import type { FileEdit } from '../../model/advice.js'
import type { MutantReport, Report } from '../../model/report.js'
import { diffLines } from '../blocks.js'
import { faultEdit } from '../fault.js'
import { placeText } from '../findings.js'
import type { Links } from './links.js'
import { html, type Markup } from './markup.js'

export type State = MutantReport['status']

/**
 * What became of each mutant, in the terms of the page's score. In a sample, one that some
 * scenarios missed counts.
 */
export function statesOf({ command, mutants, scenarios, leaderboard }: Report): Map<string, State> {
  const idsIn = (list: 'survived' | 'lost') =>
    new Set(scenarios.flatMap((scenario) => scenario[list]))
  const missed = idsIn(leaderboard ? 'lost' : 'survived')
  const killed = new Set(scenarios.flatMap((scenario) => scenario.killed))
  const stateOf = ({ id, status }: MutantReport): State => {
    if (leaderboard && missed.has(id)) return 'survived'
    if (leaderboard) return killed.has(id) ? 'killed' : 'untried'
    if (command === 'check') return status
    if (killed.has(id)) return 'killed'
    return missed.has(id) ? 'survived' : status
  }
  return new Map(mutants.map((mutant) => [mutant.id, stateOf(mutant)]))
}

export function diffOf(edit: FileEdit, caption: Markup | string): Markup {
  const lines = diffLines(edit).map((line) => {
    const text = line.slice(2)
    if (line[0] === '-') return html`<del>${text}</del>`
    if (line[0] === '+') return html`<ins>${text}</ins>`
    return html`<span>${text}</span>`
  })
  return html`<figure class="fault"><figcaption>${caption}</figcaption><pre>${lines}</pre></figure>`
}

export function faultFigure(
  mutant: MutantReport,
  links: Links,
  remark: string | undefined,
): Markup {
  const place = links.toFault(mutant, placeText(mutant))
  const caption = html`<span>The fault, at ${place}</span><span>${remark}</span>`
  return diffOf(faultEdit(links.report, mutant), caption)
}
