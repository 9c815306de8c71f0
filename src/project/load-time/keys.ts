import type { Declaration, Uses } from './declarations.js'

const parameter = /\{[^}]*\}|<[^>]*>|(?<=^|\/):\w+|\([^)]*\)/g

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []
}

export function isPath(text: string): boolean {
  return /^(?!\.\.?\/)\S*\/\S*$/.test(text)
}

/** `/orders` or `orders/`, but not `text/html` or the address of another site. */
export function hasRoute({ strings }: Uses): boolean {
  return strings.some((text) => /^\/\S*$|^[^\s:]+\/\$?$/.test(text))
}

/**
 * Whether the words hold all that is fixed in a key: `orders` and `lines`, in `/orders/{id}/lines`.
 */
export function spells(words: ReadonlySet<string>, key: string): boolean {
  return words.has(key) || fixedWordsOf(key).every((word) => words.has(word))
}

function fixedWordsOf(key: string): string[] {
  return wordsOf(key.replace(parameter, ' '))
}

/** The strings under which a declaration may be offered to requests. */
export function routeKeysOf(declaration: Declaration): string[] {
  const { kind, decorated, strings } = declaration
  const keys = kind === 'effect' || (decorated && kind !== 'value') ? strings.slice(0, 1) : []
  const paths = strings.filter((text) => hasRoute({ ...declaration, strings: [text] }))
  return [...keys, ...paths].filter((key) => fixedWordsOf(key).length > 0)
}
