import type { Scope, Structure } from '../language.js'
import type { Node } from '../syntax/node.js'
import {
  classTypes,
  constructorTypes,
  fieldTypes,
  hasModifier,
  isCompileTimeConstant,
  nameOf,
} from './declarations.js'

/** A call such as `Given("a cart", () -> ...)`, in any of Gherkin's languages. */
export function registersStep(node: Node | undefined): boolean {
  if (!node?.is('method_invocation') || node.child('object')) return false
  const [pattern, body, ...others] = node.child('arguments')?.parts ?? []
  return (
    /^\P{Ll}/u.test(nameOf(node)) &&
    !/^(Before|After|Default|Parameter|Data|Doc)/.test(nameOf(node)) &&
    pattern !== undefined &&
    Boolean(body?.is('lambda_expression', 'method_reference')) &&
    others.length === 0
  )
}

function scopeAt(node: Node): Scope | undefined {
  const body = node.child('body')
  if (body && node.is('method_declaration', ...constructorTypes))
    return { kind: 'function', name: nameOf(node), body, block: true }
  // Only types tell whether `() -> run()` gives a value, so it is part of the statement around it.
  // A step gives none.
  if (
    body &&
    node.is('lambda_expression') &&
    (body.is('block') || registersStep(node.parent?.parent))
  )
    return { kind: 'function', name: '', body, block: body.is('block') }
  if (node.is('static_initializer'))
    return { kind: 'function', name: '', body: node.parts[0] as Node, block: true }
  if (node.is('block') && node.parent?.is('class_body', 'enum_body_declarations'))
    return { kind: 'function', name: '', body: node, block: true }
  const values = node.is('enum_constant') ? node.child('arguments') : undefined
  if (values) return { kind: 'constant', name: nameOf(node), body: values, block: false }

  const value = node.child('value')
  if (!value || !node.is('variable_declarator') || !node.parent?.is(...fieldTypes)) return undefined
  if (hasModifier(node.parent, 'static') || isCompileTimeConstant(node))
    return { kind: 'constant', name: nameOf(node), body: value, block: false }
  // An instance field's value is made with each instance, like a small function.
  return { kind: 'function', name: '', body: value, block: false }
}

export function holdsStatements(node: Node | undefined): boolean {
  return Boolean(node?.is('block', 'constructor_body', 'switch_block_statement_group'))
}

function standsAsStatement(node: Node): boolean {
  const { parent, role } = node
  if (parent?.is('switch_rule'))
    return standsAsStatement(parent.ancestor('switch_expression') as Node)
  const isBranch = /^(if|while|do|for|enhanced_for)_statement$/.test(parent?.type ?? '')
  return (
    holdsStatements(parent) ||
    Boolean(parent?.is('labeled_statement')) ||
    (isBranch && ['consequence', 'alternative', 'body'].includes(role ?? ''))
  )
}

export function isStatement(node: Node): boolean {
  // A label must stay next to its loop.
  if (node.parent?.is('labeled_statement')) return false
  const looksLikeOne =
    node.type.endsWith('_statement') || node.is('local_variable_declaration', 'switch_expression')
  return looksLikeOne && standsAsStatement(node)
}

/** Where code may be put at the top of a body: a constructor's call of another must stay first. */
export function topOf(body: Node): number {
  const [first] = body.parts
  return first?.is('explicit_constructor_invocation') ? first.end : body.start + 1
}

export const structure: Structure = {
  scopeAt,
  namespaceAt: (node) => (node.is(...classTypes) ? nameOf(node) : undefined),
  isStatement,
  // Whatever the compiler lets test code call is open to it.
  isPublic: () => true,
}
