import type { Site } from '../../languages/language.js'
import type { Code } from '../../languages/read.js'
import type { Node } from '../../languages/syntax/node.js'
import type { Mutant } from '../../model/mutant.js'
import { shortened } from '../../model/wording.js'

const number = /^-?\d[\d_.]*$/

/** A number, or a name that its file gives one, once. */
function numberIn({ text }: Node, code: Code): string | undefined {
  if (number.test(text)) return text
  if (!/^\w+$/.test(text)) return undefined
  const [only, another] = code.text.matchAll(
    new RegExp(`\\b${text}\\b(?:: \\w+| \\w+)? *[-+:]?=(?!=) *([^;,\\s)]+)[;\\s]*`, 'g'),
  )
  return !another && /^[A-Z]/.test(text) && number.test(only?.[1] ?? '')
    ? `${only?.[1]} (\`${text}\`)`
    : undefined
}

/** For a fault that moves the limit of a comparison by the least step. */
export function boundaryAt({ operator, node, start }: Site, code: Code): Mutant['boundary'] {
  if (operator !== 'ConditionalBoundary') return undefined
  const { parts } = node.parts.length > 1 ? node : (node.parent as Node)
  const [left, right] = [
    parts.findLast(({ end }) => end <= start),
    parts.find((part) => part.start > start),
  ]
  if (!left || !right) return undefined
  const [subject, limit] = numberIn(left, code) ? [right, left] : [left, right]
  return {
    subject: shortened(subject.text, 60),
    limit: numberIn(limit, code) ?? `\`${shortened(limit.text, 60)}\``,
  }
}
