import { pathToFileURL } from 'node:url'
import type * as TreeSitter from 'web-tree-sitter'
import { packageFile } from '../../assets/locate.js'
import { remember } from '../../model/collections.js'
import { limits } from '../../model/limits.js'
import { Problem } from '../../model/problem.js'
import { Node } from './node.js'

export interface Parsed {
  root: Node
  /** The first line that cannot be read, from 1. */
  errorLine: number | undefined
  /** Why it cannot. */
  errorCause: string
}

export interface Span {
  start: number
  end: number
}

export interface Grammar {
  /** Given a stand-in of the same length, it parses that, and the nodes still hold the text. */
  parse(text: string, standIn?: string): Parsed
  /** Where it stumbles, in order. */
  errorsIn(text: string): Span[]
}

let library: Promise<typeof TreeSitter> | undefined
const grammars = new Map<string, Promise<Grammar>>()

async function loadLibrary(): Promise<typeof TreeSitter> {
  // Bundled, the library loses track of its WebAssembly, so it ships as a file and is imported by
  // path.
  const url = pathToFileURL(packageFile('web-tree-sitter/web-tree-sitter.js')).href
  const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ /* @vite-ignore */ url)
  await loaded.Parser.init().catch(blameLimit)
  return loaded
}

/** WebAssembly reserves some 10 GB of addresses, of which it uses few. */
function blameLimit(error: unknown): never {
  const { userLimits } = process.report.getReport() as {
    userLimits?: Record<string, { soft: number | string }>
  }
  const [, limit] =
    Object.entries(userLimits ?? {}).find(([name]) => name.startsWith('virtual_memory')) ?? []
  if (typeof limit?.soft !== 'number') throw error
  throw new Problem(
    'environment',
    `The limit on virtual memory, \`ulimit -v ${limit.soft / 1024}\`, ` +
      "is too low for Killgate's parser.",
    'Lift it with `ulimit -v unlimited`. The `memory` setting limits what tests may use.',
  )
}

export function loadGrammar(name: string): Promise<Grammar> {
  return remember(grammars, name, async (): Promise<Grammar> => {
    library ??= loadLibrary()
    const { Parser, Language } = await library
    const language = await Language.load(
      packageFile(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`),
    )
    const parser = new Parser().setLanguage(language)
    const named = language.types.map((_, id) => language.nodeTypeIsNamed(id))
    const withTree = <Result>(text: string, use: (tree: TreeSitter.Tree) => Result): Result => {
      // Go's grammar wants a line break after a last declaration.
      const tree = parser.parse(text.endsWith('\n') ? text : `${text}\n`) as TreeSitter.Tree
      try {
        return use(tree)
      } finally {
        tree.delete()
      }
    }
    return {
      parse: (text, standIn = text) =>
        withTree(standIn, (tree) => {
          const { root, tooDeepAt } = copy(tree, text, language, named)
          return tooDeepAt
            ? {
                root,
                errorLine: tooDeepAt,
                errorCause: `it is nested more than ${limits.depth} deep`,
              }
            : {
                root,
                errorLine: errorLine(tree),
                errorCause: "Killgate's grammar does not know its syntax",
              }
        }),
      errorsIn: (text) => withTree(text, (tree) => errorsUnder(tree.rootNode)),
    }
  })
}

function errorsUnder(node: TreeSitter.Node): Span[] {
  if (!node.hasError && !node.isError) return []
  const inner = node.children.flatMap(errorsUnder)
  return inner.length > 0 && !node.isError
    ? inner
    : [...inner, { start: node.startIndex, end: node.endIndex }]
}

function errorLine(tree: TreeSitter.Tree): number | undefined {
  let node = tree.rootNode
  if (!node.hasError) return undefined
  for (
    let next: typeof node | undefined = node;
    next;
    next = node.children.find((child) => child.hasError)
  )
    node = next
  return node.startPosition.row + 1
}

/** Each question to the cursor crosses into WebAssembly, so it is asked as few as can be. */
function copy(
  tree: TreeSitter.Tree,
  text: string,
  language: TreeSitter.Language,
  named: readonly boolean[],
): { root: Node; tooDeepAt: number | undefined } {
  const cursor = tree.walk()
  const { types, fields } = language
  /** Where the latest node ended for the grammar. */
  let lastEnd = 0
  let tooDeepAt: number | undefined
  const read = (parent: Node | undefined, depth: number): Node => {
    const id = cursor.nodeTypeId
    const role = fields[cursor.currentFieldId] ?? undefined
    const end = Math.min(cursor.endIndex, text.length)
    const node = new Node(
      text,
      types[id] ?? 'ERROR',
      role,
      named[id] ?? cursor.nodeIsNamed,
      cursor.startIndex,
      end,
      parent,
    )
    if (depth > limits.depth) tooDeepAt ??= cursor.startPosition.row + 1
    else if (cursor.gotoFirstChild()) {
      const children: Node[] = []
      do children.push(read(node, depth + 1))
      while (cursor.gotoNextSibling())
      // An array that has grown keeps room for 17, and its copy does not.
      node.children = children.slice()
      cursor.gotoParent()
      // Without a semicolon, a statement takes in the comment that follows it.
      if (parent && lastEnd === end)
        node.end = node.children.findLast((child) => !child.isComment)?.end ?? end
    }
    lastEnd = end
    return node
  }
  const root = read(undefined, 0)
  cursor.delete()
  return { root, tooDeepAt }
}
