import { isCall, lastNameOf, parametersOf } from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import { positionsIn } from '../../languages/syntax/text.js'
import type { Place } from '../../model/report.js'
import { helpersFor } from '../changes/checks.js'
import type { TestCode } from '../changes/units.js'
import { assertionGivenTo } from './checks.js'

/** A function of the test code. */
export interface Routine {
  path: string
  node: Node
  body: Node
}

/** The code behind a step. */
export interface Definition {
  /** With its decorators, or the call that registers it. */
  whole: Node
  own: Routine
  /** The functions of the test code that it names, and those that they name. */
  helpers: Routine[]
  helperNames: ReadonlySet<string>
}

const mostHelpers = 40

/** Undefined where the place holds no function, as in a file that is compiled before it runs. */
export function definitionAt(place: Place, tests: TestCode): Definition | undefined {
  const code = tests.code(place.file)
  if (!code || code.errorLine || !tests.isTest(place.file)) return undefined
  const positionOf = positionsIn(code.text)
  const lineOf = (offset: number) => positionOf(offset).line
  const routinesIn = (node: Node, path: string) => outermostRoutines(node, path, tests)
  const starting = code.root
    .all((node) => node.named && lineOf(node.start) === place.line)
    .filter(isNoContainer)
  const holding = code.root.all(
    (node) => isFunction(node, tests) && lineOf(node.start) <= place.line,
  )
  const whole =
    starting.find((node) => routinesIn(node, place.file).length > 0) ??
    holding.findLast((node) => place.line <= lineOf(node.child('body')?.start ?? 0)) ??
    starting.find((node) => node.has(isCall)) ??
    // Go places a function that calls nothing at its first statement.
    holding.findLast((node) => place.line <= lineOf(node.end))
  if (!whole) return undefined

  const known = helpersFor(place.file, tests)
  const found = routinesIn(whole, place.file)
  const helperNames = new Set<string>()
  const follow = (node: Node): void => {
    // Such a helper only runs the assertion that it is given.
    const runners = node.all((one) => assertionGivenTo(one) !== undefined).map(lastNameOf)
    for (const name of node.names()) {
      const units =
        helperNames.has(name) || runners.includes(name)
          ? []
          : (known.get(name) ?? []).filter(({ kind }) => kind !== 'step')
      const named = units.flatMap(({ node, path }) =>
        routinesNamed(name, routinesIn(node, path), tests),
      )
      if (named.length > 0) helperNames.add(name)
      found.push(...named.filter(({ node }) => !found.some((other) => other.node === node)))
    }
  }
  // `Then('it works', checkIt)` only names its function.
  if (found.length === 0) follow(whole)
  for (let index = 0; index < Math.min(found.length, mostHelpers); index++)
    follow((found[index] as Routine).body)
  const [own, ...helpers] = found
  return own && { whole, own, helpers: helpers.slice(0, mostHelpers), helperNames }
}

function isNoContainer(node: Node): boolean {
  return node.parent !== undefined && !/block$|body|_list$/.test(node.type)
}

function isFunction(node: Node, { language }: TestCode): boolean {
  return language.scopeAt(node)?.kind === 'function' && node.child('body') !== undefined
}

function outermostRoutines(node: Node, path: string, tests: TestCode): Routine[] {
  if (isFunction(node, tests)) return [{ path, node, body: node.child('body') as Node }]
  // Ruby's empty block has no body.
  if (node.is('do_block')) return [{ path, node, body: node.children.at(-1) as Node }]
  return node.parts.flatMap((part) => outermostRoutines(part, path, tests))
}

/** A unit can be a class or an object, of which only the function with that name is meant. */
function routinesNamed(
  name: string,
  routines: readonly Routine[],
  { language }: TestCode,
): Routine[] {
  return routines.filter(({ node }) => language.scopeAt(node)?.name === name)
}

/** Frameworks pass these beside the values that a step states. */
const isPlumbing = /^this\b|\bcontext\.Context$|^(done|callback|cb)$/

/**
 * The parameters that take the values which a step states, in the order of those. Empty for one
 * that is left out.
 */
export function statedParameters({ whole, own }: Definition, { language }: TestCode): string[][] {
  const parameters = parametersOf(own.node).filter(({ text }) => !isPlumbing.test(text))
  const names = parameters.map(({ names }) => names)
  return language.statedParameters?.(whole, names, own.node) ?? names
}
