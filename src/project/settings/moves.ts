import type { FileIndex } from '../../languages/loading.js'
import { sharedCount, sortBy } from '../../model/collections.js'

const linesOf = (text: string) =>
  new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => /\w.*\W.*\w/.test(line)),
  )

/**
 * The new file that holds most of each deleted one, by the deleted one's path. git does not follow
 * a file to a path that is untracked, or one that grew much on the way.
 */
export function movesAmong(
  deleted: readonly string[],
  added: readonly string[],
  base: Pick<FileIndex, 'text'>,
  head: Pick<FileIndex, 'text'>,
): Map<string, string> {
  const moves = new Map<string, string>()
  const free = new Map(
    deleted.length > 0 ? added.map((path) => [path, linesOf(head.text(path))]) : [],
  )
  for (const path of deleted) {
    const lines = linesOf(base.text(path))
    const [best] = sortBy(free, ([, other]) => -sharedCount(lines, other))
    if (!best || sharedCount(lines, best[1]) * 2 <= lines.size) continue
    moves.set(path, best[0])
    free.delete(best[0])
  }
  return moves
}
