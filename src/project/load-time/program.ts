import { remember } from '../../model/collections.js'
import type { Tree } from '../tree.js'
import { classOf, type Declaration, declarationsOf, isConstructor, type Statement } from './declarations.js'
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

export interface Loaded {
  links: BackLinks
  /** What may matter to any scenario, since it acts on a library or a framework finds it unnamed. */
  ambient: Declaration[]
}

const settingsPath = /(^|\/)(settings|config|initializers)(\/|\.\w+$)/

export function programOf(tree: Tree): Program {
  const { language } = tree
  const source = [...tree.source.files.values()].flatMap((file) => declarationsOf(file.code, language, file))
  const testPaths = [...tree.files.keys()].filter((path) => tree.roleOf(path) === 'test').sort()
  const testCodes = testPaths.flatMap((path) => tree.read(path, tree.files.get(path)) ?? [])
  const tests = new TestCode(testCodes, language)
  const names = new Names([...source, ...tests.declarations], (file) => !tree.source.files.has(file))
  const statements = source.flatMap((declaration) => declaration.statements)
  const mentioned = new Set([...source, ...statements].flatMap((uses) => uses.mentions.map(({ name }) => name)))
  const imported = importedWords([...tree.source.texts.values(), ...testCodes.map(({ text }) => text)])

  const ambientIn = (links: BackLinks): Declaration[] => {
    const ranAtLoad = new Set(source.filter((one) => links.ranAtLoad(one)).map(({ file }) => file))
    const isLoaded = (file: string) =>
      ranAtLoad.has(file) || imported.has(moduleNameOf(file)) || settingsPath.test(file)
    return source.filter((one) => {
      const isUnnamed = !one.names.some((name) => mentioned.has(name))
      if (one.kind === 'function') return isUnnamed && !isConstructor(one) && links.ranAtLoad(one)
      if (one.kind !== 'effect') return !classOf(one) && isSetting(one, isUnnamed)
      if (settingsPath.test(one.file)) return classOf(one)?.open ?? !classOf(one)
      return !classOf(one) && isLoaded(one.file) && !links.acts(one) && !callsOwnFunction(one, names, links)
    })
  }

  const known = new Map<string, Loaded>()
  return {
    names,
    tests,
    statements: new Map(statements.map((statement) => [statement.point, statement])),
    routes: source
      .map((declaration) => ({ declaration, keys: routeKeysOf(declaration), hasPath: hasRoute(declaration) }))
      .filter(({ keys, hasPath }) => keys.length > 0 || hasPath),
    stepRunners: language.stepRunners ?? [],
    loaded: (loading) =>
      remember(known, loading.toSorted().join(), () => {
        const links = new BackLinks(source, names, new Set(loading))
        return { links, ambient: ambientIn(links) }
      }),
  }
}

/** A framework reads a file of settings itself. In a file called `config` that is only sure of what no source names. */
function isSetting({ kind, names, file }: Declaration, isUnnamed: boolean): boolean {
  if (kind !== 'value' || !settingsPath.test(file)) return false
  return isUnnamed || names.includes('default') || /(^|\/)settings\b/.test(file)
}

/** Such a call is found through what the function fills. */
function callsOwnFunction({ mentions, file }: Declaration, names: Names, links: BackLinks): boolean {
  return mentions.some((mention) => names.resolve(mention, file).some((target) => links.acts(target)))
}

/** A script that nothing imports does not load with the suite. */
function importedWords(texts: readonly string[]): Set<string> {
  const lines = texts.flatMap((text) => text.match(/\b(import|from|require|include)\w*\b.*/g) ?? [])
  return new Set(lines.flatMap((line) => line.match(/[\w-]+/g) ?? []))
}
