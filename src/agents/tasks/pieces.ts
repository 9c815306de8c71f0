import type { Node } from '../../languages/syntax/node.js'
import { applyEdits } from '../../languages/syntax/text.js'
import { groupBy, sortBy } from '../../model/collections.js'
import type { TestUnit } from '../../project/changes/units.js'

/**
 * A statement or member that can be cut out whole. One import or declaration can hold several
 * units.
 */
export interface Piece {
  path: string
  node: Node
  units: TestUnit[]
}

function holdsStatements(node: Node): boolean {
  return (
    !node.parent ||
    node.role === 'body' ||
    /block|body|(statement|declaration|spec)_list/.test(node.type)
  )
}

function statementOf(node: Node): Node {
  return !node.parent || holdsStatements(node.parent) ? node : statementOf(node.parent)
}

export function piecesOf(path: string, units: readonly TestUnit[]): Piece[] {
  return [...groupBy(units, (unit) => statementOf(unit.node))].map(([node, some]) => ({
    path,
    node,
    units: some,
  }))
}

export function holds(outer: Node, inner: Node): boolean {
  return outer !== inner && outer.start <= inner.start && inner.end <= outer.end
}

/**
 * A comment describes what is below it, and an annotation in one would pass to the next function.
 */
function spanOf(node: Node, text: string): { start: number; end: number } {
  const siblings = node.parent?.children ?? []
  const at = siblings.indexOf(node)
  let first = node
  for (const above of siblings.slice(0, Math.max(0, at)).reverse()) {
    if (!above.isComment || above.lead.trim() !== '' || above.text.startsWith('#!')) break
    first = above
  }
  const next = siblings[at + 1]
  const hasRemark = next?.isComment && !text.slice(node.end, next.start).includes('\n')
  // A block's last comment is inside it, though past its end.
  const end = hasRemark
    ? next.end
    : Math.max(node.end, node.all((one) => one.isComment).at(-1)?.end ?? 0)
  const blank = /[ \t;]*(\r?\n([ \t]*\r?\n)*|$)/y
  blank.lastIndex = end
  const ownsLines = first.lead.trim() === '' && blank.test(text)
  return ownsLines
    ? { start: first.start - first.lead.length, end: blank.lastIndex }
    : { start: first.start, end }
}

/** The text without the nodes, their comments and the lines that they leave empty. */
export function without(text: string, nodes: readonly Node[]): string {
  let done = 0
  const spans = sortBy(
    nodes.map((node) => spanOf(node, text)),
    ({ start }) => start,
  )
  const edits = spans.map(({ start, end }) => {
    const from = Math.max(start, done)
    done = Math.max(end, done)
    return { start: from, end: done, replacement: '' }
  })
  return applyEdits(text, edits)
}
