import type { Node } from '../syntax/node.js'
import { blockTypes, methodTypes } from './structure.js'

// A bare name is a variable if the text before it binds one, and otherwise a call. So to copy or
// remove code that binds a name can change what other code means.

interface Binding {
  name: string
  node: Node
  isParameter: boolean
}

const closures = [...blockTypes, 'lambda']
const holders = [...closures, ...methodTypes, 'class', 'module', 'singleton_class', 'program']
const parameterLists = [
  'method_parameters',
  'block_parameters',
  'lambda_parameters',
  'destructured_parameter',
]
const targetLists = [
  'left_assignment_list',
  'destructured_left_assignment',
  'rest_assignment',
  'exception_variable',
]

export function isPattern(node: Node): boolean {
  return (
    node.role === 'pattern' &&
    Boolean(node.parent?.is('in_clause', 'match_pattern', 'test_pattern'))
  )
}

function isInPattern(node: Node | undefined): boolean {
  return (
    node !== undefined &&
    !node.type.endsWith('reference_pattern') &&
    (isPattern(node) || isInPattern(node.parent))
  )
}

function bindingsAt(node: Node): Binding[] {
  const { parent, role } = node
  const bound = (name: string, isParameter = false) => ({ name, node, isParameter })
  if (!parent) return []
  if (node.is('regex') && role === 'left' && parent.child('operator')?.is('=~')) {
    return Array.from(node.text.matchAll(/\(\?<(\w+)>/g), ([, name]) => bound(name as string))
  }
  if (node.is('hash_key_symbol'))
    return parent.is('keyword_pattern') && !parent.child('value') ? [bound(node.text)] : []
  if (!node.is('identifier')) return []
  if (isInPattern(node)) return [bound(node.text)]
  if (parent.is(...parameterLists) || (role === 'name' && parent.type.endsWith('_parameter'))) {
    return [bound(node.text, true)]
  }
  const isAssigned = role === 'left' && parent.is('assignment', 'operator_assignment')
  return isAssigned || parent.is(...targetLists) || (parent.is('for') && role === 'pattern')
    ? [bound(node.text)]
    : []
}

const known = new WeakMap<Node, Binding[]>()

function bindingsOf(holder: Node): Binding[] {
  const within = (node: Node): Binding[] =>
    node.is(...holders) ? [] : [...bindingsAt(node), ...node.children.flatMap(within)]
  if (!known.has(holder)) known.set(holder, holder.children.flatMap(within))
  return known.get(holder) as Binding[]
}

function bindingBefore(at: Node, name: string): Binding | undefined {
  for (let holder = at.ancestor(...holders); holder; holder = holder.ancestor(...holders)) {
    const found = bindingsOf(holder).find(
      (binding) => binding.name === name && binding.node.start < at.start,
    )
    if (found || !holder.is(...closures)) return found
  }
  return undefined
}

export function isLocal(node: Node): boolean {
  return (
    node.is('identifier') &&
    (/^_\d$/.test(node.text) || bindingBefore(node, node.text) !== undefined)
  )
}

/** The bindings within a piece of code that bring in a variable which the code after it can see. */
export function introducedBy(code: Node): Binding[] {
  const holder = code.ancestor(...holders)
  return (holder ? bindingsOf(holder) : []).filter(
    ({ name, node }) =>
      code.start <= node.start && node.end <= code.end && !bindingBefore(node, name),
  )
}

const clashes = new WeakMap<Node, boolean>()

/**
 * Whether a body uses a name before it makes it a variable, as in `puts size; size = 1`. A second
 * copy would differ.
 */
export function usesBeforeBinding(body: Node): boolean {
  const isUse = (node: Node, name: string) =>
    node.is('identifier', 'hash_key_symbol') &&
    node.text === name &&
    !(node.role === 'method' && node.parent?.child('receiver')) &&
    !(node.role === 'key' && node.parent?.child('value')) &&
    !(bindingsAt(node)[0] ?? bindingBefore(node, name))?.isParameter
  const isUsedBefore = ({ name, node: first }: Binding) =>
    body.has((node) => node.start < first.start && isUse(node, name))
  if (!clashes.has(body)) clashes.set(body, introducedBy(body).some(isUsedBefore))
  return clashes.get(body) as boolean
}
