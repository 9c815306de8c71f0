import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { promisify } from 'node:util'
import type { File, Files } from '../../model/file.js'
import { messageOf, Problem } from '../../model/problem.js'
import { ownMark } from './owner.js'
import type { Tag, Tags } from './tags.js'

const person = 'Killgate <killgate@example.invalid>'
/** 2020 began then. Archives cannot hold a date before 1980. */
const firstSeconds = 1_577_836_800

/**
 * The files of a `.git` for source that asks git for its version. It knows the tags and the paths,
 * and no contents at all, so it gives nothing away. Git is told to leave the files alone, so that
 * no mutant makes the version "dirty".
 */
export async function madeUpRepository(tags: Tags, paths: readonly string[]): Promise<Files> {
  let folder: string | undefined
  try {
    folder = mkdtempSync(join(tmpdir(), `killgate-${ownMark()}-`))
    await git(folder, ['init', '--template='])
    await git(folder, ['symbolic-ref', 'HEAD', 'refs/heads/main'])
    await git(folder, ['fast-import', '--quiet'], historyOf(tags, paths))
    await git(folder, ['pack-refs'])
    await git(folder, ['read-tree', 'HEAD'])
    await git(
      folder,
      ['update-index', '--skip-worktree', '-z', '--stdin'],
      paths.map((path) => `${path}\0`).join(''),
    )
    return filesIn(folder)
  } catch (error) {
    const cause = `The tests' git repository could not be made: ${messageOf(error)}`
    throw new Problem('environment', cause, `Check that ${tmpdir()} can be written and has room.`)
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true })
  }
}

/**
 * The input of `git fast-import`: a commit for each release, and one more for the head unless it is
 * a release.
 */
function historyOf({ releases, isReleased, others }: Tags, paths: readonly string[]): string {
  const quoted = (path: string) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`
  const commit = (
    branch: string,
    tags: readonly Tag[],
    seconds: number,
    changes: string[] = [],
  ) => [
    `commit refs/heads/${branch}\nmark :2\ncommitter ${person} ${seconds} +0000\ndata 0`,
    ...changes,
    ...tags.map(({ name, annotated, seconds }) =>
      annotated
        ? `tag ${name}\nfrom :2\ntagger ${person} ${seconds} +0000\ndata 0`
        : `reset refs/tags/${name}\nfrom :2`,
    ),
  ]
  const commits = isReleased ? releases : [...releases, []]
  const files = paths.map((path) => `M 100644 :1 ${quoted(path)}`)
  return [
    'blob\nmark :1\ndata 0',
    ...(others.length > 0 ? commit('other', others, firstSeconds - 1) : []),
    ...commits.flatMap((tags, index) =>
      commit('main', tags, firstSeconds + index, index === 0 ? files : []),
    ),
    '',
  ].join('\n')
}

/**
 * The user's variables and settings could aim git at their own repository, or choose a format that
 * an image cannot read.
 */
function git(cwd: string, args: readonly string[], input = ''): Promise<unknown> {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }
  const settings = [
    'fastimport.unpackLimit=0',
    'core.protectNTFS=false',
    'init.defaultRefFormat=files',
  ]
  const running = promisify(execFile)('git', [...settings.flatMap((one) => ['-c', one]), ...args], {
    cwd,
    env,
  })
  running.child.stdin?.on('error', () => {}).end(input)
  return running
}

function filesIn(folder: string): Files {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return new Map(
    entries.map((entry): [string, File] => {
      const path = join(entry.parentPath, entry.name)
      return [relative(folder, path), { content: readFileSync(path), kind: 'file' }]
    }),
  )
}
