import { styleText } from 'node:util'
import type { Conclusion } from '../../model/report.js'

type Style = 'red' | 'green' | 'yellow' | 'bold' | 'dim'

/**
 * Text reaches a terminal only as whole lines, so that no two pieces can join into a workflow
 * command.
 */
export type Line = string | { text: string; styles: Style[] }

export interface TerminalOptions {
  colour: boolean
}

export function styled(text: string, ...styles: Style[]): Line {
  return { text, styles }
}

export function linesOf(text: string, indent = ''): string[] {
  return text.split(/\r?\n/).map((line) => indent + line)
}

const verdicts: Record<Conclusion, [string, Style]> = {
  pass: ['PASS', 'green'],
  fail: ['FAIL', 'red'],
  inconclusive: ['INCONCLUSIVE', 'yellow'],
}

export function verdictLine(conclusion: Conclusion, text: string): Line {
  const [word, colour] = verdicts[conclusion]
  return styled(`${word}  ${text}`, 'bold', colour)
}

/**
 * One line that neither a terminal nor GitHub's runner will obey. What they would have obeyed stays
 * visible. The runner's comparisons may skip invisible characters (DI), so these patterns do too.
 */
export function inert(text: string): string {
  return text
    .replace(/(?!\t)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (character) =>
      character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replace(/(#\p{DI}*#\p{DI}*)\[/gu, '$1\\[')
    .replace(/^([\s\p{DI}]*)(?=:\p{DI}*:)/u, '$1\\')
}

export function print(lines: readonly Line[], colour: boolean): string {
  const paint = (text: string, style: Style) => styleText(style, text, { validateStream: false })
  return lines
    .map((line) => (typeof line === 'string' ? { text: line, styles: [] } : line))
    .map(({ text, styles }) => `${(colour ? styles : []).reduce(paint, inert(text))}\n`)
    .join('')
}

/** Aligns cells in columns: those that `right` numbers to the right, and the rest to the left. */
export function columns(rows: readonly (readonly string[])[], right: readonly number[]): string[] {
  const widths: number[] = []
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length)
  const pad = (cell: string, at: number) =>
    cell[right.includes(at) ? 'padStart' : 'padEnd'](widths[at] ?? 0)
  return rows.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd())
}

/** Sets the blocks that have lines apart with an empty one. */
export function paragraphs(blocks: readonly (readonly Line[])[]): Line[] {
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? ['', ...block] : block))
}
