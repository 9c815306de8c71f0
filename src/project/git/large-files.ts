import { readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { File } from '../../model/file.js'
import { limits } from '../../model/limits.js'
import { pattern } from '../../model/pattern.js'
import { git } from './git.js'

const pointer = pattern`
  ^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n
  oid sha256:([\da-f]{64})\r?\n
  size (\d+)\s*$`
const longestPointer = 200

/**
 * Puts in the content of each file of Git LFS that the clone has fetched. Others stay pointers, as
 * in a checkout.
 */
export async function withLargeFiles(
  root: string,
  files: Map<string, File>,
): Promise<Map<string, File>> {
  let store: string | undefined
  for (const [path, { content, kind }] of files) {
    const [, id, size] =
      (content.length <= longestPointer && pointer.exec(content.toString())) || []
    if (!id || Number(size) > limits.anyFileBytes) continue
    store ??= resolve(
      root,
      (await git(root, ['rev-parse', '--git-common-dir'])).toString().trim(),
      'lfs/objects',
    )
    const object = join(store, id.slice(0, 2), id.slice(2, 4), id)
    if (statSync(object, { throwIfNoEntry: false })?.size === Number(size))
      files.set(path, { content: readFileSync(object), kind })
  }
  return files
}
