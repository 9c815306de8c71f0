import type { Node } from '../../languages/syntax/node.js'
import { remember } from '../../model/collections.js'
import type { Words } from './pairing.js'

const punctuation = /^[()[\]{},;:.$]?$/
const tokensByNode = new WeakMap<Node, string[]>()

function isToken(node: Node): boolean {
  return node.children.length === 0 || node.type.includes('string')
}

export function isLiteral(node: Node): boolean {
  return node.named && isToken(node) && !node.isName
}

/** Its names, literals, keywords and operators. */
export function tokensOf(node: Node): string[] {
  return remember(tokensByNode, node, () => {
    if (node.isComment) return []
    if (!isToken(node)) return node.children.flatMap(tokensOf)
    return punctuation.test(node.text) ? [] : [node.text]
  })
}

export function wordsOf(node: Node): Words {
  const counts = new Map<string, number>()
  for (const token of tokensOf(node)) counts.set(token, (counts.get(token) ?? 0) + 1)
  return counts
}

/**
 * Gives equal numbers to nodes that differ only in layout and in the tokens that `ignores` picks.
 * Unlike a fingerprint, it takes no longer for all the nodes of a tree than for its root.
 */
export function printer(ignores: (token: Node) => boolean): (node: Node) => number {
  const numbers = new Map<string, number>()
  const prints = new Map<Node, number>()
  const contentOf = (node: Node) => {
    if (isToken(node)) return ignores(node) ? '' : node.text
    return node.children
      .flatMap((child) => (child.named || tokensOf(child).length > 0 ? partOf(child) : []))
      .join()
  }
  const partOf = (child: Node) => (child.isComment ? [] : [print(child)])
  const print = (node: Node): number =>
    remember(prints, node, () =>
      remember(numbers, `${node.type} ${contentOf(node)}`, () => numbers.size),
    )
  return print
}
