import type { File, Files } from '../../model/file.js'
import { entries, git, type Repository } from './git.js'
import { readBlobs, readSubmodule, submoduleMode, untracked } from './trees.js'

/**
 * How a tree differs from the head's: its own version of each such file, or null where it has none.
 */
export type Overlay = ReadonlyMap<string, File | null>

export interface Difference {
  overlay: Overlay
  /** Paths at head, by the path that the file had before. */
  renamed: ReadonlyMap<string, string>
  /**
   * Submodules that differ, and whose earlier commit is not at hand. The overlay leaves them as
   * they are at head.
   */
  unread?: readonly string[]
}

/** How `commit` differs from the head, which is the work tree when undefined. */
export async function compare(
  { root }: Repository,
  commit: string,
  head: string | undefined,
  headFiles: Files,
): Promise<Difference> {
  const args = [
    'diff',
    '--raw',
    '-z',
    '--no-abbrev',
    '--find-renames',
    '--no-relative',
    '--ignore-submodules=none',
    commit,
    ...(head ? [head] : []),
    '--',
  ]
  const fields = await entries(git(root, args))
  const overlay = new Map<string, File | null>()
  const renamed = new Map<string, string>()
  const blobs = []
  const inSubmodules = new Map<string, File>()
  const unread: string[] = []
  for (const path of head ? [] : await untracked(root, []))
    if (headFiles.has(path)) overlay.set(path, null)
  while (fields.length > 0) {
    const [mode = '', modeNow, id = '', , status = ''] = (fields.shift() as string)
      .slice(1)
      .split(' ')
    const path = fields.shift() as string
    const now = status.startsWith('R') ? (fields.shift() as string) : path
    if (now !== path) renamed.set(path, now)
    if (headFiles.has(now)) overlay.set(now, null)
    blobs.push({ mode, id, path })
    const before =
      mode === submoduleMode ? await readSubmodule(root, now, id) : new Map<string, File>()
    if (!before) unread.push(now)
    else if (modeNow === submoduleMode) {
      for (const name of headFiles.keys()) if (name.startsWith(`${now}/`)) overlay.set(name, null)
      for (const [name, file] of before) inSubmodules.set(path + name.slice(now.length), file)
    }
  }
  for (const [path, file] of [...(await readBlobs(root, blobs)), ...inSubmodules]) {
    const current = headFiles.get(path)
    if (current?.kind === file.kind && current.content.equals(file.content)) overlay.delete(path)
    else overlay.set(path, file)
  }
  return { overlay, renamed, unread }
}

export function overlaid(files: Files, overlay: Overlay): Files {
  const result = new Map(files)
  for (const [path, file] of overlay) {
    if (file) result.set(path, file)
    else result.delete(path)
  }
  return result
}
