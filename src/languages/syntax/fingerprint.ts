import type { Node } from './node.js'

export type Print = (node: Node) => string
/**
 * A language's own spelling of a node that can be written in several ways: '' to ignore it,
 * undefined for the usual.
 */
export type Spelling = (node: Node, print: Print) => string | undefined

const layout = new Set(['(', ')', ',', ';'])

/**
 * A text that is equal for code that differs only in formatting, comments and redundant
 * parentheses.
 */
export function fingerprint(root: Node, spelling: Spelling): string {
  const print: Print = (node) => {
    if (node.isComment || (!node.named && layout.has(node.type))) return ''
    const own = spelling(node, print)
    if (own !== undefined) return own
    if (node.children.length === 0) return node.text
    if (node.is('parenthesized_expression')) return node.parts.map(print).join(' ')
    return printAs(node.type, node.children, print)
  }
  return print(root)
}

export function printAs(type: string, children: readonly Node[], print: Print): string {
  return `(${type} ${children.map(print).filter(Boolean).join(' ')})`
}

/** As `fingerprint`, and equal too for code that differs only in names, strings and numbers. */
export function shape(root: Node, spelling: Spelling): string {
  return fingerprint(root, (node, print) => {
    const own = spelling(node, print)
    const isValue = node.named && (node.children.length === 0 || node.type.includes('string'))
    return isValue && own !== '' ? '_' : own
  })
}
