import type { Language } from '../../languages/language.js'
import type { Node } from '../../languages/syntax/node.js'
import { sortBy } from '../../model/collections.js'
import { type KeyOf, type Pair, pairAlike, pairInOrder, pairUnique } from './pairing.js'
import { isLiteral, printer, tokensOf, wordsOf } from './prints.js'

/**
 * Which nodes of older source became which at head. A node of either side maps to the one at head.
 */
export type Places = Map<Node, Node>

/**
 * Finds the nodes of one function in another: the surest pairs first, and none where two would fit
 * equally well.
 */
export class Alignment {
  private readonly exact = printer(() => false)
  private readonly apartFromRenames: (node: Node) => number
  private readonly apartFromValues: (node: Node) => number

  constructor(
    private readonly older: Node,
    private readonly later: Node,
    private readonly places: Places,
    private readonly language: Language,
  ) {
    const [before, after] = [older.names(), later.names()]
    // A name that both have was not renamed, so `a - b` is not taken for `b - c`.
    const isRenamed = ({ isName, text }: Node) => isName && before.has(text) !== after.has(text)
    this.apartFromRenames = printer(isRenamed)
    this.apartFromValues = printer((token) => isRenamed(token) || isLiteral(token))
  }

  /** For two versions of one function. */
  whole(): void {
    this.link([[this.older, this.later]])
  }

  /** For code that went from one function into another. */
  moved(): void {
    this.linkMoved(this.older, this.later)
  }

  /** For a value that got a name of its own, or lost it. */
  movedLiterals(): void {
    this.linkLiterals(this.older, this.later)
  }

  private link(pairs: readonly Pair<Node>[]): void {
    for (const [older, later] of pairs) {
      if (this.places.has(older) || this.places.has(later)) continue
      this.places.set(older, later).set(later, later)
      const isSame = this.exact(older) === this.exact(later)
      if (isSame) this.link(pairInOrder(older.parts, later.parts, () => true))
      else if (older.parts.length > 0) this.linkParts(older, later)
    }
  }

  private linkParts(older: Node, later: Node): void {
    const open = (): Pair<Node[]> => [this.unplaced(older.parts), this.unplaced(later.parts)]
    const keepsShape = this.apartFromValues(older) === this.apartFromValues(later)
    // From `f(0, 5)` to `f(5, 7)` both values changed, and neither moved.
    const mayMove = (node: Node) => !keepsShape || tokensOf(node).length > 1
    for (const print of [this.exact, this.apartFromRenames]) {
      this.link(pairInOrder(...open(), (node) => (mayMove(node) ? print(node) : undefined)))
    }
    if (keepsShape && open()[0].length === 0) return
    // Before anything is guessed from its position, since an inverted condition swaps its branches.
    if (!keepsShape) this.linkMoved(older, later)
    this.link(
      pairAlike(...open(), {
        keyOf: (node) => (mayMove(node) ? node.type : undefined),
        wordsOf,
        least: 0.5,
      }),
    )
    this.link(pairInOrder(...open(), this.byGapAndShape(older, later)))
    this.link(pairUnique(...open(), ({ role, type }) => role && `${role} ${type}`))
    if (this.isSimpleStatement(older)) this.linkLiterals(older, later)
  }

  /** As in a hunk of a diff, changed code must follow the same neighbour on both sides. */
  private byGapAndShape(...parents: Pair<Node>): KeyOf<Node> {
    const gaps = new Map<Node, number | undefined>()
    for (const parent of parents) {
      let gap: number | undefined
      for (const part of parent.parts) {
        gap = this.places.get(part)?.start ?? gap
        gaps.set(part, gap)
      }
    }
    return (node) => `${gaps.get(node)} ${this.apartFromValues(node)}`
  }

  private linkMoved(older: Node, later: Node): void {
    for (const [print, fewestTokens] of [
      [this.exact, 2],
      [this.apartFromRenames, 3],
    ] as const) {
      const inside = (root: Node) =>
        this.unplaced(root.all((node) => node.named && tokensOf(node).length >= fewestTokens))
      const pairs = pairUnique(inside(older), inside(later), print)
      this.link(sortBy(pairs, ([node]) => -tokensOf(node).length))
    }
  }

  private linkLiterals(older: Node, later: Node): void {
    this.link(
      pairUnique(
        this.unplaced(older.all(isLiteral)),
        this.unplaced(later.all(isLiteral)),
        this.exact,
      ),
    )
  }

  private isSimpleStatement(node: Node): boolean {
    const isStatement = (one: Node) => one.named && this.language.isStatement(one)
    return isStatement(node) && !node.parts.some((part) => part.has(isStatement))
  }

  private unplaced(nodes: readonly Node[]): Node[] {
    return nodes.filter((node) => !this.places.has(node))
  }
}
