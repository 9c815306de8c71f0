import type { Scope, Structure } from '../language.js'
import type { Node } from '../syntax/node.js'

export const functionTypes = [
  'function_definition',
  'method_declaration',
  'anonymous_function',
  'arrow_function',
  'property_hook',
]
export const classTypes = [
  'class_declaration',
  'interface_declaration',
  'trait_declaration',
  'enum_declaration',
]
export const methodCalls = [
  'member_call_expression',
  'nullsafe_member_call_expression',
  'scoped_call_expression',
]

/** The name that a declaration gives, without a `$`. */
export function nameOf(declaration: Node): string {
  const name = declaration.child('name') ?? declaration.parts.find((part) => part.is('name'))
  return name?.text.replace('$', '') ?? ''
}

/** The name of the function or method that a call calls, without its namespace. */
export function calledName(call: Node): string {
  return (call.child('function') ?? call.child('name'))?.text.replace(/.*\\/, '') ?? ''
}

export function returnsReference(routine: Node | undefined): boolean {
  return routine?.children.some((child) => child.is('reference_modifier')) ?? false
}

/**
 * `<?= $total ?>` is parsed as a statement that follows a tag, but nothing may come between the
 * two.
 */
export function isEchoed(node: Node): boolean {
  const before = node.parent?.children.findLast(
    (other) => other.end <= node.start && !other.isComment,
  )
  return before ? before.text.endsWith('<?=') : node.parent !== undefined && isEchoed(node.parent)
}

function constant(name: string, body: Node | undefined): Scope | undefined {
  return body && { kind: 'constant', name, body, block: false }
}

function scopeAt(node: Node): Scope | undefined {
  if (node.is(...functionTypes)) {
    const body = node.child('body')
    const name = node.is('property_hook') ? '' : nameOf(node)
    return body && { kind: 'function', name, body, block: body.is('compound_statement') }
  }
  if (node.is('const_element')) return constant(nameOf(node), node.parts[1])
  if (node.is('property_element')) return constant(nameOf(node), node.child('default_value'))
  if (node.is('enum_case')) return constant(nameOf(node), node.child('value'))
  const call = node.is('argument') ? node.parent?.parent : undefined
  if (
    !call?.is('function_call_expression') ||
    calledName(call) !== 'define' ||
    node.ancestor(...functionTypes)
  )
    return
  const [name, value] = node.parent?.parts ?? []
  return node === value ? constant(name?.text.slice(1, -1) ?? '', node.parts.at(-1)) : undefined
}

function isStatement(node: Node): boolean {
  if (node.is('compound_statement', 'empty_statement', 'case_statement', 'default_statement'))
    return false
  const runs =
    node.type.endsWith('_statement') || node.is('else_if_clause', 'function_static_declaration')
  return runs && !(node.is('expression_statement') && isEchoed(node))
}

export const structure: Structure = {
  scopeAt,
  namespaceAt: (node) => (node.is(...classTypes) ? nameOf(node) : undefined),
  isStatement,
  // PHP itself keeps test code from calling what is private.
  isPublic: () => true,
}
