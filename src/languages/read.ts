import { isUtf8 } from 'node:buffer'
import { extname } from 'node:path'
import { type File, textOf } from '../model/file.js'
import type { Language } from './language.js'
import { type Grammar, loadGrammar, type Parsed } from './syntax/parse.js'

/** A parsed file. */
export interface Code extends Parsed {
  path: string
  file: File
  text: string
  grammar: Grammar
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
    if (!parsed.has(file)) {
      const text = textOf(file)
      parsed.set(file, { path, file, text, grammar, ...grammar.parse(text), ...misreading(file, text) })
    }
    return parsed.get(file)
  }
}

/** What the grammar would read without complaint, and otherwise than the interpreter does. */
function misreading({ content }: File, text: string): Partial<Parsed> {
  const at = (pattern: RegExp) => text.slice(0, Math.max(0, text.search(pattern))).split('\n').length
  if (!isUtf8(content)) return { errorLine: at(/\uFFFD/), errorCause: 'it is not saved as UTF-8' }
  const loneReturn = /\r(?!\n)/
  return loneReturn.test(text) ? { errorLine: at(loneReturn), errorCause: 'a line ends with a lone CR' } : {}
}
