import { execFile } from 'node:child_process'
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import type { File, Files } from '../model/file.js'
import { limits, megabytes } from '../model/limits.js'
import { Problem } from '../model/problem.js'

export interface Repository {
  root: string
  /** The working directory from the root, or '' for the root itself. */
  directory: string
}

/** How a tree differs from the head's: its own version of each such file, or null where it has none. */
export type Overlay = ReadonlyMap<string, File | null>

export interface Difference {
  overlay: Overlay
  /** Paths at head, by the path that the file had before. */
  renamed: ReadonlyMap<string, string>
  /** Submodules that differ, and whose earlier commit is not at hand. The overlay leaves them as they are at head. */
  unread?: readonly string[]
}

const kinds: Readonly<Record<string, File['kind']>> = { '100644': 'file', '100755': 'executable', '120000': 'link' }
const submoduleMode = '160000'

/** A tracked folder can be laid out as a bare repository, whose configuration names commands for git to run. */
export const noBareRepository = ['-c', 'safe.bareRepository=explicit']

export function git(cwd: string, args: readonly string[], input = ''): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { cwd, encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY } as const
    const child = execFile(
      'git',
      ['--no-optional-locks', ...noBareRepository, ...args],
      options,
      (error, stdout, stderr) => {
        if (!error) return resolve(stdout)
        if (error.code === 'ENOENT') return reject(new Problem('environment', 'git was not found.', 'Install git.'))
        reject(
          new Problem('environment', `git ${args[0]} failed: ${stderr.toString().trim()}`, 'Mend that, and run again.'),
        )
      },
    )
    child.stdin?.on('error', () => {}).end(input)
  })
}

const line = async (output: Promise<Buffer>) => (await output).toString().trimEnd()
const entries = async (output: Promise<Buffer>) => (await output).toString().split('\0').slice(0, -1)

export async function openRepository(directory: string): Promise<Repository> {
  const cwd = await realpath(directory).catch(() => {
    throw new Problem('usage', `The working directory ${directory} does not exist.`, "Name the suite's folder.")
  })
  const output = await line(git(cwd, ['rev-parse', '--show-toplevel', '--show-prefix'])).catch((error: Problem) => {
    if (!error.message.includes('not a git repository')) throw error
    throw new Problem('usage', `${directory} is not in a git repository.`, 'Run Killgate in a checkout of the project.')
  })
  const [root = '', prefix = ''] = output.split('\n')
  return { root, directory: prefix.replace(/\/$/, '') }
}

export function resolveCommit({ root }: Repository, revision: string): Promise<string> {
  return line(git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])).catch(() => {
    throw new Problem(
      'usage',
      `The revision "${revision}" is unknown in this repository.`,
      'Check its spelling, or fetch it first: a shallow clone may lack it.',
    )
  })
}

/** The commit that the head builds on. A shallow clone shows no common history, and then the base stands as given. */
export function forkPoint({ root }: Repository, base: string, head: string | undefined): Promise<string> {
  return line(git(root, ['merge-base', base, head ?? 'HEAD'])).catch(() => base)
}

/** Undefined for anything but a file or a link. */
export function readFromDisk(path: string): File | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (stats?.isSymbolicLink()) return { content: readlinkSync(path, 'buffer'), kind: 'link' }
  if (!stats?.isFile()) return undefined
  if (stats.size > limits.anyFileBytes) {
    const cause = `${path} has ${megabytes(stats.size)}, and the limit for a file is ${megabytes(limits.anyFileBytes)}.`
    throw new Problem('usage', cause, 'Have git ignore it, and let `setup` fetch it if the suite needs it.')
  }
  return { content: readFileSync(path), kind: stats.mode & 0o100 ? 'executable' : 'file' }
}

function readAll(root: string, paths: readonly string[]): [string, File][] {
  return paths.flatMap((path): [string, File][] => {
    const file = readFromDisk(join(root, path))
    return file ? [[path, file]] : []
  })
}

function untracked(root: string, leftOut: readonly string[]): Promise<string[]> {
  return entries(
    git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...leftOut.map((name) => `--exclude=${name}`)]),
  )
}

/** What `git add --all` would see, less untracked folders of the given names. */
export async function readWorkTree({ root }: Repository, leftOut: readonly string[]): Promise<Files> {
  const lists = await Promise.all([
    entries(git(root, ['ls-files', '-z', '--recurse-submodules'])),
    untracked(root, leftOut),
  ])
  return new Map(readAll(root, lists.flat().sort()))
}

/** A submodule that is checked out is read at the commit that this one names. */
export async function readCommit({ root }: Pick<Repository, 'root'>, commit: string): Promise<Files> {
  const listed = (await entries(git(root, ['ls-tree', '-r', '-z', commit]))).map((entry) => {
    const [mode = '', , id = ''] = entry.slice(0, entry.indexOf('\t')).split(' ')
    return { mode, id, path: entry.slice(entry.indexOf('\t') + 1) }
  })
  const files = await readBlobs(root, listed)
  for (const { path, id } of listed.filter(({ mode }) => mode === submoduleMode)) {
    const inside = await readSubmodule(root, path, id)
    if (!inside) throw missingSubmoduleCommit(path)
    for (const [name, file] of inside) files.set(name, file)
  }
  return files
}

/** Empty if it is not checked out, and undefined if its clone lacks the commit. */
async function readSubmodule(root: string, path: string, commit: string): Promise<Files | undefined> {
  const submodule = { root: join(root, path) }
  if (!existsSync(join(submodule.root, '.git'))) return new Map()
  if (!(await git(submodule.root, ['cat-file', '-e', commit]).catch(() => undefined))) return undefined
  return new Map([...(await readCommit(submodule, commit))].map(([name, file]) => [`${path}/${name}`, file]))
}

export function missingSubmoduleCommit(path: string): Problem {
  return new Problem(
    'environment',
    `The submodule ${path} lacks its commit at one of the revisions, so its files cannot be compared.`,
    'Run `git fetch` in it. In a workflow, check out with `submodules: true` and `fetch-depth: 0`.',
  )
}

async function readBlobs(
  root: string,
  blobs: readonly { mode: string; id: string; path: string }[],
): Promise<Map<string, File>> {
  const wanted = blobs.filter(({ mode }) => kinds[mode])
  const output = await git(root, ['cat-file', '--batch'], wanted.map(({ id }) => `${id}\n`).join(''))
  const files = new Map<string, File>()
  let offset = 0
  for (const { mode, path } of wanted) {
    const start = output.indexOf('\n', offset) + 1
    const [, , size] = output.toString('latin1', offset, start - 1).split(' ')
    if (size === undefined) {
      const remedy = 'Make a clone without --filter, or let git reach its remote to fetch the file.'
      throw new Problem('environment', `This clone lacks the content of ${path} at one of the revisions.`, remedy)
    }
    offset = start + Number(size) + 1
    files.set(path, { content: output.subarray(start, offset - 1), kind: kinds[mode] as File['kind'] })
  }
  return files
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
  for (const path of head ? [] : await untracked(root, [])) if (headFiles.has(path)) overlay.set(path, null)
  while (fields.length > 0) {
    const [mode = '', modeNow, id = '', , status = ''] = (fields.shift() as string).slice(1).split(' ')
    const path = fields.shift() as string
    const now = status.startsWith('R') ? (fields.shift() as string) : path
    if (now !== path) renamed.set(path, now)
    if (headFiles.has(now)) overlay.set(now, null)
    blobs.push({ mode, id, path })
    const before = mode === submoduleMode ? await readSubmodule(root, now, id) : new Map<string, File>()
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
