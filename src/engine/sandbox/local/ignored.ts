import { execFile } from 'node:child_process'
import { lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { File, Files } from '../../../model/file.js'
import { messageOf } from '../../../model/problem.js'
import type { SandboxOptions } from '../sandbox.js'

const largestMiB = 64
// Unlike ls-files, this tells a folder that is ignored from one whose files all are.
const status = ['status', '--porcelain', '-z', '--ignored=matching', '-unormal', '--no-renames', '--ignore-submodules']

/** The work tree's files that git ignores one by one, such as generated modules and .env, but not ignored folders. */
export async function ignoredFiles({ root, dependencyFolders, hostEnv, onProgress }: SandboxOptions): Promise<Files> {
  const { stdout } = await promisify(execFile)('git', ['--no-optional-locks', ...status], {
    cwd: root,
    env: { PATH: process.env.PATH, ...hostEnv },
    maxBuffer: Number.POSITIVE_INFINITY,
  })
  const files = new Map<string, File>()
  for (const entry of stdout.split('\0')) {
    const name = entry.slice(3)
    if (!entry.startsWith('!! ') || name.endsWith('/')) continue
    if (name.split('/').some((part) => part === '__pycache__' || dependencyFolders.includes(part))) continue
    try {
      const file = read(join(root, name))
      if (file) files.set(name, file)
    } catch (error) {
      onProgress({ type: 'note', text: `Tests will not see the ignored file ${name}: ${messageOf(error)}` })
    }
  }
  return files
}

function read(path: string): File | undefined {
  const found = lstatSync(path)
  if (found.isSymbolicLink()) return { content: readlinkSync(path, 'buffer'), kind: 'link' }
  if (!found.isFile()) return undefined
  if (found.size > largestMiB * 2 ** 20) throw new Error(`it is over ${largestMiB} MiB`)
  return { content: readFileSync(path), kind: found.mode & 0o100 ? 'executable' : 'file' }
}
