import { remember } from '../model/collections.js'
import type { Trace } from '../model/observation.js'
import { type Scenario, stepsOf } from '../model/scenario.js'
import type { Declaration } from './load-time/declarations.js'
import { isPath, spells, wordsOf } from './load-time/keys.js'
import { type Program, programOf } from './load-time/program.js'
import { Search } from './load-time/search.js'
import type { Tree } from './tree.js'

const programs = new WeakMap<Tree, Program>()
const sendsRequest = /^(post|put|patch|fetch|exchange|perform|visit|goto|request|client$)/i
const looksUpAddress = /^(reverse|url_for|url_path_for|generateUrl)$/

/**
 * The ids of the mutants that act while the suite loads, and that the scenario may depend on, the
 * likeliest first.
 */
export function loadTimeMutantsOf(
  scenario: Scenario,
  tree: Tree,
  { points, loading }: Pick<Trace, 'points' | 'loading'>,
): string[] {
  // The paper's pool is what runs between a scenario's start and its end, and its scores must stay
  // comparable.
  if (tree.source.set !== 'default') return []
  const program = remember(programs, tree, () => programOf(tree))
  const { links, ambient } = program.loaded(loading)
  const search = new Search(program, links)
  const take = (declarations: readonly Declaration[]) => {
    for (const declaration of declarations) search.use(declaration)
    search.spread()
  }
  const texts = stepsOf(scenario).flatMap(({ text, argument }) =>
    `${text} ${argument}`.split(/[\s"',]+/),
  )
  const steps = program.tests.stepsOf(scenario)
  search.hear([...texts, ...steps.flatMap(({ strings }) => strings)])

  // What ran last is nearest to the checks.
  search.ran(points.toReversed().flatMap((point) => program.statements.get(point) ?? []))
  take([...steps, ...steps.flatMap(({ owner }) => owner ?? [])])
  if (mentions(search.tests, (name) => program.stepRunners.includes(name)))
    take(program.tests.steps)
  take(program.tests.shared)
  take(routesAsked(program, search.tests, texts))
  search.spreadFar()
  take(ambient)
  search.spreadFar()

  const ran = new Set<number | undefined>(points)
  return [...search.mutants].filter(({ point }) => !ran.has(point)).map(({ id }) => id)
}

function mentions(code: readonly Declaration[], isWanted: (name: string) => boolean): boolean {
  return code.some((declaration) => declaration.mentions.some(({ name }) => isWanted(name)))
}

/**
 * A framework can refuse a request before any source runs, and then only its address tells where it
 * went.
 */
function routesAsked(
  { routes }: Program,
  tests: readonly Declaration[],
  texts: readonly string[],
): Declaration[] {
  const addresses = [...texts, ...tests.flatMap(({ strings }) => strings)].filter(isPath)
  const words = new Set(addresses.flatMap(wordsOf))
  const spelled = routes.filter(({ keys }) => keys.some((key) => spells(words, key)))
  const isUnknown =
    mentions(tests, (name) => looksUpAddress.test(name)) ||
    (spelled.length === 0 && mentions(tests, (name) => sendsRequest.test(name)))
  return [...spelled, ...(isUnknown ? routes.filter(({ hasPath }) => hasPath) : [])].map(
    (route) => route.declaration,
  )
}
