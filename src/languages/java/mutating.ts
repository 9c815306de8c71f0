import type { Mutating, Site } from '../language.js'
import {
  commonSwaps,
  forceCondition,
  loggingCall,
  replace,
  swapArguments,
  swapTokens,
} from '../sites.js'
import type { Node } from '../syntax/node.js'
import { annotationTypes, calls, decidesVariables, nameOf, variableAt } from './declarations.js'
import { isStatement } from './structure.js'

const { ArithmeticOperator, ...comparisons } = commonSwaps
const defaultValues = new Map([
  ['boolean', 'false'],
  ['char', "'\\0'"],
  ...['byte', 'short', 'int', 'long', 'float', 'double'].map((type): [string, string] => [
    type,
    '0',
  ]),
])
const unchecked =
  /^(Throwable|Error|(Runtime|Illegal\w+|NumberFormat|NullPointer|ClassCast|Arithmetic)?Exception)$/

function sitesAt(node: Node): Site[] {
  switch (node.type) {
    case 'binary_expression':
      return swapTokens(node, {
        ...comparisons,
        ...(isText(node) ? {} : { ArithmeticOperator }),
        ...(decidesVariables(node) ? {} : { LogicalConnector: { '&&': '||', '||': '&&' } }),
      })
    case 'update_expression':
      return swapTokens(node, { Increment: { '++': '--', '--': '++' } })
    case 'unary_expression':
      return decidesVariables(node) ? [] : swapTokens(node, { RemoveNegation: { '!': ' ' } })
    case 'true':
      return decidesLoop(node) ? [] : [replace(node, 'TrueValue', 'false')]
    case 'false':
      return decidesLoop(node) ? [] : [replace(node, 'FalseValue', 'true')]
    case 'return_statement':
      return otherResult(node)
    case 'expression_statement':
      return isStatement(node) ? removal(node) : []
    case 'decimal_integer_literal':
    case 'hex_integer_literal':
    case 'octal_integer_literal':
    case 'binary_integer_literal':
      return nextInteger(node)
    case 'string_literal':
      return [replace(node, 'StringLiteral', node.text === '""' ? '"mutant"' : '""')]
    case 'if_statement':
      return force(node.child('condition')?.parts[0])
    case 'ternary_expression':
      return force(node.child('condition'))
    case 'argument_list':
      return /^Math\.(min|max)\b/.test(node.parent?.text ?? '') ? [] : swapsOfOneType(node)
    default:
      return []
  }
}

function isText(node: Node | undefined): boolean {
  if (!node) return false
  if (node.is('parenthesized_expression')) return isText(node.parts[0])
  if (node.is('binary_expression'))
    return node.child('operator')?.type === '+' && node.parts.some(isText)
  return node.is('string_literal') || variableAt(node)?.type === 'String'
}

/** The compiler refuses code that such a literal makes unreachable. */
function decidesLoop(literal: Node): boolean {
  const condition = literal.parent?.is('parenthesized_expression') ? literal.parent : literal
  return (
    condition.role === 'condition' &&
    Boolean(condition.parent?.is('while_statement', 'for_statement'))
  )
}

/**
 * A `catch` of a checked exception compiles only while something could throw it, so there the old
 * code stays, dead.
 */
function instead(statement: Node, replacement: string): string {
  const catchesChecked = (node: Node | undefined): boolean =>
    node !== undefined &&
    (Boolean(node.role === 'body' && node.parent?.parts.some(isCheckedCatch)) ||
      catchesChecked(node.parent))
  if (!calls(statement) || !catchesChecked(statement)) return replacement || ';'
  return `{ if (false) ${[statement.text, replacement].join(' ').trim()} }`
}

function isCheckedCatch(clause: Node): boolean {
  const types = clause.is('catch_clause')
    ? clause.parts[0]?.parts.find((part) => part.is('catch_type'))
    : undefined
  return types?.parts.some(({ text }) => !unchecked.test(text)) ?? false
}

function otherResult(statement: Node): Site[] {
  const [value] = statement.parts
  const method = statement.ancestor('method_declaration', 'lambda_expression')
  if (!value || !method?.is('method_declaration')) return []
  const other =
    (!method.child('dimensions') && defaultValues.get(method.child('type')?.text ?? '')) || 'null'
  if (value.text.replace(/^0(\.0*)?[dfl]?$/i, '0') === other) return []
  return [replace(statement, 'ReturnValue', instead(statement, `return ${other};`))]
}

function removal(statement: Node): Site[] {
  const [expression] = statement.parts
  // An arm of a `switch` cannot be an empty statement.
  const nothing = instead(statement, statement.parent?.is('switch_rule') ? '{}' : '')
  if (expression?.is('method_invocation')) return [replace(statement, 'MethodCallRemoval', nothing)]
  const target = expression?.is('assignment_expression') ? expression.child('left') : undefined
  return target && variableAt(target)?.initialised !== false
    ? [replace(statement, 'RemoveAssignment', nothing)]
    : []
}

function nextInteger(literal: Node): Site[] {
  const [, digits = '', suffix = ''] = /^(.*?)(l?)$/i.exec(literal.text.replaceAll('_', '')) ?? []
  const next = BigInt(digits.replace(/^0(?=\d)/, '0o')) + 1n
  return next < 2n ** (suffix ? 63n : 31n)
    ? [replace(literal, 'ConstantReplacement', `${next}${suffix}`)]
    : []
}

function force(condition: Node | undefined): Site[] {
  if (!condition || decidesVariables(condition)) return []
  return forceCondition(condition, 'true', 'false').map((site) =>
    calls(condition) ? { ...site, forces: undefined } : site,
  )
}

function swapsOfOneType(list: Node): Site[] {
  const typeAt = (test: (part: Node) => boolean) => variableAt(list.parts.find(test) as Node)?.type
  return swapArguments(list, (part) => variableAt(part) !== undefined).filter(
    (site) => typeAt(({ start }) => start === site.start) === typeAt(({ end }) => end === site.end),
  )
}

function isNoise(node: Node): boolean {
  if (node.is('assert_statement')) return true
  if (node.is('variable_declarator')) return nameOf(node) === 'serialVersionUID'
  const call = node.is('expression_statement') ? node.parts[0] : node
  if (!call?.is('method_invocation')) return false
  const callee = `${call.child('object')?.text ?? ''}.${nameOf(call)}`
  return (
    loggingCall.test(callee) ||
    /(^|\.)log(ger)?\.(fine\w*|severe)$|\.(getLogger|printStackTrace)$/i.test(callee)
  )
}

export const mutating: Mutating = {
  sitesAt,
  isInert: (node) =>
    node.is(
      ...annotationTypes,
      'annotation_type_element_declaration',
      'switch_label',
      'module_declaration',
    ),
  isNoise,
}
