import { Readable } from 'node:stream'
import { pack } from 'tar-stream'
import type { Files } from '../../../model/file.js'
import { foldersOf } from '../layout.js'

export interface User {
  uid: number
  gid: number
}

/**
 * Every folder has an entry of its own, so that the engine gives it to the user, and replaces a
 * link in its place.
 */
export function archiveOf(
  files: Files,
  mtime: Date,
  user: User,
  emptyFolders: readonly string[] = [],
): Readable {
  const archive = pack()
  // A plain header holds only whole seconds.
  const pax =
    mtime.getMilliseconds() === 0 ? undefined : { mtime: (mtime.getTime() / 1000).toFixed(3) }
  const shared = { ...user, mtime, pax }
  for (const name of foldersOf([
    ...emptyFolders.map((folder) => `${folder}/any`),
    ...files.keys(),
  ])) {
    archive.entry({ ...shared, name, type: 'directory', mode: 0o755 })
  }
  for (const [name, { content, kind }] of files) {
    if (kind === 'link')
      archive.entry({ ...shared, name, type: 'symlink', linkname: content.toString() })
    else archive.entry({ ...shared, name, mode: kind === 'executable' ? 0o755 : 0o644 }, content)
  }
  archive.finalize()
  return Readable.from(archive)
}
