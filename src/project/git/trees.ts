import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import type { File, Files } from '../../model/file.js'
import { limits, megabytes } from '../../model/limits.js'
import { Problem } from '../../model/problem.js'
import { entries, git, type Repository } from './git.js'
import { withLargeFiles } from './large-files.js'

const kinds: Readonly<Record<string, File['kind']>> = {
  '100644': 'file',
  '100755': 'executable',
  '120000': 'link',
}
export const submoduleMode = '160000'

/** Undefined for anything but a file or a link. */
export function readFromDisk(path: string): File | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (stats?.isSymbolicLink()) return { content: readlinkSync(path, 'buffer'), kind: 'link' }
  if (!stats?.isFile()) return undefined
  if (stats.size > limits.anyFileBytes) {
    const cause =
      `${path} has ${megabytes(stats.size)}, ` +
      `and the limit for a file is ${megabytes(limits.anyFileBytes)}.`
    throw new Problem(
      'usage',
      cause,
      'Have git ignore it, and let `setup` fetch it if the suite needs it.',
    )
  }
  return { content: readFileSync(path), kind: stats.mode & 0o100 ? 'executable' : 'file' }
}

function readAll(root: string, paths: readonly string[]): [string, File][] {
  return paths.flatMap((path): [string, File][] => {
    const file = readFromDisk(join(root, path))
    return file ? [[path, file]] : []
  })
}

export function untracked(root: string, leftOut: readonly string[]): Promise<string[]> {
  return entries(
    git(root, [
      'ls-files',
      '-z',
      '--others',
      '--exclude-standard',
      ...leftOut.map((name) => `--exclude=${name}`),
    ]),
  )
}

/** What `git add --all` would see, less untracked folders of the given names. */
export async function readWorkTree(
  { root }: Repository,
  leftOut: readonly string[],
): Promise<Files> {
  const lists = await Promise.all([
    entries(git(root, ['ls-files', '-z', '--recurse-submodules'])),
    untracked(root, leftOut),
  ])
  return new Map(readAll(root, lists.flat().sort()))
}

/** A submodule that is checked out is read at the commit that this one names. */
export async function readCommit(
  { root }: Pick<Repository, 'root'>,
  commit: string,
): Promise<Files> {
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
export async function readSubmodule(
  root: string,
  path: string,
  commit: string,
): Promise<Files | undefined> {
  const submodule = { root: join(root, path) }
  if (!existsSync(join(submodule.root, '.git'))) return new Map()
  if (!(await git(submodule.root, ['cat-file', '-e', commit]).catch(() => undefined)))
    return undefined
  return new Map(
    [...(await readCommit(submodule, commit))].map(([name, file]) => [`${path}/${name}`, file]),
  )
}

export function missingSubmoduleCommit(path: string): Problem {
  return new Problem(
    'environment',
    `The submodule ${path} lacks its commit at one of the revisions, ` +
      'so its files cannot be compared.',
    'Run `git fetch` in it. In a workflow, check out with `submodules: true` and `fetch-depth: 0`.',
  )
}

export async function readBlobs(
  root: string,
  blobs: readonly { mode: string; id: string; path: string }[],
): Promise<Map<string, File>> {
  const wanted = blobs.filter(({ mode }) => kinds[mode])
  const output = await git(
    root,
    ['cat-file', '--batch'],
    wanted.map(({ id }) => `${id}\n`).join(''),
  )
  const files = new Map<string, File>()
  let offset = 0
  for (const { mode, path } of wanted) {
    const start = output.indexOf('\n', offset) + 1
    const [, , size] = output.toString('latin1', offset, start - 1).split(' ')
    if (size === undefined) {
      const remedy = 'Make a clone without --filter, or let git reach its remote to fetch the file.'
      throw new Problem(
        'environment',
        `This clone lacks the content of ${path} at one of the revisions.`,
        remedy,
      )
    }
    offset = start + Number(size) + 1
    files.set(path, {
      content: output.subarray(start, offset - 1),
      kind: kinds[mode] as File['kind'],
    })
  }
  return withLargeFiles(root, files)
}
