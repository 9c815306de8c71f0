import type { Language, Scope, Site } from '../../languages/language.js'
import type { Node } from '../../languages/syntax/node.js'
import type { Span } from '../../languages/syntax/parse.js'
import { isParameter } from '../load-time/mentions.js'

/** A function or constant, in its place. */
export interface Region {
  scope: Scope
  node: Node
  /**
   * With the names of the classes and functions around it: `Cart.total`. An anonymous function has
   * its holder's.
   */
  name: string
  public: boolean
  /** The outermost function or constant that holds it, or itself. */
  outermost: Region | undefined
}

/** A statement inside a function, or a function's entry. */
export interface Stop {
  kind: 'statement' | 'entry'
  node: Node
  region: Region
  /** The names that it mentions outside the statements nested in it. */
  names: Set<string>
}

export interface PlacedSite {
  site: Site
  region: Region | undefined
  stop: Stop | undefined
  noise: boolean
  /** For a fault in a declared rule: the node that declares it. */
  rule?: Node
}

export interface Survey {
  regions: Region[]
  /** A stop comes before those that it holds. */
  stops: Stop[]
  sites: PlacedSite[]
}

interface Context {
  region: Region | undefined
  stop: Stop | undefined
  names: readonly string[]
  noise: boolean
}

/** Walks a file once, and says which function and which statement hold each site. */
export function survey(root: Node, language: Language, gaps: readonly Span[] = []): Survey {
  const unread = new Set(gaps.map((gap) => functionAround(gap, root, language)))
  const found: Survey = { regions: [], stops: [], sites: [] }
  const stopAt = (kind: Stop['kind'], node: Node, region: Region): Stop => {
    const stop: Stop = { kind, node, region, names: new Set() }
    found.stops.push(stop)
    return stop
  }

  const enter = (node: Node, scope: Scope, outer: Context): Context => {
    const names = scope.name ? [...outer.names, scope.name] : outer.names
    const nested = outer.region?.scope.kind === 'function'
    const isPublic = scope.name !== '' && !nested && language.isPublic(scope.name)
    const outermost = outer.region && (outer.region.outermost ?? outer.region)
    const region: Region = { scope, node, name: names.join('.'), public: isPublic, outermost }
    found.regions.push(region)
    return {
      ...outer,
      region,
      names,
      stop: scope.kind === 'function' ? stopAt('entry', node, region) : undefined,
    }
  }

  /** A scope's body need not be its child, as in `$derived(body)`. */
  const bodies = new Map<Node, Context>()
  const visit = (node: Node, outer: Context): void => {
    if (!node.named || unread.has(node)) return
    for (const site of language.ruleSitesAt(node)) {
      found.sites.push({
        site,
        region: outer.region,
        stop: outer.stop,
        noise: outer.noise,
        rule: node,
      })
    }
    if (language.isInert(node)) return
    let context = outer
    if (!context.noise && language.isNoise(node)) context = { ...context, noise: true }
    if (context.region && context.stop && language.isStatement(node)) {
      context = { ...context, stop: stopAt('statement', node, context.region) }
    }
    const namespace = language.namespaceAt(node)
    if (namespace) context = { ...context, names: [...context.names, namespace] }
    if (node.isName && !isLocal(node, language)) context.stop?.names.add(node.text)

    const scope = language.scopeAt(node)
    const inner = scope ? enter(node, scope, context) : context
    if (scope) bodies.set(scope.body, inner)
    const contextAt = (start: number) => (scope && start >= scope.body.start ? inner : context)
    for (const site of language.sitesAt(node)) {
      const { region, stop, noise } = contextAt(site.start)
      found.sites.push({ site, region, stop, noise })
    }
    for (const child of node.children) visit(child, bodies.get(child) ?? context)
  }

  visit(root, { region: undefined, stop: undefined, names: [], noise: false })
  const isSound = ({ site }: PlacedSite) =>
    gaps.every(({ start, end }) => end <= site.start || site.end <= start)
  return { ...found, sites: found.sites.filter(isSound) }
}

function functionAround({ start, end }: Span, root: Node, language: Language): Node | undefined {
  const holds = (node: Node) => node.named && node.start <= start && end <= node.end
  return root.all((node) => holds(node) && language.scopeAt(node)?.kind === 'function').at(-1)
}

/** A parameter hides a constant of its name, but not in `rules.limit`. */
function isLocal(name: Node, language: Language): boolean {
  const before = name.parent?.children.findLast(({ end }) => end <= name.start)
  return !before?.is('.', '?.', '::', '->') && isParameter(name, language)
}
