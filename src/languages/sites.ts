import type { Operator } from '../model/mutant.js'
import { patternWith } from '../model/pattern.js'
import type { Site } from './language.js'
import type { Node } from './syntax/node.js'

export type Swaps = Partial<Record<Operator, Readonly<Record<string, string>>>>

/** The operator tokens that most languages spell alike. */
export const commonSwaps = {
  ConditionalBoundary: { '<': '<=', '<=': '<', '>': '>=', '>=': '>' },
  NegateConditional: { '==': '!=', '!=': '==', '<': '>=', '>=': '<', '>': '<=', '<=': '>' },
  ArithmeticOperator: { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' },
} satisfies Swaps

export function replace(node: Node, operator: Operator, replacement: string): Site {
  return { operator, node, start: node.start, end: node.end, replacement }
}

/** One site for each of the node's operator tokens that a table knows. */
export function swapTokens(node: Node, swaps: Swaps): Site[] {
  return node.children.flatMap((token) =>
    Object.entries(swaps).flatMap(([operator, table]) => {
      const replacement = token.named ? undefined : table[token.type]
      return replacement ? [replace(token, operator as Operator, replacement)] : []
    }),
  )
}

export function forceCondition(
  condition: Node | undefined,
  truth: string,
  falsehood: string,
): Site[] {
  if (!condition || condition.text === truth || condition.text === falsehood) return []
  const acts = condition.has(({ type }) =>
    /call|new_|assignment|update|named_expression|await|yield|delete/.test(type),
  )
  return [true, false].map((value) => ({
    ...replace(condition, 'ForceCondition', value ? truth : falsehood),
    ...(acts ? {} : { forces: value }),
  }))
}

export function nextInteger(literal: Node): Site[] {
  const digits = literal.text.replaceAll('_', '')
  if (!/^(0|[1-9]\d*|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits)) return []
  return [replace(literal, 'ConstantReplacement', String(BigInt(digits) + 1n))]
}

/**
 * Only variables are swapped: their values come from the fixture, which is what the operator tests.
 */
export function swapArguments(list: Node, isVariable: (node: Node) => boolean): Site[] {
  const parts = list.parts
  return parts.flatMap((left, index) => {
    const right = parts[index + 1]
    if (!right || !isVariable(left) || !isVariable(right) || left.text === right.text) return []
    const between = list.text.slice(left.end - list.start, right.start - list.start)
    const replacement = right.text + between + left.text
    return [
      {
        operator: 'SwapArguments' as const,
        node: list,
        start: left.start,
        end: right.end,
        replacement,
      },
    ]
  })
}

export function isLiteral({ operator }: Site): boolean {
  return ['StringLiteral', 'ConstantReplacement', 'TrueValue', 'FalseValue'].includes(operator)
}

/** The sites in an inert node, but for those in the parts that are skipped. */
export function sitesWithin(
  node: Node,
  sitesAt: (node: Node) => Site[],
  skips: (node: Node) => boolean,
): Site[] {
  return node.parts.flatMap((part) =>
    skips(part) ? [] : [...sitesAt(part), ...sitesWithin(part, sitesAt, skips)],
  )
}

/** Removes an item of a list, with the comma after it. */
export function removeItem(item: Node, operator: Operator): Site {
  const next = item.parent?.children.find((other) => other.start >= item.end && !other.isComment)
  return { ...replace(item, operator, ''), end: next?.is(',') ? next.end : item.end }
}

/** Matches the name of an argument that only documents a route or a field. */
export const documentation =
  /^(description|summary|title|examples?|tags|help|help_text|verbose_name|doc|deprecated)$/

const loggerName = /_*(log|logger|logging|warnings|\w+_logger|\w+Logger)/
const logLevel = /(trace|debug|info|warn|warning|error|exception|critical|fatal|log)/

/**
 * Matches the callee of a call that only logs. `print` and `console.log` are a command's real
 * output, so they stay.
 */
export const loggingCall = patternWith('i')`(^|\.)${loggerName}\.${logLevel}$`
