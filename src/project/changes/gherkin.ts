import { AstBuilder, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin'
import type { GherkinDocument } from '@cucumber/messages'

/**
 * Undefined where the official parser refuses the file. The framework may still accept it, and has
 * the last word.
 */
export function parseFeature(
  text: string,
  newId: () => string = () => '',
): GherkinDocument | undefined {
  try {
    return new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(text)
  } catch {
    return undefined
  }
}

/** Equal for feature files that differ only in layout and comments. */
export function featureFingerprint(text: string): string {
  const document = parseFeature(text)
  // To behave, a lone CR ends a comment, and ''' opens a doc string in which comments and
  // indentation count.
  if (!document || /\r(?!\n)|^\s*'''/m.test(text)) return text
  // Descriptions count: what this parser takes for one, such as a lower-case step, can be a step to
  // the framework.
  return JSON.stringify(document.feature ?? null, (key, value) => {
    if (key === 'location' || key === 'delimiter') return undefined
    return key === 'description' ? value.trim().split(/\s*\n\s*/) : value
  })
}
