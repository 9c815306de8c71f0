import { basename, extname } from 'node:path'
import { remember } from '../../model/collections.js'
import { type File, textOf } from '../../model/file.js'
import type { SourceFile } from '../mutants/catalogue.js'
import { migrationsPath } from '../settings/kinds.js'
import type { Tree } from '../tree.js'
import {
  classOf,
  type Declaration,
  declarationsOf,
  isConstructor,
  type Statement,
} from './declarations.js'
import { hasRoute, routeKeysOf } from './keys.js'
import { BackLinks } from './links.js'
import { moduleNameOf, Names } from './names.js'
import { TestCode } from './test-code.js'

/** A tree's code, as declarations that name each other. */
export interface Program {
  names: Names
  tests: TestCode
  statements: ReadonlyMap<number, Statement>
  /** What may take requests, with the keys that it answers to. */
  routes: { declaration: Declaration; keys: string[]; hasPath: boolean }[]
  stepRunners: readonly string[]
  /** What follows from the points that were hit while the suite loaded. */
  loaded(loading: readonly number[]): Loaded
}

interface Loaded {
  links: BackLinks
  /**
   * What may matter to any scenario, since it acts on a library or a framework finds it unnamed.
   */
  ambient: Declaration[]
}

/** The base's tests and the head's run on the same source. */
const declared = new WeakMap<SourceFile, Declaration[]>()

const settingsPath = /(^|\/)(settings|config|initializers)(\/|\.\w+$)/

export function programOf(tree: Tree): Program {
  const { language } = tree
  const source = [...tree.source.files.values()].flatMap((file) =>
    remember(declared, file, () => declarationsOf(file.code, file.code.language, file)),
  )
  const testCodes = loadedTests(tree).flatMap((path) => tree.read(path, tree.files.get(path)) ?? [])
  const tests = new TestCode(testCodes, language)
  const names = new Names(
    [...source, ...tests.declarations],
    (file) => !tree.source.files.has(file),
  )
  const statements = source.flatMap((declaration) => declaration.statements)
  const mentioned = new Set(
    [...source, ...statements].flatMap((uses) => uses.mentions.map(({ name }) => name)),
  )
  const imported = importedWords([
    ...tree.source.texts.values(),
    ...testCodes.map(({ text }) => text),
  ])
  const isReadByWiring = wiringOf(tree)

  const ambientIn = (links: BackLinks): Declaration[] => {
    const ranAtLoad = new Set(source.filter((one) => links.ranAtLoad(one)).map(({ file }) => file))
    const isLoaded = (file: string) =>
      ranAtLoad.has(file) || imported.has(moduleNameOf(file)) || settingsPath.test(file)
    return source.filter((one) => {
      if (one.kind === 'function') return isCalledByFramework(one, links)
      if (one.kind !== 'effect') return isSetting(one, mentioned) || isReadByWiring(one)
      if (settingsPath.test(one.file)) return classOf(one)?.open ?? !classOf(one)
      return !classOf(one) && isLoaded(one.file) && actsOnLibrary(one, names, links)
    })
  }

  const known = new Map<string, Loaded>()
  return {
    names,
    tests,
    statements: new Map(statements.map((statement) => [statement.point, statement])),
    routes: source
      .map((declaration) => ({
        declaration,
        keys: routeKeysOf(declaration),
        hasPath: hasRoute(declaration),
      }))
      .filter(({ keys, hasPath }) => keys.length > 0 || hasPath),
    stepRunners: language.stepRunners ?? [],
    loaded: (loading) =>
      remember(known, loading.toSorted().join(), () => {
        const links = new BackLinks(source, names, new Set(loading))
        return { links, ambient: ambientIn(links) }
      }),
  }
}

/** Unit tests can be most of a project's code. */
function loadedTests({ files, roleOf, isUnitTest, language }: Tree): string[] {
  const all = [...files.keys()].filter(
    (path) => roleOf(path) === 'test' && extname(path) in language.grammars,
  )
  const loaded = new Set(all.filter((path) => !isUnitTest(path)))
  for (const path of loaded) {
    const { content } = files.get(path) as File
    for (const other of all)
      if (!loaded.has(other) && content.includes(basename(other, extname(other)))) loaded.add(other)
  }
  return [...loaded].sort()
}

/**
 * A framework runs migrations and settings for every scenario, and they are mostly no source. Says
 * whether one of them names a value, and imports its module.
 */
function wiringOf({ files, roleOf, language }: Tree): (declaration: Declaration) => boolean {
  const isWiring = (path: string) =>
    (migrationsPath.test(path) || settingsPath.test(path)) &&
    extname(path) in language.grammars &&
    roleOf(path) === 'other'
  const readers = [...files]
    .flatMap(([path, file]) => (isWiring(path) ? textOf(file) : []))
    .map((text) => ({ imported: importedWords([text]), words: new Set(text.match(/\w+/g)) }))
  return ({ kind, owner, file, names }) =>
    kind === 'value' &&
    !owner &&
    readers.some(
      ({ imported, words }) =>
        imported.has(moduleNameOf(file)) && names.some((name) => words.has(name)),
    )
}

/** It ran while the suite loaded, and no source called it. */
function isCalledByFramework(routine: Declaration, links: BackLinks): boolean {
  return links.ranAtLoad(routine) && !isConstructor(routine) && links.usersOf(routine).length === 0
}

/**
 * A framework reads a file of settings itself. In a file called `config` that is only sure of what
 * no source names.
 */
function isSetting(declaration: Declaration, mentioned: ReadonlySet<string>): boolean {
  const { kind, names, file } = declaration
  if (kind !== 'value' || classOf(declaration) || !settingsPath.test(file)) return false
  return (
    /(^|\/)settings\b/.test(file) ||
    names.includes('default') ||
    !names.some((name) => mentioned.has(name))
  )
}

/**
 * Any other statement is found through the value that it changes, or that a function which it calls
 * changes.
 */
function actsOnLibrary(effect: Declaration, names: Names, links: BackLinks): boolean {
  const targets = effect.mentions.map((mention) => names.resolve(mention, effect.file))
  const callsLibrary = effect.mentions[0]?.next !== undefined && targets[0]?.length === 0
  return callsLibrary || ![effect, ...targets.flat()].some((one) => links.acts(one))
}

/** A script that nothing imports does not load with the suite. */
function importedWords(texts: readonly string[]): Set<string> {
  const lines = texts.flatMap((text) => text.match(/\b(import|from|require|include)\w*\b.*/g) ?? [])
  return new Set(lines.flatMap((line) => line.match(/[\w-]+/g) ?? []))
}
