import type { Declared, Declaring, Site } from '../language.js'
import type { Node } from '../syntax/node.js'
import { nameOf } from './structure.js'

function declaredAt(node: Node): Declared[] {
  if (node.is('type_spec', 'type_alias')) return [{ kind: 'class', names: [nameOf(node)] }]
  if (node.is('function_declaration') && nameOf(node) === 'init')
    return [{ kind: 'effect', names: [] }]
  if (node.is('function_declaration', 'method_declaration'))
    return [{ kind: 'function', names: [nameOf(node)] }]
  if (!node.is('var_spec', 'const_spec')) return []
  const names = [node, ...repeating(node)].flatMap((spec) =>
    spec.parts.filter((part) => part.role === 'name'),
  )
  if (names.every(({ text }) => text === '_')) return [{ kind: 'effect', names: [] }]
  return [{ kind: 'value', names: names.map(({ text }) => text) }]
}

/** The constants after `A = iota + 1` that have no value, and so repeat that one. */
function repeating(spec: Node): Node[] {
  if (!spec.is('const_spec') || !spec.child('value')) return []
  const later = spec.parent?.parts.filter((other) => other.start > spec.start) ?? []
  const end = later.findIndex((other) => other.child('value'))
  return end < 0 ? later : later.slice(0, end)
}

/** In `json:"qty" validate:"min=1"` each value is emptied, and each bound moved. */
function tagSites(tag: Node): Site[] {
  const at = (start: number, length: number) => ({ node: tag, start, end: start + length })
  return Array.from(tag.text.matchAll(/(\w+):"([^"\\]+)"/g)).flatMap(
    ({ 1: key = '', 2: value = '', index }) => {
      if (/^(doc|description|example|help|usage)$/.test(key)) return []
      const start = tag.start + index + key.length + 2
      const bounds = Array.from(value.matchAll(/(?<=^|[=:])\d+(?=$|[,;])/g), (digits): Site => {
        const replacement = String(BigInt(digits[0]) + 1n)
        return {
          ...at(start + digits.index, digits[0].length),
          operator: 'ConstantReplacement',
          replacement,
        }
      })
      return [
        { ...at(start - 1, value.length + 2), operator: 'StringLiteral', replacement: '""' },
        ...bounds,
      ]
    },
  )
}

function ruleSitesAt(node: Node): Site[] {
  // In a function, a struct without a name may have to match another, tag for tag.
  return node.is('type_declaration')
    ? node.all((part) => part.role === 'tag').flatMap(tagSites)
    : []
}

export const declaring: Declaring = { declaredAt, isDecorator: () => false, ruleSitesAt }
