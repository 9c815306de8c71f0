import { sortBy, sum } from '../../model/collections.js'
import type { Grammar, Span } from './parse.js'

/**
 * Each match is overwritten with the character. That must leave valid code valid, and its
 * statements where they are.
 */
export type Respelling = readonly [RegExp, string]

/** A text as long as the real one, which the grammar accepts. */
export interface StandIn {
  text: string
  /** Where it says nothing of the real one. */
  gaps: Span[]
}

/**
 * What may take the place of a statement, a member or an item in some language. The name grows to
 * fill the room.
 */
const fillers = ['_', '_;', '_()', '_();', '_,', 'int _;', 'var _ int', 'const _=1;', ' ']
/** Bounds the time spent on a file that is no valid code at all. */
const mostParses = 400
const mostCharacters = 20_000_000

export function standInFor(
  real: string,
  grammar: Grammar,
  respellings: readonly Respelling[],
): StandIn | undefined {
  let text = respellings.reduce(
    (code, [pattern, fill]) => code.replace(pattern, (all) => fill.repeat(all.length)),
    real,
  )
  let errors = grammar.errorsIn(text)
  let gaps: Span[] = []
  let parsesLeft = Math.min(mostParses, mostCharacters / real.length)

  const closeGap = (): boolean => {
    for (const gap of piecesAround(errors, real)) {
      for (const filled of fillers.flatMap((filler) => withFiller(text, gap, filler) ?? [])) {
        if (--parsesLeft < 0) return false
        const left = grammar.errorsIn(filled)
        if (left.some((error) => touches(error, gap)) || sizeOf(left) >= sizeOf(errors)) continue
        ;[text, errors, gaps] = [
          filled,
          left,
          [...gaps.filter((other) => !touches(other, gap)), gap],
        ]
        return true
      }
    }
    return false
  }

  while (errors.length > 0) if (!closeGap()) return undefined
  return { text, gaps: sortBy(gaps, ({ start }) => start) }
}

const touches = (a: Span, b: Span) => a.start <= b.end && b.start <= a.end
const sizeOf = (errors: readonly Span[]) => sum(errors.map(({ start, end }) => end - start + 1))

function withFiller(text: string, { start, end }: Span, filler: string): string | undefined {
  const room = end - start - filler.length + 1
  if (room < 1) return undefined
  const filling = filler.replace(/_|^ $/, (one) => (one === '_' ? 'x' : ' ').repeat(room))
  return text.slice(0, start) + filling + text.slice(end)
}

interface Line extends Span {
  indent: number
  text: string
}

/**
 * The tree around an error cannot be trusted, so the statements that may hold the first one are
 * told by indentation.
 */
function piecesAround([first]: readonly Span[], text: string): Span[] {
  const lines = Array.from(
    text.matchAll(/^([ \t]*)(\S(?:.*\S)?)/gm),
    ({ 1: lead = '', 2: code = '', index }): Line => {
      const start = index + lead.length
      return { start, end: start + code.length, indent: lead.length, text: code }
    },
  )
  const lineAt = (offset = 0) => lines.findLastIndex(({ start }) => start <= offset)
  const pieces = new Map<string, Span>()
  for (const offset of [first?.start, first?.end]) {
    for (let index = lineAt(offset); index >= 0; index = parentOf(index, lines)) {
      const piece = pieceFrom(index, lines)
      pieces.set(`${piece.start}`, piece)
    }
  }
  return sortBy(pieces.values(), ({ start, end }) => end - start)
}

const continues = /^([)\]{}]|(end|else|elif|elsif|except|finally|rescue|ensure|when)\b)/

function parentOf(index: number, lines: readonly Line[]): number {
  const { indent, text } = lines[index] as Line
  const deepest = continues.test(text) ? indent : indent - 1
  return lines.slice(0, index).findLastIndex((line) => line.indent <= deepest)
}

/** A line, with its decorators, what is indented below it and what closes that. */
function pieceFrom(index: number, lines: readonly Line[]): Span {
  const { indent } = lines[index] as Line
  const belongs = (line?: Line) =>
    line && (line.indent > indent || (line.indent === indent && continues.test(line.text)))
  let [first, last] = [index, index]
  while (lines[first - 1]?.text.startsWith('@') && lines[first - 1]?.indent === indent) first--
  while (belongs(lines[last + 1])) last++
  return { start: (lines[first] as Line).start, end: (lines[last] as Line).end }
}
