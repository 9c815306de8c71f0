import { patternWith } from '../../model/pattern.js'
import { type Print, printAs } from '../syntax/fingerprint.js'
import type { Node } from '../syntax/node.js'
import { classTypes } from './structure.js'

const annotated = [
  ...classTypes,
  'function_definition',
  'method_declaration',
  'property_declaration',
]
const documentary = patternWith('i')`
  ^@(param|return|throws|var|see|uses|todo|link|author|copyright|license
  |package|since|version|deprecated|internal|api|inheritdoc|template|extends
  |implements|property|method|noinspection|codeCoverageIgnore|phpstan|psalm)\b`

/**
 * The tags of a declaration's doc comment that a library may act on, such as `@Given`, each with
 * its lines.
 */
export function annotationsOf(declaration: Node): string[] {
  const siblings = declaration.parent?.children ?? []
  const index = siblings.indexOf(declaration)
  const above = siblings.slice(
    siblings.findLastIndex((node, other) => other < index && !node.isComment) + 1,
    index,
  )
  const header = declaration.children.filter((child) => child.role !== 'body')
  const comment = [...above, ...header.flatMap((child) => child.all((node) => node.isComment))]
    .filter(
      ({ text, start }) =>
        /^\/\*\*\s/.test(text) && start < (declaration.child('name')?.start ?? declaration.end),
    )
    .at(-1)
  const lines = (comment?.text.slice(3, -2) ?? '')
    .split('\n')
    .map((line) => line.replace(/^\s*\*/, '').trim())
  return lines
    .filter(Boolean)
    .join('\n')
    .split(/\n(?=@)/)
    .filter((tag) => tag.startsWith('@') && !documentary.test(tag))
}

/** `'a'` and `"a"` are one string. */
function stringValue({ type, parts, text }: Node): string {
  const isLiteral = parts.every((part) => part.is('string_content', 'escape_sequence'))
  const content = text.replace(/^b?['"]|['"]$/gi, '').replaceAll('\r\n', '\n')
  if (type === 'string') return JSON.stringify(content.replace(/\\(['\\])/g, '$1'))
  const hasOtherEscapes = parts.some(
    (part) => part.is('escape_sequence') && !/^\\["\\$]$/.test(part.text),
  )
  return isLiteral && !hasOtherEscapes
    ? JSON.stringify(content.replace(/\\(["\\$])/g, '$1'))
    : `(text ${content})`
}

export function spelling(node: Node, print: Print): string | undefined {
  if (node.is(...annotated))
    return JSON.stringify(annotationsOf(node)) + printAs(node.type, node.children, print)
  switch (node.type) {
    case 'string':
    case 'encapsed_string':
      return stringValue(node)
    case 'heredoc':
    case 'nowdoc':
    case 'shell_command_expression':
      return JSON.stringify(node.text.replaceAll('\r\n', '\n'))
    case 'boolean':
    case 'null':
      return node.text.toLowerCase()
    case 'array_creation_expression':
      return printAs(node.type, node.parts, print)
    case 'object_creation_expression':
      return printAs(
        node.type,
        node.parts.filter((part) => !part.is('arguments') || part.parts.length > 0),
        print,
      )
    // Here the punctuation says which place a part has, as in `[, $second]`.
    case 'list_literal':
    case 'for_statement': {
      const parts = node.children.flatMap((child) =>
        child.named ? print(child) || [] : child.type,
      )
      return `(${node.type} ${parts.join(' ')})`
    }
    default:
      return undefined
  }
}
