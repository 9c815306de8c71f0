import { isUtf8 } from 'node:buffer'
import { extname } from 'node:path'
import { remember } from '../model/collections.js'
import { type File, textOf } from '../model/file.js'
import type { Language } from './language.js'
import { languageOf } from './pages.js'
import { type Grammar, loadGrammar, type Parsed, type Span } from './syntax/parse.js'
import { standInFor } from './syntax/stand-in.js'

/** A parsed file. */
export interface Code extends Parsed {
  path: string
  file: File
  text: string
  grammar: Grammar
  language: Language
  /** What a component's file says outside its scripts. */
  markup?: string
  /**
   * Despite an error, the tree is sound outside these. It can be mutated, but does not show every
   * change.
   */
  gaps?: readonly Span[]
}

/** Undefined for a file that is no code of the suite's language, nor a page's script. */
export type Reader = (path: string, file: File | undefined) => Code | undefined

/** Loads the grammars that the paths need. A file that several trees share is parsed once. */
export async function openReader(suite: Language, paths: Iterable<string>): Promise<Reader> {
  const kinds = new Map<string, Pick<Code, 'grammar' | 'language'>>()
  for (const [extension, path] of new Map(Array.from(paths, (one) => [extname(one), one]))) {
    const language = languageOf(path, suite)
    const name = language?.grammars[extension]
    if (name) kinds.set(extension, { language, grammar: await loadGrammar(name) })
  }
  const parsed = new WeakMap<File, Code>()
  return (path, file) => {
    const kind = kinds.get(extname(path))
    if (!kind || !file || file.kind === 'link') return undefined
    return remember(parsed, file, () => codeOf(path, file, kind.grammar, kind.language))
  }
}

function codeOf(path: string, file: File, grammar: Grammar, language: Language): Code {
  const { respellings = [], isInert } = language
  const text = encodingOf(file) === 'utf8' ? textOf(file) : file.content.toString('latin1')
  const { standIn: scripts = text, markup } = language.scriptsIn?.(path, text) ?? {}
  const code = { path, file, text, grammar, language, markup, ...grammar.parse(text, scripts) }
  if (markup !== undefined) Object.assign(code.root, { role: 'component' })
  const misread = misreading(text)
  if (misread) return { ...code, ...misread }
  if (!code.errorLine) return code
  const standIn = standInFor(scripts, grammar, respellings)
  const second = standIn && grammar.parse(text, standIn.text)
  if (!second || second.errorLine) return code
  const root = Object.assign(second.root, { role: code.root.role })
  // No mutant is lost in a type.
  const isHarmless = ({ start, end }: Span) =>
    root.has((node) => node.named && node.start < start && end < node.end && isInert(node))
  return { ...code, root, gaps: standIn.gaps.filter((gap) => !isHarmless(gap)) }
}

/**
 * Latin-1 gives each byte a character, so a file in any encoding that extends ASCII is written back
 * as it was.
 */
export function encodingOf({ content }: File): 'utf8' | 'latin1' {
  return isUtf8(content) ? 'utf8' : 'latin1'
}

/** What the grammar would read without complaint, and otherwise than the interpreter does. */
function misreading(text: string): Partial<Parsed> | undefined {
  if (/^(\xFF\xFE|\xFE\xFF)/.test(text))
    return { errorLine: 1, errorCause: 'it is saved as UTF-16' }
  const loneReturn = text.search(/\r(?!\n)/)
  if (loneReturn < 0) return undefined
  return {
    errorLine: text.slice(0, loneReturn).split('\n').length,
    errorCause: 'a line ends with a lone CR',
  }
}
