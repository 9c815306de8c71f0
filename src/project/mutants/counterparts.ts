import type { Language, Site } from '../../languages/language.js'
import { shape } from '../../languages/syntax/fingerprint.js'
import type { Node } from '../../languages/syntax/node.js'
import { groupBy, remember } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import { Alignment, type Places } from './alignment.js'
import type { Source, SourceFile } from './catalogue.js'
import { type Pair, pairAlike, pairInOrder, pairUnique } from './pairing.js'
import { isLiteral, printer, tokensOf, wordsOf } from './prints.js'
import type { PlacedSite } from './survey.js'

/** A function, constant or top-level statement with mutants that the other side lacks. */
interface Holder {
  /** At head. */
  path: string
  /** As `Cart.total`. */
  name: string
  /** What other code calls it: `total`. */
  shortName: string
  node: Node
  isConstant: boolean
  faults: Fault[]
}

interface Fault {
  mutant: Mutant
  site: Site
}

/** Two functions that are shorter than this can be alike by chance. */
const fewestTellingTokens = 10

/**
 * An id changes with the function around it. This gives each such mutant of `older` the id of the
 * same fault at head, so that the two can be compared. A wrong match would be a false alarm, so a
 * doubtful one is not made.
 */
export function withCounterparts(
  older: Source,
  head: Source,
  renamed: ReadonlyMap<string, string>,
): Source {
  for (const language of new Set(Array.from(older.files.values(), ({ code }) => code.language))) {
    const before = holdersOf(older, head, renamed, language)
    shareIds(before, holdersOf(head, older, new Map(), language), language)
  }
  return { ...older, byId: new Map(older.mutants.map((mutant) => [mutant.id, mutant])) }
}

function shareIds(before: Holder[], after: Holder[], language: Language): void {
  const pairs = pairHolders(before, after)
  const places = placesOf(pairs, before, after, language)
  const newNames = new Map(pairs.map(([from, to]) => [from.shortName, to.shortName]))
  const faultsOf = (holders: Holder[]) => holders.flatMap(({ faults }) => faults)
  for (const [from, to] of pairInOrder(
    faultsOf(before),
    faultsOf(after),
    keyIn(places, language),
  )) {
    const [called = '', calls] = [from, to].map(({ site }) => removedCall(site, language))
    if (called !== calls && newNames.get(called) !== calls) continue
    Object.assign(from.mutant, { id: to.mutant.id, matched: true })
  }
}

function holdersOf(
  source: Source,
  other: Source,
  renamed: ReadonlyMap<string, string>,
  language: Language,
): Holder[] {
  const holders = new Map<Node, Holder>()
  for (const mutant of source.mutants.filter(({ id }) => !other.byId.has(id))) {
    const { code, sites } = source.files.get(mutant.file) as SourceFile
    if (code.language !== language) continue
    const { site, region } = sites.get(mutant) as PlacedSite
    const named = region?.scope.name ? region : (region?.outermost ?? region)
    // An anonymous function is known by the statement around it, as a route is by its path.
    const node = named?.name ? named.node : topLevel(site.node)
    const holder = remember(holders, node, () => ({
      path: renamed.get(mutant.file) ?? mutant.file,
      name: named?.name || declaredBy(node, language),
      shortName: named?.scope.name ?? '',
      node,
      isConstant: named?.scope.kind === 'constant',
      faults: [],
    }))
    holder.faults.push({ mutant, site })
  }
  return [...holders.values()]
}

function topLevel(node: Node): Node {
  return node.parent?.parent ? topLevel(node.parent) : node
}

/**
 * Decorators, defaults and fields lie outside any function's body, and go with the class or
 * function that has them.
 */
function declaredBy(statement: Node, language: Language): string {
  const names = [statement, ...statement.parts].map(
    (node) => language.namespaceAt(node) ?? language.scopeAt(node)?.name,
  )
  const name = names.find(Boolean)
  return name ? `around ${name}` : ''
}

/** The two versions of each function, which may have been renamed or moved. */
function pairHolders(before: readonly Holder[], after: readonly Holder[]): Pair<Holder>[] {
  const pairs: Pair<Holder>[] = []
  const open = (): Pair<Holder[]> => {
    const paired = new Set(pairs.flat())
    return [before.filter((one) => !paired.has(one)), after.filter((one) => !paired.has(one))]
  }
  const add = (found: Pair<Holder>[]) => pairs.push(...found)
  const addAlike = (keyOf: (holder: Holder) => unknown, least: number) =>
    add(pairAlike(...open(), { keyOf, least, wordsOf: ({ node }) => wordsOf(node) }))
  const exact = printer(() => false)
  const apartFromNames = printer((token) => token.isName)
  const apartFromValues = printer((token) => token.isName || isLiteral(token))
  const isTelling = ({ node }: Holder) => tokensOf(node).length >= fewestTellingTokens

  add(pairUnique(...open(), ({ path, name }) => (name ? `${path} ${name}` : undefined)))
  add(pairUnique(...open(), ({ node }) => exact(node)))
  addAlike(({ shortName }) => shortName || undefined, 0.6)
  add(pairUnique(...open(), ({ path, node }) => `${path} ${apartFromNames(node)}`))
  add(pairUnique(...open(), (one) => (isTelling(one) ? apartFromNames(one.node) : undefined)))
  addAlike(({ path }) => path, 0.65)
  add(
    pairUnique(...open(), (one) =>
      isTelling(one) ? `${one.path} ${apartFromValues(one.node)}` : undefined,
    ),
  )
  addAlike((one) => isTelling(one) || undefined, 0.8)
  return pairs
}

function placesOf(
  pairs: Pair<Holder>[],
  before: Holder[],
  after: Holder[],
  language: Language,
): Places {
  const places: Places = new Map()
  for (const [from, to] of pairs) new Alignment(from.node, to.node, places, language).whole()

  const paired = new Set(pairs.flat())
  const removedHelpersOf = helpersAmong(before.filter((one) => !paired.has(one)))
  const addedHelpersOf = helpersAmong(after.filter((one) => !paired.has(one)))
  const follow = (from: Holder, to: Holder) => {
    const alignment = new Alignment(from.node, to.node, places, language)
    alignment.moved()
    if (from.isConstant || to.isConstant) alignment.movedLiterals()
  }
  for (const [from, to] of pairs) {
    for (const extracted of addedHelpersOf(to)) follow(from, extracted)
    for (const inlined of removedHelpersOf(from)) follow(inlined, to)
  }
  return places
}

/**
 * Finds the holders that a function names, itself or through others of them. A name that several
 * have tells nothing.
 */
function helpersAmong(holders: readonly Holder[]): (caller: Holder) => Holder[] {
  const byName = groupBy(holders, ({ shortName }) => shortName)
  return (caller) => {
    const found = new Set([caller])
    for (const { node } of found) {
      for (const name of node.names()) {
        const named = byName.get(name) ?? []
        const near = named.length > 1 ? named.filter(({ path }) => path === caller.path) : named
        if (near.length === 1) found.add(near[0] as Holder)
      }
    }
    return [...found].slice(1)
  }
}

/** Equal for the same fault on both sides. */
function keyIn(places: Places, language: Language): (fault: Fault) => string | undefined {
  const numbers = new Map<Node, number>()
  return ({ site }) => {
    const nodes = nodesOf(site).map((node) => places.get(node))
    if (!nodes.every((node) => node !== undefined)) return undefined
    const place = nodes.map((node) => remember(numbers, node, () => numbers.size))
    return `${place} ${site.operator} ${kindOf(site, language)}`
  }
}

/** An operator is placed by its expression, and a swap by the two arguments. */
function nodesOf({ node, start, end }: Site): Node[] {
  if (!node.named) return [node.parent as Node]
  const isWhole = start === node.start && end === node.end
  return isWhole
    ? [node]
    : [node, ...node.parts.filter((part) => start <= part.start && part.end <= end)]
}

function kindOf({ node, operator, replacement }: Site, language: Language): string {
  // Forcing `a < b` to be true is the opposite of forcing `a >= b` to be.
  if (operator === 'ForceCondition') return `${shape(node, language.spelling)} ${replacement}`
  return node.named ? '' : `${node.text} ${replacement}`
}

/**
 * The name of the function whose call the fault removes. `save(order)` and `notify(order)` differ
 * in nothing else.
 */
function removedCall({ node, operator }: Site, language: Language): string {
  if (operator !== 'MethodCallRemoval') return ''
  const [call] = node.all((one) => language.calleeOf(one) !== undefined)
  const callee = call && language.calleeOf(call)
  return (callee && tokensOf(callee).at(-1)) ?? ''
}
