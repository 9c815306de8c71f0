import { isUtf8 } from 'node:buffer'
import { extname } from 'node:path'
import { remember } from '../model/collections.js'
import { type File, textOf } from '../model/file.js'
import type { Language } from './language.js'
import { type Grammar, loadGrammar, type Parsed, type Span } from './syntax/parse.js'
import { standInFor } from './syntax/stand-in.js'

/** A parsed file. */
export interface Code extends Parsed {
  path: string
  file: File
  text: string
  grammar: Grammar
  /** Despite an error, the tree is sound outside these. It can be mutated, but does not show every change. */
  gaps?: readonly Span[]
}

/** Undefined for a file that is not code of the language. */
export type Reader = (path: string, file: File | undefined) => Code | undefined

/** Loads the grammars that the paths need. A file that several trees share is parsed once. */
export async function openReader(language: Language, paths: Iterable<string>): Promise<Reader> {
  const grammars = new Map<string, Grammar>()
  for (const extension of new Set(Array.from(paths, (path) => extname(path)))) {
    const name = language.grammars[extension]
    if (name) grammars.set(extension, await loadGrammar(name))
  }
  const parsed = new WeakMap<File, Code>()
  return (path, file) => {
    const grammar = grammars.get(extname(path))
    if (!grammar || !file || file.kind === 'link') return undefined
    return remember(parsed, file, () => codeOf(path, file, grammar, language))
  }
}

function codeOf(path: string, file: File, grammar: Grammar, { respellings = [], isInert }: Language): Code {
  const text = textOf(file)
  const code = { path, file, text, grammar, ...grammar.parse(text) }
  const misread = misreading(file, text)
  if (misread.errorLine || !code.errorLine) return { ...code, ...misread }
  const standIn = standInFor(text, grammar, respellings)
  const second = standIn && grammar.parse(text, standIn.text)
  if (!second || second.errorLine) return code
  const { root } = second
  // No mutant is lost in a type.
  const isHarmless = ({ start, end }: Span) =>
    root.has((node) => node.named && node.start < start && end < node.end && isInert(node))
  return { ...code, root, gaps: standIn.gaps.filter((gap) => !isHarmless(gap)) }
}

/** What the grammar would read without complaint, and otherwise than the interpreter does. */
function misreading({ content }: File, text: string): Partial<Parsed> {
  const at = (pattern: RegExp) => text.slice(0, Math.max(0, text.search(pattern))).split('\n').length
  if (!isUtf8(content)) return { errorLine: at(/\uFFFD/), errorCause: 'it is not saved as UTF-8' }
  const loneReturn = /\r(?!\n)/
  return loneReturn.test(text) ? { errorLine: at(loneReturn), errorCause: 'a line ends with a lone CR' } : {}
}
