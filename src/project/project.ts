import { extname } from 'node:path'
import { frameworks } from '../frameworks/frameworks.js'
import { openReader, type Reader } from '../languages/read.js'
import { sortBy } from '../model/collections.js'
import { type File, type Files, textOf } from '../model/file.js'
import { Problem } from '../model/problem.js'
import type { TreeName } from '../model/scenario.js'
import { type Overlay, overlaid } from './git/difference.js'
import { openRepository, type Repository } from './git/git.js'
import { readWorkTree } from './git/trees.js'
import type { Invocation } from './invocation.js'
import type { Source } from './mutants/catalogue.js'
import { DeferredSource, type LaterSource } from './mutants/deferred.js'
import { type Configuration, configure } from './settings/load.js'
import { isPassedOver } from './settings/readers.js'
import { drivesBrowser, viewOf } from './settings/view.js'
import type { Tree } from './tree.js'

/** The head's files, and how to read them. */
export interface Project extends Configuration {
  repository: Repository
  files: Files
  read: Reader
}

export function workTreeOf(repository: Repository): Promise<Files> {
  return readWorkTree(
    repository,
    Object.values(frameworks).flatMap((one) => [...one.dependencyFolders, ...one.cacheFolders]),
  )
}

/** The work tree, with its own settings. */
export async function openProject({ directory, overrides }: Invocation): Promise<Project> {
  const repository = await openRepository(directory)
  const files = await workTreeOf(repository)
  const configuration = configure(files, repository.directory, overrides)
  const read = await openReader(configuration.framework.language, files.keys())
  return { ...configuration, repository, files, read }
}

function drivesPages({ framework, files, repository }: Project): boolean {
  return drivesBrowser(framework, viewOf(files, repository.directory))
}

/** Whether source may run in a browser. */
export function hasPages(project: Project): boolean {
  const { framework, files, roleOf } = project
  const isScript = (path: string) =>
    !(extname(path) in framework.language.grammars) && roleOf(path) === 'source'
  return framework.drivesBrowser ? drivesPages(project) : [...files.keys()].some(isScript)
}

export function sourceOf(
  project: Project,
  files: Files,
  later?: LaterSource,
  settled?: ReadonlyMap<string, string>,
): DeferredSource {
  const code = [...files].filter(
    ([path, { kind }]) => project.roleOf(path) === 'source' && kind !== 'link',
  )
  const { read, settings } = project
  return new DeferredSource(
    new Map(sortBy(code, ([path]) => path)),
    read,
    settings.operators,
    later,
    settled,
  )
}

/** Given the base, only the pragmas that it has keep mutants away. */
export function headTree(
  project: Project,
  base?: { files: Files; renamed: ReadonlyMap<string, string> },
): Tree {
  const texts = [...(base?.files ?? [])]
    .map(([path, file]) => ({ path: base?.renamed.get(path) ?? path, file }))
    .filter(({ path }) => project.roleOf(path) === 'source')
  const settled = base && new Map(texts.map(({ path, file }) => [path, textOf(file)]))
  const source = sourceOf(
    project,
    project.files,
    undefined,
    project.settings.operators === 'default' ? undefined : settled,
  )
  // A suite that drives a browser is often kept apart from its application.
  if (source.texts.size === 0 && !drivesPages(project)) {
    const globs = project.settings.source.filter((glob) => !glob.startsWith('!')).join(', ')
    throw new Problem(
      'usage',
      `No source was found in ${globs}.`,
      'Name the production code with --source, as a glob from the working directory.',
    )
  }
  return treeOf(project, 'head', new Map(), source)
}

export function treeOf(
  project: Project,
  name: TreeName,
  overlay: Overlay,
  source: DeferredSource,
): Tree {
  const { files, runner, roleOf, read, framework } = project
  const own = overlaid(files, overlay)
  return {
    name,
    overlay,
    files: own,
    source,
    runner,
    watches: [],
    roleOf,
    isUnitTest: (path) => isPassedOver(path, () => textOf(own.get(path) as File), framework),
    read,
    language: framework.language,
  }
}

export function unparsedNotes({ unparsed }: Source): string[] {
  return [...unparsed].map(
    ([path, { line, cause, gaps }]) =>
      `${gaps ? 'Part of ' : ''}${path} has no mutants: ${cause}, at line ${line}.`,
  )
}
