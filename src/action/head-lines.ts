import { type Suggestion, suggestionsOf } from '../github/suggestions.js'
import type { Place, Report } from '../model/report.js'
import { type Checkout, git, obtain } from './checkout.js'

/**
 * Where a line lies on the other side of a diff with no context, or undefined if it is not there.
 */
function follow(diff: string, line: number): number | undefined {
  let shift = 0
  for (const [, start, removed = '1', added = '1'] of diff.matchAll(
    /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm,
  )) {
    // A hunk that removes nothing names the line before it.
    const first = Number(start) + (removed === '0' ? 1 : 0)
    if (line < first) break
    if (line < first + Number(removed)) return undefined
    shift += Number(added) - Number(removed)
  }
  return line + shift
}

/**
 * Findings count lines in the merge commit, and GitHub draws annotations on the pull request's own
 * head.
 */
export async function onHeadLines<T extends Place>(
  checkout: Checkout,
  merge: string,
  head: string,
  places: readonly T[],
): Promise<T[]> {
  if (merge === head || places.length === 0) return [...places]
  await obtain(checkout, head)
  const diffs = new Map<string, string>()
  for (const file of new Set(places.map((place) => place.file))) {
    const args = [
      'diff-tree',
      '--patch',
      '--text',
      '--unified=0',
      merge,
      head,
      '--',
      `:(top,literal)${file}`,
    ]
    diffs.set(file, await git(checkout, args))
  }
  return places.flatMap((place) => {
    const line = follow(diffs.get(place.file) ?? '', place.line)
    return line === undefined ? [] : [{ ...place, line }]
  })
}

/** A suggestion is made only if the head has each of its lines, and has them together. */
export async function suggestionsAt(
  checkout: Checkout,
  merge: string,
  head: string,
  report: Report,
): Promise<Suggestion[]> {
  const placed: Suggestion[] = []
  for (const suggestion of suggestionsOf(report)) {
    const { file, line, count } = suggestion
    const places = Array.from({ length: count }, (_, offset) => ({ file, line: line + offset }))
    const moved = await onHeadLines(checkout, merge, head, places)
    const first = moved[0]?.line ?? 0
    if (moved.length === count && moved.at(-1)?.line === first + count - 1)
      placed.push({ ...suggestion, line: first })
  }
  return placed
}
