import type { Scope, Structure } from '../language.js'
import type { Node } from '../syntax/node.js'

export const methodTypes = ['method', 'singleton_method']
export const blockTypes = ['block', 'do_block']
const clauseTypes = ['rescue', 'else', 'ensure']
const listTypes = [
  'program',
  'body_statement',
  'block_body',
  'begin',
  'then',
  'else',
  'ensure',
  'do',
]

export function nameOf(definition: Node): string {
  return definition.child('name')?.text ?? ''
}

/** The name of the method that a call names. */
export function methodOf(node: Node): string {
  return (node.is('call') && node.child('method')?.text) || ''
}

export function statementsOf(list: Node): Node[] {
  return list.parts.filter(
    (part) => !part.is(...clauseTypes, 'heredoc_body', 'empty_statement', 'uninterpreted'),
  )
}

/**
 * The `a` of `a if b`. That of a loop is left alone, since only a bare `begin … end while b` runs
 * before its test.
 */
export function isModified(node: Node): boolean {
  return node.role === 'body' && Boolean(node.parent?.is('if_modifier', 'unless_modifier'))
}

export function isWholeStatement(node: Node): boolean {
  const isListed = node.named && !node.isComment && Boolean(node.parent?.is(...listTypes))
  return (
    isModified(node) ||
    (isListed && !node.is(...clauseTypes, 'heredoc_body', 'empty_statement', 'uninterpreted'))
  )
}

/**
 * A heredoc's text lies apart from its `<<NAME`, so a piece of code can hold one without the other.
 */
export function splitsHeredoc(node: Node): boolean {
  let open = 0
  for (const part of node.all((part) => part.is('heredoc_beginning', 'heredoc_body'))) {
    open += part.is('heredoc_body') ? -1 : 1
    if (open < 0) return true
  }
  return open > 0
}

function scopeAt(node: Node): Scope | undefined {
  if (node.is(...methodTypes, ...blockTypes)) {
    // An empty one must still report that it ran, so its closing token stands for its body.
    const body = node.child('body') ?? (node.children.at(-1) as Node)
    return {
      kind: 'function',
      name: nameOf(node),
      body,
      block: !node.children.some((child) => child.is('=')),
    }
  }
  const target = node.is('assignment', 'operator_assignment') ? node.child('left') : undefined
  const value = node.child('right')
  if (!target?.is('constant', 'scope_resolution') || !value) return undefined
  return {
    kind: 'constant',
    name: (target.child('name') ?? target).text,
    body: value,
    block: false,
  }
}

export const structure: Structure = {
  scopeAt,
  namespaceAt: (node) => (node.is('class', 'module') ? nameOf(node) : undefined),
  isStatement: (node) => node.is('elsif') || isWholeStatement(node),
  // Ruby itself keeps test code from calling a private method.
  isPublic: (name) => !name.startsWith('_'),
}
