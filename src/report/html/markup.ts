import escapeHtml from 'escape-html'
import { counted, withoutReordering } from '../../model/wording.js'

export interface Markup {
  markup: string
}

type Part = Markup | string | number | false | null | undefined | readonly Part[]

/** Every value is escaped unless it is itself markup, so users' text stays text. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: strings.map((string, index) => string + markupOf(parts[index])).join('') }
}

function markupOf(part: Part): string {
  if (part === false || part === null || part === undefined) return ''
  if (typeof part !== 'object') return escapeHtml(withoutReordering(String(part)))
  return 'markup' in part ? part.markup : part.map(markupOf).join('')
}

/** A sentence of ours, in which code stands between backticks. */
export function withCode(text: string): Markup {
  const parts = text.split(/`([^`]+)`/)
  return html`${parts.map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`
}

/** The first items, and the rest behind their count. */
export function folded(
  items: readonly Markup[],
  open: number,
  noun: string,
  wrap = (some: readonly Markup[]) => html`${some}`,
): Markup {
  const rest = items.slice(open)
  const summary = html`<summary>${counted(rest.length, `more ${noun}`)}</summary>`
  const first = wrap(items.slice(0, open))
  const more = rest.length > 0 && html`<details class="more">${summary}${wrap(rest)}</details>`
  return html`${first}${more}`
}
