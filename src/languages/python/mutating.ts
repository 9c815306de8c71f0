import type { Mutating, Site } from '../language.js'
import {
  commonSwaps,
  forceCondition,
  loggingCall,
  nextInteger,
  replace,
  swapArguments,
  swapTokens,
} from '../sites.js'
import type { Node } from '../syntax/node.js'

const swaps = {
  ...commonSwaps,
  NegateConditional: {
    ...commonSwaps.NegateConditional,
    is: 'is not',
    'is not': 'is',
    in: 'not in',
    'not in': 'in',
  },
  LogicalConnector: { and: 'or', or: 'and' },
}

/**
 * Swapping their arguments either changes nothing or is a type error, whatever the fixture holds.
 */
const unswappable =
  /^(min|max|isinstance|issubclass|cast|super|getattr|setattr|hasattr|zip|map|filter)$/

export function isDocstring(node: Node): boolean {
  const isPlainString = (part: Node) =>
    part.is('string', 'concatenated_string') && !/^f|^rf/i.test(part.text)
  return node.is('expression_statement') && node.parts.every(isPlainString)
}

export function isTypeCheckingBlock(node: Node): boolean {
  const condition =
    node.is('if_statement') && !node.child('alternative') ? node.child('condition') : undefined
  return /^(\w+\.)?TYPE_CHECKING$/.test(condition?.text ?? '')
}

function sitesAt(node: Node): Site[] {
  switch (node.type) {
    case 'comparison_operator':
    case 'binary_operator':
    case 'boolean_operator':
      return swapTokens(node, swaps)
    case 'augmented_assignment':
      return node.child('right')?.is('integer', 'float')
        ? swapTokens(node, { Increment: { '+=': '-=', '-=': '+=' } })
        : []
    case 'true':
      return [replace(node, 'TrueValue', 'False')]
    case 'false':
      return [replace(node, 'FalseValue', 'True')]
    case 'return_statement':
      return node.parts.every((value) => value.is('none'))
        ? []
        : [replace(node, 'ReturnValue', 'return None')]
    case 'expression_statement':
      return removal(node)
    case 'not_operator':
      return swapTokens(node, { RemoveNegation: { not: ' ' } })
    case 'integer':
      return nextInteger(node)
    case 'string':
    case 'concatenated_string':
      return otherString(node)
    case 'if_statement':
    case 'elif_clause':
      return forceCondition(node.child('condition'), 'True', 'False')
    case 'conditional_expression':
      return forceCondition(node.parts[1], 'True', 'False')
    case 'argument_list':
      return node.parent?.is('call') && !unswappable.test(node.parent.child('function')?.text ?? '')
        ? swapArguments(
            node,
            (part) => part.is('identifier', 'attribute', 'subscript') && part.text !== 'self',
          )
        : []
    default:
      return []
  }
}

function removal(statement: Node): Site[] {
  const [expression, ...others] = statement.parts
  if (!expression || others.length > 0) return []
  if (expression.is('call')) return [replace(statement, 'MethodCallRemoval', 'pass')]
  return isReassignment(expression) ? [replace(statement, 'RemoveAssignment', 'pass')] : []
}

/** Removing the first assignment of a local only raises NameError, which any scenario catches. */
function isReassignment(expression: Node): boolean {
  const routine = expression.ancestor('function_definition', 'class_definition')
  const target = expression.child('left')
  if (!routine?.is('function_definition') || !target || !expression.child('right')) return false
  if (expression.is('augmented_assignment')) return true
  if (!expression.is('assignment')) return false
  if (!target.is('identifier')) return target.is('attribute', 'subscript')
  const bindsEarlier = (node: Node) =>
    node.isName &&
    node.start < target.start &&
    node.text === target.text &&
    (node.ancestor('parameters') !== undefined ||
      node.parent?.parent?.parent === routine.child('body') ||
      false)
  return routine.has(bindsEarlier)
}

function otherString(node: Node): Site[] {
  if (
    node.parent?.is('concatenated_string') ||
    node.role === 'key' ||
    node.ancestor('interpolation')
  )
    return []
  const prefix = /^r?b/i.test(node.text) ? 'b' : ''
  const empty = !node.has((part) => part.is('string_content', 'interpolation'))
  return [replace(node, 'StringLiteral', empty ? `${prefix}"mutant"` : `${prefix}""`)]
}

function isNoise(node: Node): boolean {
  if (node.is('assert_statement') || isTypeCheckingBlock(node)) return true
  if (node.is('if_statement')) return node.child('condition')?.text.startsWith('__name__') ?? false
  if (node.is('assignment') && /^__\w+__$/.test(node.child('left')?.text ?? '')) return true
  const call = node.is('expression_statement') ? node.parts[0] : node
  if (call?.is('call')) {
    const callee = call.child('function')?.text ?? ''
    return loggingCall.test(callee) || /(^|\.)(getLogger|TypeVar|NewType)$/.test(callee)
  }
  const isCast =
    node.parent?.is('argument_list') &&
    /(^|\.)cast$/.test(node.parent.parent?.child('function')?.text ?? '')
  return Boolean(isCast) && node.parent?.parts[0] === node
}

export const mutating: Mutating = {
  sitesAt,
  isInert: (node) => node.is('type', 'case_pattern') || isDocstring(node),
  isNoise,
  paperPragma: /#\s*pragma:\s*no cover/,
}
