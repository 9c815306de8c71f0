import { extname, posix } from 'node:path'
import picomatch from 'picomatch'
import type { Framework } from '../../frameworks/framework.js'
import type { FileIndex } from '../../languages/loading.js'
import { isWithin } from '../../model/file.js'
import { isFeature } from '../../model/scenario.js'
import { looksLikeHelper } from './helpers.js'

/** One tree, with the roles that globs and glue give. */
export interface Layout {
  index: FileIndex
  directory: string
  framework: Framework
  roleOf(path: string): string
  /** The runner's arguments and variables, and its configuration. */
  instructions: readonly string[]
  /** The files that hold that configuration. */
  configFiles: readonly string[]
}

/** Even the smallest application can have this many. */
const fewHelpers = 4

/**
 * The files that the runner is told to load. A folder or a glob counts if it holds steps or
 * features.
 */
function namedFiles({ index, directory, framework, roleOf, instructions }: Layout): string[] {
  const words = instructions.flatMap(
    (text) =>
      text.replace(/%paths\.base%|\$\{__dirname\}/g, '.').match(/(\{[\w,]+\}|[\w@.*/-])+/g) ?? [],
  )
  const isOfSuite = (path: string) =>
    isFeature(path) || (isCode(path, framework) && framework.glue.test(index.text(path)))
  // The marks of a block comment would be globs for every file.
  const paths = words.filter((word) => /[./]/.test(word) && !/^(\/\*+|\*+\/)$/.test(word))
  return [...new Set(paths)].flatMap((word) => {
    const path = posix.join(directory, word, '.')
    // The steps of a folder of features are loaded with them.
    const place = /^(.*\/)?features(?=\/)/.exec(path)?.[0] ?? path
    if (isWithin(`${directory}/`, place)) return []
    const exact = [
      path,
      ...Object.keys(framework.language.grammars).map((ending) => path + ending),
    ].filter(index.has)
    const { base, isGlob } = picomatch.scan(place)
    const matches = picomatch(isGlob ? place : '**', { dot: true })
    const inside = index.below(base || '.').filter((file) => matches(file))
    const others = inside.filter((file) => roleOf(file) !== 'source')
    // A configuration also names the application's own entry.
    const isForTests = (file: string) =>
      roleOf(file) !== 'source' ||
      looksLikeHelper(fromDirectory(file, directory), index.text(file), framework.loading)
    const loaded = exact.filter(
      (file) => (isCode(file, framework) || isFeature(file)) && isForTests(file),
    )
    return [...loaded, ...(others.some(isOfSuite) ? others : [])]
  })
}

/** The folders above the project say nothing of a file in it. */
function fromDirectory(path: string, directory: string): string {
  return posix.relative(`/${directory}`, `/${path}`)
}

function isCode(path: string, { language }: Framework): boolean {
  return extname(path) in language.grammars
}

/**
 * The test code that no glob names: what the runner is told to load, and the helpers that test code
 * imports.
 */
export function loadedTestCode(layout: Layout): Set<string> {
  const { index, directory, framework, roleOf, configFiles } = layout
  const { loading, glue } = framework
  const all = index.below('.')
  const found = new Set(namedFiles(layout))
  const canImport = (path: string) => isCode(path, framework) || path.endsWith('.properties')
  const tests = new Set(
    [...all.filter((path) => roleOf(path) === 'test'), ...found]
      .filter(canImport)
      .concat(configFiles),
  )
  const turnedDown = new Set<string>()
  for (const importer of tests) {
    for (const path of loading.importsOf(importer, index)) {
      if (tests.has(path) || turnedDown.has(path) || !isCode(path, framework)) continue
      const text = index.text(path)
      const isBesideSteps =
        roleOf(path) === 'other' && found.has(importer) && isWithin(path, posix.dirname(importer))
      const isTest =
        isBesideSteps ||
        glue.test(text) ||
        looksLikeHelper(fromDirectory(path, directory), text, loading)
      for (const set of isTest ? [tests, found] : [turnedDown]) set.add(path)
    }
  }
  return withoutSource(
    found,
    all.filter((path) => roleOf(path) === 'source'),
    layout,
  )
}

/**
 * What source imports is source, whatever it looks like. So is all of a project that is a library
 * for tests.
 */
function withoutSource(
  found: Set<string>,
  source: readonly string[],
  { index, directory, framework }: Layout,
): Set<string> {
  const doubtful = source.filter((path) => found.has(path))
  if (doubtful.length === 0) return found
  const written = source.filter((path) => index.text(path).trim() !== '')
  const isHelper = (path: string) =>
    found.has(path) ||
    looksLikeHelper(fromDirectory(path, directory), index.text(path), framework.loading)
  const others = written.filter((path) => !isHelper(path))
  const isForTests =
    others.length === 0 || written.length - others.length > Math.max(others.length, fewHelpers)
  const real = new Set(isForTests ? source : others)
  for (const path of real) {
    found.delete(path)
    for (const imported of framework.loading.importsOf(path, index))
      if (doubtful.includes(imported)) real.add(imported)
  }
  return found
}
