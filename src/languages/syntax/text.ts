import { sortBy } from '../../model/collections.js'
import type { Edit } from '../../model/mutant.js'

/**
 * Edits must not overlap. Insertions at one offset keep their order, and come before a replacement
 * there.
 */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  from = 0,
  to = text.length,
): string {
  let result = ''
  let done = from
  const ordered = sortBy(
    edits,
    (edit) => edit.start,
    (edit) => edit.end,
  )
  for (const edit of ordered) {
    result += text.slice(done, edit.start) + edit.replacement
    done = edit.end
  }
  return result + text.slice(done, to)
}

export function insert(offset: number, replacement: string): Edit {
  return { start: offset, end: offset, replacement }
}

export interface Position {
  line: number
  column: number
}

/** Turns offsets into 1-based positions. */
export function positionsIn(text: string): (offset: number) => Position {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)]
  return (offset) => {
    let low = 0
    let high = starts.length - 1
    while (low < high) {
      const middle = (low + high + 1) >> 1
      if ((starts[middle] as number) <= offset) low = middle
      else high = middle - 1
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 }
  }
}
