import escapeHtml from 'escape-html'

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
  if (typeof part !== 'object') {
    // One such character would reorder the rest of a line of code.
    return escapeHtml(String(part)).replace(/\p{Bidi_Control}/gu, '\ufffd')
  }
  return 'markup' in part ? part.markup : part.map(markupOf).join('')
}
