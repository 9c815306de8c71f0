import { Problem } from '../../model/problem.js'

/**
 * The date of the head's files: anything written later is newer, even on a file system with coarse
 * times.
 */
export function yesterday(): Date {
  return new Date((Math.floor(Date.now() / 1000) - 24 * 60 * 60) * 1000)
}

/**
 * The folders above the paths, parents first. Git can store a path that climbs out of its tree:
 * that is refused.
 */
export function foldersOf(paths: Iterable<string>): string[] {
  const folders = new Set<string>()
  for (const path of paths) {
    const names = path.split('/')
    if (names.some((name) => name === '' || name === '.' || name === '..')) {
      throw new Problem(
        'environment',
        `The path ${JSON.stringify(path)} is not inside the tree.`,
        'Remove that file.',
      )
    }
    for (let depth = 1; depth < names.length; depth++) folders.add(names.slice(0, depth).join('/'))
  }
  return [...folders]
}
