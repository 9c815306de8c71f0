import type { Scope, Structure } from '../language.js'
import type { Node } from '../syntax/node.js'
import { functionTypes } from './locals.js'

export function nameOf(declaration: Node): string {
  return declaration.child('name')?.text ?? ''
}

/** The name of the type that a method belongs to. */
export function ownerOf(node: Node): string | undefined {
  return node.child('receiver')?.all((part) => part.is('type_identifier'))[0]?.text
}

function scopeAt(node: Node): Scope | undefined {
  if (node.is(...functionTypes)) {
    const body = node.child('body')
    return body && { kind: 'function', name: nameOf(node), body, block: true }
  }
  const value =
    node.is('var_spec', 'const_spec') && !node.ancestor(...functionTypes)
      ? node.child('value')
      : undefined
  return value && { kind: 'constant', name: nameOf(node), body: value, block: false }
}

/**
 * Nothing may come between a loop and its label, but any other statement can be reached by its
 * label alone.
 */
function isStatement(node: Node): boolean {
  if (node.isComment || node.is('empty_statement', 'label_name')) return false
  if (node.parent?.is('labeled_statement'))
    return !/^(for|select|\w+_switch)_statement$/.test(node.type)
  return (
    node.parent?.type === 'statement_list' ||
    (node.is('if_statement') && node.role === 'alternative')
  )
}

export const structure: Structure = {
  scopeAt,
  namespaceAt: (node) => (node.is('method_declaration') ? ownerOf(node) : undefined),
  isStatement,
  isPublic: (name) => /^\p{Lu}/u.test(name),
}
