import { extname, posix } from 'node:path'
import type { Framework } from '../../frameworks/framework.js'
import type { FileIndex } from '../../languages/loading.js'
import type { FileExemption } from '../../model/change.js'
import { groupBy, remember } from '../../model/collections.js'
import { type Files, isWithin, realPath } from '../../model/file.js'
import { holdsCommands } from './commands/scripts.js'
import {
  data,
  foundByName,
  isForOthers,
  migrationsPath,
  output,
  resourceFolder,
  stylesheet,
} from './kinds.js'
import { isManifest, listsDependencies, manifestExemption } from './manifests.js'
import { foldersOf, isPassedOver, names, type Reader, readersIn, type Search } from './readers.js'
import type { RoleOf } from './roles.js'

/**
 * How a changed file is judged that no glob makes source or test code. A `resource` is the source's
 * alone, and is new or a stylesheet.
 */
export type Treatment = FileExemption | 'test' | 'resource'

const projectFiles = [
  'package.json',
  'pyproject.toml',
  'setup.py',
  'composer.json',
  'go.mod',
  'Gemfile',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
]

export interface Sides {
  /** The base and the head. */
  indexes: readonly [FileIndex, FileIndex]
  roleOf: RoleOf
  /** The links that lead to a file. It is read under their names. */
  links: ReadonlyMap<string, readonly string[]>
  directory: string
  framework: Framework
  /** The files of the runner's configuration. */
  configFiles: readonly string[]
  /** The words of each side's arguments, variables and build command. */
  runnerWords: readonly string[]
}

export function linksIn(files: Files): Sides['links'] {
  const links = [...files].flatMap(([path, { kind }]) => (kind === 'link' ? [path] : []))
  return groupBy(links, (path) => realPath(files, path))
}

/** Sorts the changed files that are neither source nor test code by whether a run may read them. */
export class OtherFiles {
  private readonly treatments = new Map<string, Treatment>()
  private known: { readers: Reader[]; folders: Set<string> } | undefined

  constructor(private readonly sides: Sides) {}

  treatmentOf(path: string): Treatment {
    return remember(this.treatments, path, () => {
      const links = this.sides.links.get(path) ?? []
      const treatments = (links.some(isManifest) ? links : [path, ...links]).map((name) =>
        this.decide(name),
      )
      return treatments.find((one) => one === 'test') ?? (treatments[0] as Treatment)
    })
  }

  /**
   * For any file. It errs towards yes: only what is for people or other tools, or a unit test, can
   * be ruled out.
   */
  mayBeRead(path: string): boolean {
    const { roleOf, directory, framework } = this.sides
    const isApart = isPassedOver(path, () => this.sides.indexes[1].text(path), framework)
    const isCandidate =
      roleOf(path) === 'other' ? isForOthers(path, directory) : roleOf(path) === 'test' && isApart
    return !isCandidate || isManifest(path) || this.treatmentOf(path) !== 'not-read'
  }

  /** Whether test code that a run loads has the word in it. */
  testsMention(word: string): boolean {
    return this.readers.some(({ isTest, text }) => isTest && text.includes(word))
  }

  private decide(path: string): Treatment {
    const { indexes } = this.sides
    if (listsDependencies(path)) return 'dependencies'
    const naming = this.readers.filter((reader) => names(reader, path, this.searchFor(path)))
    const isLoaded = this.readers.some((reader) => reader.path === path)
    if (isManifest(path)) {
      const texts = indexes.map((index) => index.text(path))
      const exemption = manifestExemption(path, texts, (name) =>
        naming.some(({ words }) => words.has(name)),
      )
      return exemption ?? (isLoaded || this.isAboveCode(path) ? 'test' : 'not-read')
    }
    if (foundByName.test(posix.basename(path)) && this.isAboveCode(path)) return 'test'
    const isNew = !indexes[0].has(path)
    if (isNew && !this.isCode(path) && output.test(this.fromDirectory(path))) return 'not-read'
    const readers = [...naming, ...this.readersOfFolder(path)]
    if (!isLoaded && readers.length === 0 && !this.isReadUnnamed(path)) return 'not-read'
    return this.isResource(path, isNew) && !readers.some(({ isTest }) => isTest)
      ? 'resource'
      : 'test'
  }

  /**
   * The head's source needs its new template or migration under the base's tests as well. A
   * stylesheet holds nothing that a test could take its expected values or its settings from.
   */
  private isResource(path: string, isNew: boolean): boolean {
    if (stylesheet.test(path)) return true
    return isNew && (!this.isCode(path) || migrationsPath.test(this.fromDirectory(path)))
  }

  private searchFor(path: string): Search {
    const { directory } = this.sides
    return { directory, anywhere: !isForOthers(path, directory) }
  }

  /**
   * A word such as "docs" is often no folder, so for what is seldom read the kind of file must be
   * named too.
   */
  private readersOfFolder(path: string): Reader[] {
    const search = this.searchFor(path)
    const ending = extname(path) || posix.basename(path)
    const needsKind = !search.anywhere || this.isCode(path) || !this.isInside(path)
    const isPattern = (word: string) =>
      word.endsWith(ending) && /^$|[*}]|%s/.test(word.slice(0, -ending.length))
    const folders = this.ownFoldersOf(path)
    return this.readers
      .filter((reader) => folders.some((folder) => names(reader, folder, search)))
      .filter(({ words }) => !needsKind || [...words].some(isPattern))
  }

  /**
   * Frameworks find templates, settings and migrations by their place, and code can put a name
   * together.
   */
  private isReadUnnamed(path: string): boolean {
    const { directory, indexes } = this.sides
    if (isForOthers(path, directory) || holdsCommands(path)) return false
    const folders = this.ownFoldersOf(path)
    const isProject = (folder: string) =>
      projectFiles.some((name) => indexes[1].has(`${folder}/${name}`))
    if (folders.some((folder) => isProject(folder) && !this.folders.has(folder))) return false
    // Outside, a folder such as `packages` holds other projects too.
    const isOurs = (folder: string) =>
      this.isInside(path) || /(^|\/)src$/.test(folder) || folder === posix.dirname(path)
    const isAmongCode = folders.some((folder) => this.folders.has(folder) && isOurs(folder))
    if (!isAmongCode && !this.isInside(path)) return false
    if (resourceFolder.test(this.fromDirectory(path))) return true
    // A new file of data with no reader is mostly a report, such as a shard's.
    return isAmongCode ? !this.isCode(path) : data.test(path) && indexes[0].has(path)
  }

  /** Those that hold the file, and not the working directory too. */
  private ownFoldersOf(path: string): string[] {
    return foldersOf(path).filter((folder) => !isWithin(`${this.sides.directory}/`, folder))
  }

  private isAboveCode(path: string): boolean {
    const folder = posix.dirname(path)
    return this.folders.has(folder) || isWithin(`${this.sides.directory}/`, folder)
  }

  private isCode(path: string): boolean {
    return extname(path) in this.sides.framework.language.grammars
  }

  private isInside(path: string): boolean {
    return isWithin(path, this.sides.directory || '.')
  }

  private fromDirectory(path: string): string {
    return posix.relative(`/${this.sides.directory}`, `/${path}`)
  }

  private get readers(): Reader[] {
    return this.survey().readers
  }

  /** Those that hold a file that a run loads, at any depth. */
  private get folders(): Set<string> {
    return this.survey().folders
  }

  private survey(): NonNullable<OtherFiles['known']> {
    if (this.known) return this.known
    const { indexes, roleOf, directory, framework, configFiles, runnerWords } = this.sides
    const runner = {
      path: posix.join(directory, 'runner'),
      isTest: true,
      text: runnerWords.join(' '),
      words: new Set(runnerWords),
    }
    const readers = [
      runner,
      ...indexes.flatMap((index) => readersIn(index, roleOf, directory, framework, configFiles)),
    ]
    const code = readers.filter(({ path }) => this.isCode(path))
    const folders = code.flatMap(({ path }) => foldersOf(path))
    this.known = { readers, folders: new Set(folders) }
    return this.known
  }
}
