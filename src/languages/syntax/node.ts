/** Half of all nodes are leaves. */
const noChildren: readonly Node[] = []

/**
 * A syntax node as plain data, so that nothing after parsing crosses into WebAssembly or must be
 * freed.
 */
export class Node {
  children = noChildren

  constructor(
    private readonly source: string,
    readonly type: string,
    /** Its role in its parent, such as `condition`. */
    readonly role: string | undefined,
    /** False for keywords and punctuation. */
    readonly named: boolean,
    readonly start: number,
    public end: number,
    readonly parent: Node | undefined,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end)
  }

  /** The children that are neither punctuation nor comments. */
  get parts(): Node[] {
    return this.children.filter((child) => child.named && !child.isComment)
  }

  get isComment(): boolean {
    return this.type.endsWith('comment')
  }

  /** The text between the start of its line and itself. */
  get lead(): string {
    return this.source.slice(
      this.start === 0 ? 0 : this.source.lastIndexOf('\n', this.start - 1) + 1,
      this.start,
    )
  }

  /** The white space with which its line starts. */
  get indent(): string {
    return /^[ \t]*/.exec(this.lead)?.[0] ?? ''
  }

  is(...types: readonly string[]): boolean {
    return types.includes(this.type)
  }

  child(role: string): Node | undefined {
    return this.children.find((child) => child.role === role)
  }

  ancestor(...types: readonly string[]): Node | undefined {
    return this.parent?.is(...types) ? this.parent : this.parent?.ancestor(...types)
  }

  /** Itself and its descendants that pass the test, in source order. */
  all(test: (node: Node) => boolean, found: Node[] = []): Node[] {
    if (test(this)) found.push(this)
    for (const child of this.children) child.all(test, found)
    return found
  }

  /** Whether it or any of its descendants passes the test. */
  has(test: (node: Node) => boolean): boolean {
    return test(this) || this.children.some((child) => child.has(test))
  }

  /** The names that it mentions. */
  names(): Set<string> {
    return new Set(this.all((node) => node.isName).map((node) => node.text))
  }

  get isName(): boolean {
    return (
      this.children.length === 0 &&
      (this.type.includes('identifier') || this.is('constant', 'name'))
    )
  }
}
