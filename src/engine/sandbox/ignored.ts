import { execFile } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { type File, type Files, isWithin } from '../../model/file.js'
import { messageOf } from '../../model/problem.js'
import type { SandboxOptions } from './sandbox.js'

const largestMiB = 64
// Unlike ls-files, this tells a folder that is ignored from one whose files all are.
const status = [
  'status',
  '--porcelain',
  '-z',
  '--ignored=matching',
  '-unormal',
  '--no-renames',
  '--ignore-submodules',
]

/**
 * The work tree's files that git ignores one by one, such as generated modules and .env, and a few
 * ignored folders.
 */
export async function ignoredFiles(options: SandboxOptions): Promise<Files> {
  const { root, dependencyFolders, hostEnv, onProgress } = options
  const { stdout } = await promisify(execFile)('git', ['--no-optional-locks', ...status], {
    cwd: root,
    env: { PATH: process.env.PATH, ...hostEnv },
    maxBuffer: Number.POSITIVE_INFINITY,
  })
  const files = new Map<string, File>()
  const ignored = stdout
    .split('\0')
    .flatMap((entry) => (entry.startsWith('!! ') ? entry.slice(3) : []))
  const isDependency = (name: string) =>
    ['__pycache__', ...dependencyFolders].some((folder) => `/${name}/`.includes(`/${folder}/`))
  const names = ignored
    .filter((name) => !isDependency(name))
    .flatMap((name) => filesAt(name, options))
  for (const name of names.filter((one) => !isDependency(one))) {
    try {
      const file = read(join(root, name))
      if (file) files.set(name, file)
    } catch (error) {
      onProgress({
        type: 'note',
        text: `Tests will not see the ignored file ${name}: ${messageOf(error)}`,
      })
    }
  }
  return files
}

/**
 * What is built from the suite's own source would hide its mutants. What another package of the
 * workspace built is needed.
 */
function filesAt(name: string, { root, directory }: SandboxOptions): string[] {
  if (!name.endsWith('/')) return [name]
  const isNeighbours =
    directory !== '' && !isWithin(name, directory) && /^(dist|lib|build|out)$/.test(basename(name))
  if (!isNeighbours && !name.endsWith('.egg-info/')) return []
  return readdirSync(join(root, name), { recursive: true, encoding: 'utf8' }).map(
    (inner) => name + inner,
  )
}

function read(path: string): File | undefined {
  const found = lstatSync(path)
  if (found.isSymbolicLink()) return { content: readlinkSync(path, 'buffer'), kind: 'link' }
  if (!found.isFile()) return undefined
  if (found.size > largestMiB * 2 ** 20) throw new Error(`it is over ${largestMiB} MiB`)
  return { content: readFileSync(path), kind: found.mode & 0o100 ? 'executable' : 'file' }
}
