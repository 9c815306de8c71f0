import type { Language, Site } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import { fingerprint, shape } from '../../languages/syntax/fingerprint.js'
import type { Node } from '../../languages/syntax/node.js'
import { positionsIn } from '../../languages/syntax/text.js'
import { groupBy, remember, sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import { limits } from '../../model/limits.js'
import type { Catalogue, Mutant, Point, Routine } from '../../model/mutant.js'
import { firstMutantPoint } from '../../model/observation.js'
import { Problem } from '../../model/problem.js'
import { counted, shortened } from '../../model/wording.js'
import type { Settings } from '../settings/schema.js'
import { boundaryAt } from './boundaries.js'
import { type Constant, constantsReached } from './constants.js'
import { canSwitch } from './hosts.js'
import { inSet } from './sets.js'
import { type PlacedSite, type Region, type Stop, survey } from './survey.js'

/** A source file with what instrumenting it needs. */
export interface SourceFile {
  code: Code
  stops: Map<Stop, number>
  sites: Map<Mutant, PlacedSite>
}

interface Unparsed {
  line: number
  cause: string
  /** If the rest of the file has mutants: how many of its functions or statements have none. */
  gaps?: number
}

export interface Source extends Catalogue {
  unparsed: ReadonlyMap<string, Unparsed>
  files: ReadonlyMap<string, SourceFile>
}

const generated = /@generated\b|\bDO NOT EDIT\b/

/**
 * `renamed` gives a file's path at head, so that a mutant keeps its id when its file moves.
 * `settled` has the base's texts by their paths at head, so that a pragma which a pull request adds
 * hides nothing.
 */
export function catalogue(
  codes: readonly Code[],
  set: Settings['operators'],
  renamed: ReadonlyMap<string, string> = new Map(),
  settled?: ReadonlyMap<string, string>,
): Source {
  const mutants: Mutant[] = []
  const points = new Map<number, Point>()
  const files = new Map<string, SourceFile>()
  const unparsed = new Map<string, Unparsed>()
  const constants: Constant[] = []

  for (const code of codes) {
    const { language } = code
    // A shebang or an opening tag is one token, and no code yet.
    const first = code.root.parts.find((part) => part.children.length > 0)
    const heading = code.root.children.filter(({ start }) => start < (first?.start ?? 0))
    if (heading.some((node) => node.isComment && generated.test(node.text))) continue
    if (code.errorLine && !code.gaps) {
      unparsed.set(code.path, { line: code.errorLine, cause: code.errorCause })
      continue
    }
    const found = survey(code.root, language, code.gaps)
    const belongs = inSet(set, code, settled && (settled.get(code.path) ?? ''))
    if (mutants.length + found.sites.filter(belongs).length > limits.mutants)
      throw tooManyMutants(code.path)
    const positionOf = positionsIn(code.text)
    const [gap] = code.gaps ?? []
    if (gap)
      unparsed.set(code.path, {
        line: positionOf(gap.start).line,
        cause: code.errorCause,
        gaps: code.gaps?.length,
      })
    const file: SourceFile = { code, stops: new Map(), sites: new Map() }
    files.set(code.path, file)

    const routines = new Map<Region, Routine>()
    for (const stop of found.stops) {
      const routine = remember(routines, stop.region, () =>
        routineOf(stop.region, code.path, points.size + 1, language),
      )
      points.set(points.size + 1, {
        file: code.path,
        line: positionOf(stop.node.start).line,
        routine,
        mutants: [],
      })
      file.stops.set(stop, points.size)
    }

    const idOf = identifier(renamed.get(code.path) ?? code.path, language)
    for (const placed of sortBy(found.sites, ({ site }) => site.start)) {
      // Every site draws an id, so that a mutant's is the same in each operator set.
      const id = idOf(placed)
      if (!belongs(placed)) continue
      const { site, region, stop } = placed
      const [from, to] = [positionOf(site.start), positionOf(site.end)]
      const original = code.text.slice(site.start, site.end)
      const mutant: Mutant = {
        id,
        number: mutants.length + 1,
        name:
          `${code.path}:${from.line}:${from.column}: ` +
          `${action(site, original)}${region?.name ? ` in ${region.name}` : ''}`,
        file: code.path,
        ...from,
        endLine: to.line,
        endColumn: to.column,
        start: site.start,
        end: site.end,
        operator: site.operator,
        original,
        replacement: spaced(site, code.text),
        point: stop && file.stops.get(stop),
        differsAt:
          stop && site.forces !== undefined ? firstMutantPoint + mutants.length + 1 : undefined,
        switchable: canSwitch(placed, language),
      }
      const boundary = boundaryAt(site, code)
      if (boundary) mutant.boundary = boundary
      mutants.push(mutant)
      file.sites.set(mutant, placed)
      const point = points.get(mutant.point ?? 0)
      point?.mutants.push(mutant)
      point?.routine.mutants.push(mutant)
    }

    const byRegion = groupBy(file.sites.keys(), (mutant) => file.sites.get(mutant)?.region)
    for (const region of found.regions.filter(({ scope }) => scope.kind === 'constant')) {
      const { name, body } = region.scope
      constants.push({
        name,
        file: code.path,
        names: body.names(),
        mutants: byRegion.get(region) ?? [],
      })
    }
  }

  const reachedBy = constantsReached(constants)
  for (const { stops, code } of files.values()) {
    for (const [stop, number] of stops)
      points.get(number)?.mutants.push(...reachedBy(stop.names, code.path))
  }
  const texts = new Map(codes.map((code) => [code.path, code.text]))
  return {
    mutants,
    byId: new Map(mutants.map((mutant) => [mutant.id, mutant])),
    points,
    texts,
    unparsed,
    files,
  }
}

function tooManyMutants(path: string): Problem {
  const limit = counted(limits.mutants, 'mutant')
  const cause = `With ${path} the source has more than the limit of ${limit}.`
  return new Problem('usage', cause, 'Narrow `source` to the code that this suite tests.')
}

function routineOf(region: Region, file: string, entry: number, language: Language): Routine {
  const shapeOf = () => shape(region.scope.body, language.spelling)
  return { name: region.name, file, entry, shape: shapeOf, mutants: [] }
}

/**
 * An id is drawn from the syntax of the function around the mutant, and the mutant's rank in there.
 */
function identifier(path: string, language: Language): (placed: PlacedSite) => string {
  const prints = new Map<Node, string>()
  const seen = new Map<string, number>()
  return ({ site, region, rule }) => {
    const named = region?.scope.name ? region : (region?.outermost ?? region)
    const holder = named?.node ?? topLevel(site.node)
    const print = remember(prints, holder, () =>
      hash(path, named?.name ?? '', fingerprint(holder, language.spelling)),
    )
    // Rules are ranked apart, and by their own text, since a holder's syntax leaves out its
    // annotations.
    const key = `${print} ${site.operator}${rule ? ` ${fingerprint(rule, () => undefined)}` : ''}`
    seen.set(key, (seen.get(key) ?? 0) + 1)
    return hash(key, String(seen.get(key))).slice(0, 12)
  }
}

function topLevel(node: Node): Node {
  return node.parent?.parent ? topLevel(node.parent) : node
}

function action(site: Site, original: string): string {
  const removes = ['MethodCallRemoval', 'RemoveAssignment', 'RemoveNegation'].includes(
    site.operator,
  )
  const what = shortened(original, 60)
  return removes ? `remove ${what}` : `replace ${what} with ${shortened(site.replacement, 60)}`
}

/**
 * Keeps a replacement from fusing with its neighbours, as `a+-b` would into `a--b`, or `return!a`
 * into `returna`.
 */
function spaced({ start, end, replacement }: Site, text: string): string {
  const fuses = (left = '', right = '') => /^(\w\w|[-+*/][-+*/]|""|'')$/.test(left + right)
  const core = replacement.trim()
  if (core === '') return fuses(text[start - 1], text[end]) ? ' ' : ''
  return (
    (fuses(text[start - 1], core[0]) ? ' ' : '') + core + (fuses(core.at(-1), text[end]) ? ' ' : '')
  )
}
