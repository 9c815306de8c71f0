import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, posix, resolve } from 'node:path'
import type { Session } from '../engine/session.js'
import type { Broken } from '../engine/workers/broken.js'
import type { File } from '../model/file.js'
import { Problem } from '../model/problem.js'
import type { Scenario } from '../model/scenario.js'
import { isFeature } from '../model/scenario.js'
import { compare, type Difference, type Overlay, overlaid } from '../project/git/difference.js'
import { resolveCommit } from '../project/git/git.js'
import { readFromDisk } from '../project/git/trees.js'
import { sourceOf, treeOf } from '../project/project.js'
import { runnerConfig } from '../project/settings/roles.js'
import { onSourceOf } from '../project/settings/runner.js'
import type { Tree } from '../project/tree.js'
import type { PullRequest } from './pull-request.js'

/** Trusted test code on the head's source, and on its own where that differs. */
export interface Reference {
  /** The commit, or "private" for a directory. */
  revision: string
  tree: Tree
  own: Tree | undefined
}

/** `overlay` is how the whole commit differs from the head. */
export function referenceOf(
  name: 'base' | 'pinned',
  revision: string,
  { overlay, renamed }: Difference,
  request: PullRequest,
  head: Tree,
): Reference {
  const { project } = request
  const tests = new Map([...overlay].filter(([path]) => project.roleOf(path) === 'test'))
  const watches = name === 'base' ? request.tests.watches.base : []
  const tree = {
    ...treeOf(project, name, tests, head.source),
    runner: onSourceOf(project.runner, project.baseRunner),
    watches,
    mayLoadPart: name === 'base' && head.mayLoadPart,
  }
  if (tests.size === overlay.size) return { revision, tree, own: undefined }
  const sourceDiffers = [...overlay.keys()].some((path) => project.roleOf(path) === 'source')
  const source = sourceDiffers
    ? sourceOf(project, overlaid(project.files, overlay), { source: head.source, renamed })
    : head.source
  return {
    revision,
    tree,
    own: { ...treeOf(project, `${name}-own`, overlay, source), runner: project.ownRunner, watches },
  }
}

/** `given` is a directory if there is one of that name, and a revision otherwise. */
export async function pinnedReference(
  given: string,
  from: string,
  request: PullRequest,
  head: Tree,
): Promise<Reference> {
  const { project } = request
  const directory = resolve(from, given)
  const prefix = `${posix.relative(project.repository.root, directory)}/`
  // A pull request could add a folder with the name of a pinned branch, and fill it with tests of
  // its own.
  const isInHead = [...request.base.overlay.keys()].some((path) => path.startsWith(prefix))
  const commit = await resolveCommit(project.repository, given).catch((error) => {
    if (existsSync(directory) && statSync(directory).isDirectory()) return undefined
    throw new Problem(
      'usage',
      `The reference "${given}" is neither a revision nor a directory.`,
      error.remedy,
    )
  })
  if (commit)
    return referenceOf(
      'pinned',
      commit,
      await compare(project.repository, commit, request.head, project.files),
      request,
      head,
    )
  if (isInHead) {
    throw new Problem(
      'usage',
      `The reference directory ${given} is part of the change.`,
      'Keep it outside the repository, or have git ignore it.',
    )
  }
  const tree = {
    ...treeOf(project, 'pinned', directoryOverlay(directory, request), head.source),
    runner: onSourceOf(project.runner, project.baseRunner),
  }
  return { revision: 'private', tree, own: undefined }
}

/**
 * The directory stands for the working directory, and replaces all test code. The runner's
 * configuration, and helpers and data that lie outside the tests' own places, are the base's unless
 * the directory has them.
 */
function directoryOverlay(directory: string, { project, base }: PullRequest): Overlay {
  const { files, roleOf, repository, framework } = project
  const overlay = new Map<string, File | null>()
  for (const path of new Set([...files.keys(), ...base.files.keys()])) {
    const isConfig =
      runnerConfig(path, base.files.get(path), repository.directory, framework) !== undefined
    if (roleOf(path) !== 'test') continue
    const isKeptFromBase = isConfig || project.isSupport(path)
    overlay.set(path, (isKeptFromBase && base.files.get(path)) || null)
  }
  const leftOut = ['.git', ...framework.dependencyFolders, ...framework.cacheFolders]
  for (const name of readdirSync(directory, { recursive: true, encoding: 'utf8' })) {
    const path = posix.join(repository.directory, name)
    const file = name.split('/').some((part) => leftOut.includes(part))
      ? undefined
      : readFromDisk(join(directory, name))
    if (file && (roleOf(path) === 'test' || !files.has(path))) overlay.set(path, file)
  }
  if (![...overlay].some(([path, file]) => file && isFeature(path))) {
    throw new Problem(
      'usage',
      'The reference directory holds no feature file.',
      'Lay it out like the working directory, with the same folder of features.',
    )
  }
  return overlay
}

/**
 * The reference's scenarios, given its listing on the head's source. Broken if it loads on neither
 * source.
 */
export async function scenariosOf(
  reference: Reference,
  listed: Scenario[] | Broken,
  session: Session,
): Promise<Scenario[] | Broken> {
  const { own, tree } = reference
  if (!own) return listed
  if ('broken' in listed) return (await session.open([own])).get(own.name) as Scenario[] | Broken
  await session.openLike(own, tree.name)
  return listed.map((scenario) => ({ ...scenario, own: { ...scenario, tree: own.name } }))
}
