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
import { isLocal, isPattern } from './locals.js'
import { isResult } from './results.js'
import { blockTypes, isWholeStatement, methodOf, methodTypes, splitsHeredoc } from './structure.js'

const swaps = { ...commonSwaps, LogicalConnector: { '&&': '||', '||': '&&', and: 'or', or: 'and' } }

/** They have no value of their own: it is that of a statement inside them, or they leave. */
const passesValueOn =
  /^((if|unless|while|until)(_modifier)?|case(_match)?|begin|for|return|next|break|retry|redo)$/
const declaration = /^(require|require_relative|autoload|sig)$/
const unswappable = /^(raise|fail|send|public_send|__send__|instance_variable_set)$/

function sitesAt(node: Node): Site[] {
  return [...expressionSites(node), ...statementSites(node)]
}

function expressionSites(node: Node): Site[] {
  switch (node.type) {
    case 'binary':
      return swapTokens(node, swaps)
    case 'operator_assignment':
      return node.child('right')?.is('integer', 'float')
        ? swapTokens(node, { Increment: { '+=': '-=', '-=': '+=' } })
        : []
    case 'unary':
      return swapTokens(node, { RemoveNegation: { '!': ' ', not: ' ' } })
    case 'true':
      return [replace(node, 'TrueValue', 'false')]
    case 'false':
      return [replace(node, 'FalseValue', 'true')]
    case 'return':
      return node.parts.every(({ text }) => text === 'nil') || splitsHeredoc(node)
        ? []
        : [replace(node, 'ReturnValue', 'return nil')]
    case 'integer':
      return node.parent?.is('rational', 'complex') ? [] : nextInteger(node)
    case 'string':
    case 'chained_string':
      return otherString(node)
    case 'heredoc_body':
      return otherHeredoc(node)
    case 'if':
    case 'unless':
    case 'elsif':
    case 'if_modifier':
    case 'unless_modifier':
    case 'conditional':
      return forced(node.child('condition') as Node)
    case 'argument_list':
      return node.parent?.is('call') && !unswappable.test(methodOf(node.parent))
        ? swapArguments(node, isVariable)
        : []
    default:
      return []
  }
}

function statementSites(node: Node): Site[] {
  const isEndlessBody =
    node.role === 'body' && node.parent?.is(...methodTypes) && !node.is('body_statement')
  if (
    !(isEndlessBody || isWholeStatement(node)) ||
    passesValueOn.test(node.type) ||
    splitsHeredoc(node)
  )
    return []
  const removals = isCall(node)
    ? [replace(node, 'MethodCallRemoval', 'nil')]
    : isReassignment(node)
      ? [replace(node, 'RemoveAssignment', 'nil')]
      : []
  if (node.is('nil') || /^(raise|fail)$/.test(methodOf(node) || node.text) || !isResult(node))
    return removals
  // The paper knows only `return`. To it, this same fault is a removed call.
  return [
    { ...replace(node, 'ReturnValue', 'nil'), only: 'default' },
    ...removals.map((site): Site => ({ ...site, only: 'paper' })),
  ]
}

function isCall(node: Node): boolean {
  if (node.is('identifier')) return !isLocal(node)
  if (node.is('binary')) return Boolean(node.child('operator')?.is('<<'))
  // `private def total` is a definition.
  return (
    node.is('call', 'yield', 'super') &&
    !node.child('arguments')?.parts.some((part) => part.is(...methodTypes))
  )
}

/** Removing the first assignment of a local only raises NameError, which any scenario catches. */
function isReassignment(node: Node): boolean {
  const target = node.is('assignment', 'operator_assignment') ? node.child('left') : undefined
  if (!target || !node.ancestor(...methodTypes, ...blockTypes)) return false
  return (
    isLocal(target) || target.type.endsWith('_variable') || target.is('call', 'element_reference')
  )
}

function isVariable(node: Node): boolean {
  const isAttribute = node.is('call') && !node.child('arguments') && !node.child('block')
  return isAttribute || node.is('identifier', 'instance_variable', 'element_reference')
}

function otherString(node: Node): Site[] {
  if (node.parent?.is('chained_string') || node.role === 'key' || splitsHeredoc(node)) return []
  return [replace(node, 'StringLiteral', node.parts.length === 0 ? '"mutant"' : '""')]
}

function otherHeredoc(node: Node): Site[] {
  const lines = node.text.slice(0, node.text.lastIndexOf('\n'))
  const [start, end] = [node.start + lines.search(/\S/), node.start + lines.trimEnd().length]
  return lines.trim() === ''
    ? []
    : [{ operator: 'StringLiteral', node, start, end, replacement: 'mutant' }]
}

function forced(written: Node): Site[] {
  const condition =
    written.is('parenthesized_statements') && written.parts.length === 1
      ? written.parts[0]
      : written
  if (!condition || splitsHeredoc(condition)) return []
  const sites = forceCondition(condition, 'true', 'false')
  return condition.has((part) => !isEffectless(part))
    ? sites.map(({ forces, ...site }) => site)
    : sites
}

/** Nearly everything in Ruby can be a call, so this lists what cannot act rather than what can. */
function isEffectless(node: Node): boolean {
  if (!node.named) return /^([<>!=]=?|&&|\|\||and|or|not|nil|[-+()"'])$/.test(node.type)
  const harmless =
    /^(binary|unary|parenthesized_statements|\w+_variable|constant|integer|float|nil|true|false)$/
  return (
    harmless.test(node.type) ||
    node.is('string', 'string_content', 'simple_symbol') ||
    isLocal(node)
  )
}

function isNoise(node: Node): boolean {
  if (node.is('if', 'if_modifier')) return /\b__FILE__\b/.test(node.child('condition')?.text ?? '')
  const receiver = node.is('call') ? node.child('receiver') : undefined
  const owner =
    receiver &&
    (receiver.child('method') ?? receiver.child('name') ?? receiver).text.replace(/^[@$]+/, '')
  return owner !== undefined && loggingCall.test(`${owner}.${methodOf(node)}`)
}

export const mutating: Mutating = {
  sitesAt,
  isInert: (node) =>
    isPattern(node) || (declaration.test(methodOf(node)) && !node.child('receiver')),
  isNoise,
}
