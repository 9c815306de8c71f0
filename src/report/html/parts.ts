import type { Report } from '../../model/report.js'
import { html, type Markup } from './markup.js'

/** Without a mutant there is no source to show, and the page has no script. */
export function hasScripts({ mutants }: Report): boolean {
  return mutants.length > 0
}

export function filterBox(report: Report, what: string): Markup | false {
  return hasScripts(report) && html`<input type="search" placeholder="Filter" aria-label="Filter ${what}">`
}
