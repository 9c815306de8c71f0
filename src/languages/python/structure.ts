import type { Scope, Structure } from '../language.js'
import type { Node } from '../syntax/node.js'

function scopeAt(node: Node): Scope | undefined {
  const body = node.child('body')
  if (body && node.is('function_definition'))
    return { kind: 'function', name: nameOf(node), body, block: true }
  if (body && node.is('lambda')) return { kind: 'function', name: '', body, block: false }
  if (!node.is('assignment') || node.ancestor('function_definition')) return undefined
  const target = node.child('left')
  const value = node.child('right')
  if (!target?.is('identifier') || !value || value.is('assignment')) return undefined
  // A class's other attributes are mostly declarations, such as a model's fields, rather than
  // values.
  if (node.ancestor('class_definition') && target.text !== target.text.toUpperCase())
    return undefined
  return { kind: 'constant', name: target.text, body: value, block: false }
}

export function nameOf(definition: Node): string {
  return definition.child('name')?.text ?? ''
}

export const structure: Structure = {
  scopeAt,
  namespaceAt: (node) => (node.is('class_definition') ? nameOf(node) : undefined),
  isStatement: (node) =>
    node.is('elif_clause') ||
    (node.named && !node.isComment && !node.is('case_clause') && node.parent?.type === 'block'),
  isPublic: (name) => !/^_(?!_\w+__$)/.test(name),
}
