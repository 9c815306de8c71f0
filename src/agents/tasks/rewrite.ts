import type { Language } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import { applyEdits } from '../../languages/syntax/text.js'

/**
 * What is left of a file, made to build again. The preamble switches off type checks, which mind
 * what is unused.
 */
export function mended({ path, grammar }: Code, text: string, language: Language): string {
  const { root } = grammar.parse(text)
  return applyEdits(text, [
    ...(language.preamble?.(root, path) ?? []),
    ...(language.mend?.(root) ?? []),
  ])
}
