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
import { calledName, functionTypes, isEchoed, methodCalls, returnsReference } from './structure.js'

const swaps = {
  ...commonSwaps,
  NegateConditional: { ...commonSwaps.NegateConditional, '===': '!==', '!==': '===', '<>': '==' },
  LogicalConnector: { '&&': '||', '||': '&&', and: 'or', or: 'and' },
}

const emptyValues = new Map(
  Object.entries({ int: '0', float: '0.0', string: "''", array: '[]', iterable: '[]' }),
)
const variables = [
  'variable_name',
  'member_access_expression',
  'nullsafe_member_access_expression',
  'scoped_property_access_expression',
  'subscript_expression',
]

/**
 * Swapping their arguments either changes nothing or is a type error, whatever the fixture holds.
 */
const unswappable =
  /^(min|max|isset|in_array|array_(key_exists|map|filter)|u[ak]?sort|implode|is_a|\w+_exists)$/
const diagnostic = /^(assert|error_log|syslog|trigger_error|trigger_deprecation)$/

function sitesAt(node: Node): Site[] {
  switch (node.type) {
    case 'binary_expression':
      return swapTokens(node, swaps)
    case 'update_expression':
      return swapTokens(node, { Increment: { '++': '--', '--': '++' } })
    case 'unary_op_expression':
      return swapTokens(node, { RemoveNegation: { '!': ' ' } })
    case 'boolean':
      return [
        /^true$/i.test(node.text)
          ? replace(node, 'TrueValue', 'false')
          : replace(node, 'FalseValue', 'true'),
      ]
    case 'return_statement':
      return otherResult(node)
    case 'expression_statement':
      return removal(node)
    case 'integer':
      // The next integer is mostly the next case's, and an enum with two alike does not load.
      return node.ancestor('enum_case') ? [] : nextInteger(node)
    case 'string':
    case 'encapsed_string':
    case 'heredoc':
    case 'nowdoc':
      return otherString(node)
    case 'if_statement':
    case 'else_if_clause':
      return forced(node.child('condition')?.parts[0])
    case 'conditional_expression':
      // In `$a ?: $b` the condition is also the value.
      return node.child('body') ? forced(node.child('condition')) : []
    case 'arguments':
      return unswappable.test(
        node.parent?.is('function_call_expression') ? calledName(node.parent) : '',
      )
        ? []
        : swapArguments(
            node,
            (one) => one.parts.every((part) => part.is(...variables)) && one.text !== '$this',
          )
    default:
      return []
  }
}

function forced(condition: Node | undefined): Site[] {
  const acts = condition?.has(({ type }) =>
    /object_creation|include|require|print|throw|clone|shell/.test(type),
  )
  return forceCondition(condition, 'true', 'false').map((site) =>
    acts ? { ...site, forces: undefined } : site,
  )
}

/** Null where the function's type allows it, and otherwise that type's empty value. */
function otherResult(statement: Node): Site[] {
  const [value] = statement.parts
  const routine = statement.ancestor(...functionTypes)
  if (!value || value.is('null') || returnsReference(routine)) return []
  const declared = routine?.is('property_hook')
    ? routine.ancestor('property_declaration')?.child('type')
    : undefined
  const type = (declared ?? routine?.child('return_type'))?.text.toLowerCase() ?? 'mixed'
  if (/^\?|^mixed$|(^|\|)\s*null\s*($|\|)/.test(type))
    return [replace(statement, 'ReturnValue', 'return null;')]
  const empty = type === 'bool' && !value.is('boolean') ? 'false' : emptyValues.get(type)
  if (!empty || /^(0|0\.0|''|""|\[\s*\]|array\s*\(\s*\))$/.test(value.text)) return []
  return [{ ...replace(statement, 'ReturnValue', `return ${empty};`), only: 'default' }]
}

function removal(statement: Node): Site[] {
  const [expression] = statement.parts
  if (!expression || isEchoed(statement)) return []
  const call = replace(statement, 'MethodCallRemoval', ';')
  if (expression.is(...methodCalls)) return [call]
  if (expression.is('function_call_expression')) return [{ ...call, only: 'default' }]
  return isReassignment(expression) ? [replace(statement, 'RemoveAssignment', ';')] : []
}

/**
 * Removing the first assignment of a local only leaves it undefined, which any scenario catches.
 */
function isReassignment(expression: Node): boolean {
  const routine = expression.ancestor(...functionTypes)
  const target = expression.child('left')
  if (
    !routine ||
    !target ||
    !expression.is('assignment_expression', 'augmented_assignment_expression')
  )
    return false
  if (expression.is('augmented_assignment_expression')) return true
  if (!target.is('variable_name')) return target.is(...variables)
  const bindsEarlier = (node: Node) =>
    node.is('variable_name') &&
    node.start < target.start &&
    node.text === target.text &&
    (node.start < (routine.child('body')?.start ?? 0) ||
      node.parent?.parent?.parent === routine.child('body'))
  return routine.has(bindsEarlier)
}

function otherString(node: Node): Site[] {
  const isKey = node.parent?.is('array_element_initializer') && node.parent.parts.at(-1) !== node
  if (isKey || node.ancestor('encapsed_string', 'heredoc', 'shell_command_expression')) return []
  const empty = node.parts.every((part) => part.is('heredoc_start', 'heredoc_end'))
  return [replace(node, 'StringLiteral', empty ? "'mutant'" : "''")]
}

function isNoise(node: Node): boolean {
  const call = node.is('expression_statement') ? node.parts[0] : node
  if (call?.is('function_call_expression')) return diagnostic.test(calledName(call))
  if (!call?.is(...methodCalls)) return false
  const receiver = /\w+(?=(\(\))?$)/.exec(
    (call.child('object') ?? call.child('scope'))?.text ?? '',
  )?.[0]
  return loggingCall.test(
    `${receiver}.${calledName(call).replace(/^(notice|alert|emergency)$/, 'log')}`,
  )
}

export const mutating: Mutating = {
  sitesAt,
  // The numbers in `declare(strict_types=1)` and `break 2` are for the compiler.
  isInert: (node) =>
    node.is('attribute_list', 'declare_directive') ||
    (node.parent?.is('break_statement', 'continue_statement') ?? false),
  isNoise,
}
