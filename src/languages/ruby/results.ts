import type { Node } from '../syntax/node.js'
import { isModified, methodTypes, nameOf, statementsOf } from './structure.js'

/** Ruby throws away what these return. */
const resultIgnored = /^initialize(_copy|_dup|_clone)?$|\w=$|^\[\]=$/

/**
 * Whether the node's value becomes that of a method or a lambda, by being the last that it
 * evaluates.
 */
export function isResult(node: Node): boolean {
  const { parent } = node
  if (!parent) return false
  if (parent.is(...methodTypes)) return node.role === 'body' && !resultIgnored.test(nameOf(parent))
  if (parent.is('block', 'do_block'))
    return node.role === 'body' && Boolean(parent.parent?.is('lambda'))
  return givesValueTo(node, parent) && isResult(parent)
}

function givesValueTo(node: Node, parent: Node): boolean {
  if (parent.is('if', 'unless', 'elsif', 'case', 'case_match', 'when', 'in_clause', 'rescue')) {
    return node.is('then', 'else', 'elsif', 'when', 'in_clause')
  }
  if (!parent.is('body_statement', 'block_body', 'begin', 'then', 'else')) return isModified(node)
  const last = parent.parts.find((part) => part.is('else')) ?? statementsOf(parent).at(-1)
  return node === last || node.is('rescue')
}
