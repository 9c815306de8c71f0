import { pathToFileURL } from 'node:url'
import type * as TreeSitter from 'web-tree-sitter'
import { packageFile } from '../assets/locate.js'
import { remember } from '../model/collections.js'
import { Node } from './node.js'

export interface Parsed {
  root: Node
  /** The 1-based line of the first syntax error. */
  errorLine: number | undefined
}

export interface Grammar {
  parse(text: string): Parsed
  accepts(text: string): boolean
}

let library: Promise<typeof TreeSitter> | undefined
const grammars = new Map<string, Promise<Grammar>>()

async function loadLibrary(): Promise<typeof TreeSitter> {
  // Bundled, the library loses track of its WebAssembly, so it ships as a file and is imported by path.
  const url = pathToFileURL(packageFile('web-tree-sitter/web-tree-sitter.js')).href
  const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ /* @vite-ignore */ url)
  await loaded.Parser.init()
  return loaded
}

export function loadGrammar(name: string): Promise<Grammar> {
  return remember(grammars, name, async (): Promise<Grammar> => {
    library ??= loadLibrary()
    const { Parser, Language } = await library
    const language = await Language.load(packageFile(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${name}.wasm`))
    const parser = new Parser().setLanguage(language)
    const withTree = <Result>(text: string, use: (tree: TreeSitter.Tree) => Result): Result => {
      const tree = parser.parse(text) as TreeSitter.Tree
      try {
        return use(tree)
      } finally {
        tree.delete()
      }
    }
    return {
      parse: (text) => withTree(text, (tree) => ({ root: copy(tree, text, language), errorLine: errorLine(tree) })),
      accepts: (text) => withTree(text, (tree) => !tree.rootNode.hasError),
    }
  })
}

function errorLine(tree: TreeSitter.Tree): number | undefined {
  let node = tree.rootNode
  if (!node.hasError) return undefined
  for (let next: typeof node | undefined = node; next; next = node.children.find((child) => child.hasError)) node = next
  return node.startPosition.row + 1
}

function copy(tree: TreeSitter.Tree, text: string, language: TreeSitter.Language): Node {
  const cursor = tree.walk()
  const read = (parent: Node | undefined): Node => {
    const type = language.types[cursor.nodeTypeId] ?? 'ERROR'
    const role = language.fields[cursor.currentFieldId] ?? undefined
    const node = new Node(text, type, role, cursor.nodeIsNamed, cursor.startIndex, cursor.endIndex, parent)
    if (cursor.gotoFirstChild()) {
      do node.children.push(read(node))
      while (cursor.gotoNextSibling())
      const endsWithChild = cursor.endIndex === node.end
      cursor.gotoParent()
      // Without a semicolon, a statement takes in the comment that follows it.
      if (parent && endsWithChild) node.end = node.children.findLast((child) => !child.isComment)?.end ?? node.end
    }
    return node
  }
  const root = read(undefined)
  cursor.delete()
  return root
}
