import type { Scope, Structure } from '../language.js'
import type { Node } from '../syntax/node.js'
import { isMacro, withinRune } from './components.js'

export const functionTypes = [
  'function_declaration',
  'generator_function_declaration',
  'function_expression',
  'generator_function',
  'arrow_function',
  'method_definition',
]
export const classTypes = ['class', 'class_declaration', 'abstract_class_declaration']
export const fieldTypes = ['field_definition', 'public_field_definition']

/** What a declarator, a field, a pair or an assignment calls its value. */
function givenName(node: Node | undefined): string {
  const target =
    node?.child('name') ?? node?.child('key') ?? node?.child('property') ?? node?.child('left')
  const name = target?.is('member_expression') ? target.child('property') : target
  return name?.isName ? name.text : ''
}

export function nameOf(node: Node): string {
  if (node.parent?.is('export_statement')) return givenName(node) || 'default'
  return (
    givenName(node) ||
    (node.role === 'value' || node.role === 'right' ? givenName(node.parent) : '')
  )
}

function scopeAt(node: Node): Scope | undefined {
  if (node.is(...functionTypes)) {
    const body = node.child('body') as Node
    return { kind: 'function', name: nameOf(node), body, block: body.is('statement_block') }
  }
  const value = node.child('value') ?? node.child('right')
  if (!value || value.is(...functionTypes, ...classTypes)) return undefined
  const isStatic = node.children.some((child) => child.is('static'))
  const isDefault =
    node.is('required_parameter', 'optional_parameter') ||
    (node.is('assignment_pattern', 'object_assignment_pattern') &&
      node.ancestor('formal_parameters', 'statement_block')?.is('formal_parameters'))
  // Default arguments and instance fields run on each call or construction, like a small function.
  if (isDefault || (node.is(...fieldTypes) && !isStatic))
    return { kind: 'function', name: '', body: value, block: false }
  const isExport = node.is('assignment_expression') && /^(module\.)?exports\b/.test(node.text)
  if (
    !(isExport || node.is('variable_declarator', ...fieldTypes)) ||
    node.ancestor(...functionTypes)
  )
    return undefined
  const name = givenName(node)
  const body = isMacro(value) ? undefined : withinRune(value)
  // A component's script runs each time that it is shown.
  const kind = node.ancestor('program')?.role === 'component' ? 'function' : 'constant'
  return name && body && !body.is(...functionTypes) ? { kind, name, body, block: false } : undefined
}

function isStatement(node: Node): boolean {
  // A label must stay next to its loop, and an overload next to its function.
  if (node.parent?.is('labeled_statement') || node.is('statement_block', 'empty_statement'))
    return false
  if (node.role === 'initializer' || node.role === 'condition') return false
  return (
    node.named &&
    (node.type.endsWith('_statement') || node.is('lexical_declaration', 'variable_declaration'))
  )
}

export const structure: Structure = {
  scopeAt,
  namespaceAt: (node) => (node.named && node.is(...classTypes) ? nameOf(node) : undefined),
  isStatement,
  isPublic: (name) => !/^[_#]/.test(name),
}
