import { pattern } from '../../model/pattern.js'
import type { Watching } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { bindsPattern } from './declarations.js'
import { runtime } from './switching.js'

const standalone = pattern`
  ^(method_invocation|identifier|this|(field|array)_access
  |(object_creation|cast|binary)_expression)$`

/**
 * Only a value that has a type of its own is sure to compile as an argument. Nothing is lost with a
 * receipt.
 */
function canPass(node: Node): boolean {
  const isClass =
    node.is('identifier', 'field_access') && /^\p{Lu}/u.test((node.child('field') ?? node).text)
  const isInferred = node.has((part) => part.is('type_arguments') && part.parts.length === 0)
  return standalone.test(node.type) && !isClass && !isInferred && !bindsPattern(node)
}

export const watching: Watching = {
  watch: (expression, call, site) =>
    call === 'answer' || canPass(expression)
      ? [insert(expression.start, `${runtime}.${call}(${site},`), insert(expression.end, ')')]
      : [],
}
