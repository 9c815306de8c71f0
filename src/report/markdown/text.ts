import { stripVTControlCharacters } from 'node:util'

/** Without the characters that move a cursor or reorder what a reviewer reads. */
function printable(raw: string): string {
  return stripVTControlCharacters(raw)
    .replace(/\r\n?/g, '\n')
    .replace(
      /(?![\n\t\u200e\u200f\u061c])[\p{Cc}\p{Surrogate}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
      '\ufffd',
    )
}

export function isPrintable(raw: string): boolean {
  return printable(raw) === raw
}

export function clip(raw: string, length: number): string {
  return raw.length > length ? `${raw.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…` : raw
}

function oneLine(raw: string, length: number): string {
  return clip(printable(raw).replace(/\s+/g, ' ').trim(), length)
}

function backticksAround(content: string, least: number): string {
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  return '`'.repeat(Math.max(least, longest + 1))
}

export function code(raw: string): string {
  const content = oneLine(raw, 300) || ' '
  const ticks = backticksAround(content, 1)
  const space = content.includes('`') ? ' ' : ''
  return `${ticks}${space}${content}${space}${ticks}`
}

export function fenced(language: 'diff' | 'sh' | 'text' | 'suggestion', raw: string): string {
  const content = printable(raw)
  const ticks = backticksAround(content, 3)
  return `${ticks}${language}\n${content}\n${ticks}`
}

const ordinary =
  /^(?:[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*|\d{1,6}(?:[.,]\d{1,3})*(?:%|ms|[smh])?)$/u
const commitId = /[a-f]{7}/i

/** Such as `dot(a,` or `-4.0)`, in which neither Markdown nor GitHub finds anything. */
function isArithmetic(raw: string): boolean {
  const isPlain = (part: string) => ordinary.test(part.replace(/^-(?=\d)/, ''))
  const parts = raw.split(/[()=,"]/).filter(Boolean)
  return parts.every(isPlain) && !commitId.test(raw)
}

function word(raw: string): string {
  if (isArithmetic(raw)) return raw
  // A closing bracket belongs to the word that opened it, as in `total()`.
  const parts = /^.+\(/.test(raw)
    ? /^(["'“‘(]*)(.+?)(["'”’.,;:!?]*)$/
    : /^(["'“‘(]*)(.+?)(["'”’.,;:!?)]*)$/
  const [, before = '', middle = '', after = ''] = parts.exec(raw) ?? []
  return ordinary.test(middle) && !commitId.test(middle) ? raw : `${before}${code(middle)}${after}`
}

/**
 * Users' text as one line of prose. GitHub finds mentions, issue numbers and emoji codes after it
 * has removed backslashes, and spares only code. So every word that is not plainly a word or a
 * number becomes code.
 */
export function prose(raw: string, length = 600): string {
  const words = oneLine(raw, length).match(/`[^`]+`(?=[.,;:]?(?: |$))[.,;:]?|[^ ]+/g) ?? []
  return words
    .map((one) => {
      const [, quoted, after] = /^`([^`]+)`([.,;:]?)$/.exec(one) ?? []
      return quoted ? `${code(quoted)}${after}` : word(one)
    })
    .join(' ')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
}

/** The first line as prose. The rest is usually a program's output, whose layout matters. */
export function passage(raw: string): string {
  const [first = '', ...rest] = printable(raw).trim().split('\n')
  return blocks(prose(first), rest.length > 0 && fenced('text', clip(rest.join('\n'), 2000)))
}

export function blocks(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

export function folded(summary: string, content: string): string {
  return content && blocks(`<details><summary>${summary}</summary>`, content, '</details>')
}

/** The first `most` items, and a count of the rest. */
export function bullets(items: readonly string[], most: number): string {
  const rest = items.length > most ? [`and ${items.length - most} more`] : []
  return [...items.slice(0, most), ...rest].map((item) => `- ${item}`).join('\n')
}

/** The first column names the row, and the others hold figures. Cells must be Markdown already. */
export function table(
  heading: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): string {
  const alignment = heading.map((_, at) => (at === 0 ? '---' : '--:'))
  return [heading, alignment, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')
}
