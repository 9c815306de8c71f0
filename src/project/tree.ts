import type { Language } from '../languages/language.js'
import { type Code, encodingOf, type Reader } from '../languages/read.js'
import { groupBy } from '../model/collections.js'
import type { File, Files } from '../model/file.js'
import type { Mutant } from '../model/mutant.js'
import { firstWatchPoint } from '../model/observation.js'
import type { TreeName } from '../model/scenario.js'
import type { Watch } from './changes/test-change.js'
import type { Overlay } from './git/difference.js'
import type { SourceFile } from './mutants/catalogue.js'
import type { DeferredSource } from './mutants/deferred.js'
import { marked, mutated, switched, traced, watched } from './mutants/instrument.js'
import type { Runner } from './settings/load.js'
import type { RoleOf } from './settings/roles.js'
import type { Site } from './steps/sites.js'

/** One combination of source and test code to run. */
export interface Tree {
  name: TreeName
  /** How it differs from the head's files. */
  overlay: Overlay
  files: Files
  source: DeferredSource
  runner: Runner
  /** Test code that reports when it runs. */
  watches: readonly Watch[]
  /**
   * No test code that acts at load has changed, so a fast run need load only that of its own
   * scenarios.
   */
  mayLoadPart?: boolean
  roleOf: RoleOf
  /**
   * Whether the file is a unit test, which runs with the scenarios only if other code imports it.
   */
  isUnitTest(path: string): boolean
  read: Reader
  language: Language
}

/** A tree as it is laid out to run. Builds with one name have the same files. */
export interface Build {
  name: string
  tree: Tree
  /** Made on first use, and then shared by the workers. */
  instrumented(): Files
}

function build(
  name: string,
  tree: Tree,
  rewrite: () => Iterable<[string, string | undefined]>,
): Build {
  let files: Files | undefined
  const make = () =>
    [...rewrite()].flatMap(([path, text]) =>
      text === undefined ? [] : [fileEntry(tree, path, text)],
    )
  return {
    name: `${tree.name}-${name}`,
    tree,
    instrumented: () => {
      files ??= new Map(make())
      return files
    },
  }
}

function fileEntry(tree: Tree, path: string, text: string): [string, File] {
  const file = tree.files.get(path) as File
  return [path, { kind: file.kind, content: Buffer.from(text, encodingOf(file)) }]
}

export function plainBuild(tree: Tree): Build {
  return build('plain', tree, () => [])
}

export function tracedBuild(tree: Tree): Build {
  return build('traced', tree, function* () {
    for (const [path, file] of tree.source.files) yield [path, traced(file)]
    const marks = tree.watches.map(({ path, unit }, index) => ({
      path,
      node: unit?.node,
      number: firstWatchPoint + index,
    }))
    for (const [path, inFile] of groupBy(marks, (mark) => mark.path)) {
      yield [path, marked(tree.read(path, tree.files.get(path)) as Code, inFile)]
    }
  })
}

export function switchedBuild(
  tree: Tree,
  mutants: Iterable<Mutant>,
  sites: readonly Site[],
  generation: number,
): Build {
  return build(`switched-${generation}`, tree, function* () {
    const byFile = groupBy(mutants, (mutant) => mutant.file)
    for (const [path, file] of tree.source.files)
      yield [path, switched(file, byFile.get(path) ?? [])]
    yield* watchedTexts(tree, sites)
  })
}

function watchedTexts(tree: Tree, sites: readonly Site[]): [string, string][] {
  // A helper is reached from many steps.
  const once = groupBy(
    sites,
    ({ path, node, role }) => `${path} ${node.start} ${node.end} ${role === 'received'}`,
  )
  const byFile = groupBy(
    Array.from(once.values(), ([site]) => site as Site),
    ({ path }) => path,
  )
  return [...byFile].map(([path, some]) => [
    path,
    watched(tree.read(path, tree.files.get(path)) as Code, some),
  ])
}

/** What plain mode writes to watch answers. */
export function watchedFiles(tree: Tree, sites: readonly Site[]): Files {
  return new Map(watchedTexts(tree, sites).map(([path, text]) => fileEntry(tree, path, text)))
}

/** What plain mode writes. */
export function mutantFiles(tree: Tree, mutant: Mutant): Files {
  const text = mutated(tree.source.files.get(mutant.file) as SourceFile, mutant)
  return new Map([fileEntry(tree, mutant.file, text)])
}

/** Every source file with a blank line more. */
export function touchedFiles(tree: Tree): Files {
  const textAt = (path: string) => tree.read(path, tree.files.get(path))?.text
  return new Map(
    [...tree.source.texts].map(([path, text]) =>
      fileEntry(tree, path, `${textAt(path) ?? text}\n\n`),
    ),
  )
}
