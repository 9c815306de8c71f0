import {
  lstatSync,
  lutimesSync,
  mkdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import type { Files } from '../../../model/file.js'
import { foldersOf } from '../layout.js'

/** Synchronous, which is several times faster for many small files. */
export function writeFiles(directory: string, files: Files, modified: Date): void {
  mkdirSync(directory, { recursive: true })
  for (const folder of foldersOf(files.keys())) {
    const path = join(directory, folder)
    if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) continue
    remove(path)
    mkdirSync(path)
  }
  for (const [name, { content, kind }] of files) {
    const path = join(directory, name)
    remove(path)
    if (kind === 'link') symlinkSync(content, path)
    else writeFileSync(path, content, { mode: kind === 'executable' ? 0o755 : 0o644 })
    lutimesSync(path, modified, modified)
  }
}

function remove(path: string): void {
  const found = lstatSync(path, { throwIfNoEntry: false })
  if (found?.isDirectory()) rmSync(path, { recursive: true })
  else if (found) unlinkSync(path)
}
