import { patternWith } from '../../model/pattern.js'
import type { Mutating, Site } from '../language.js'
import {
  commonSwaps,
  forceCondition,
  nextInteger,
  replace,
  swapArguments,
  swapTokens,
} from '../sites.js'
import type { Node } from '../syntax/node.js'
import { applyEdits } from '../syntax/text.js'
import { functionTypes, strands } from './locals.js'
import { isString, resultsAround, typeOf, zeroOf } from './types.js'

const swaps = { ...commonSwaps, LogicalConnector: { '&&': '||', '||': '&&' } }

/** Swapping their arguments either changes nothing or does not compile. */
const unswappable = /^(min|max|make|append|delete|errors\.(Is|As))$/
const loggerName = /([gks]?log|logger|\w+Logger|logrus|zap)/
const logMethod =
  /(Print|Trace|Debug|Info|Warn|Error|Log|With)(f|ln|w|Context|Attrs|Fields?|Error)?/
const logging = patternWith('i')`(^|\.)${loggerName}(\(\))?\.${logMethod}\b`

function sitesAt(node: Node): Site[] {
  if (isString(node)) {
    return node.parent?.role === 'key'
      ? []
      : [replace(node, 'StringLiteral', node.text.length > 2 ? '""' : '"mutant"')]
  }
  switch (node.type) {
    case 'binary_expression':
      return joinsText(node) ? [] : swapTokens(node, swaps)
    case 'inc_statement':
    case 'dec_statement':
      return swapTokens(node, { Increment: { '++': '--', '--': '++' } })
    case 'true':
      return [replace(node, 'TrueValue', 'false')]
    case 'false':
      return [replace(node, 'FalseValue', 'true')]
    case 'return_statement':
      return otherReturn(node)
    case 'expression_statement':
      return node.parts[0]?.is('call_expression') && !endsFunction(node)
        ? removal(node, 'MethodCallRemoval')
        : []
    case 'assignment_statement':
      return node.child('left')?.parts.every(({ text }) => text === '_')
        ? []
        : removal(node, 'RemoveAssignment')
    case 'unary_expression':
      return swapTokens(node, { RemoveNegation: { '!': ' ' } })
    case 'int_literal':
      return nextInteger(node)
    case 'if_statement':
      return forced(node.child('condition') as Node)
    case 'argument_list':
      return unswappable.test(node.parent?.child('function')?.text ?? '')
        ? []
        : swapsOfOneType(node)
    default:
      return []
  }
}

/** Whether the node is a `+` in a chain that holds a string. */
function joinsText(node: Node): boolean {
  const isSum = (part: Node | undefined) =>
    part?.is('binary_expression') && part.children.some((token) => token.is('+'))
  const hasText = (part: Node): boolean =>
    isSum(part) ? part.parts.some(hasText) : typeOf(part) === 'string'
  if (!isSum(node)) return false
  return isSum(node.parent) ? joinsText(node.parent as Node) : hasText(node)
}

/** Code that never runs still counts as a use of the names in it. */
function unreachable(statement: Node): string {
  return `if false { ${statement.text} }`
}

function removal(statement: Node, operator: Site['operator']): Site[] {
  if (!statement.parent?.is('statement_list')) return []
  return [replace(statement, operator, strands(statement) ? unreachable(statement) : '')]
}

/** A last `panic` stands in for a return, and the function does not compile without it. */
function endsFunction(statement: Node): boolean {
  if (!statement.text.startsWith('panic(') || resultsAround(statement).length === 0) return false
  const last = statement
    .ancestor(...functionTypes)
    ?.child('body')
    ?.parts[0]?.parts.at(-1) as Node
  return statement.start >= last.start
}

/**
 * The paper's operator returns nil wherever that is legal. Where nothing else would change, ours
 * returns other zeros.
 */
function otherReturn(statement: Node): Site[] {
  const zeros = resultsAround(statement).map(zeroOf)
  const values = statement.parts[0]?.parts ?? []
  if (values.length === 0 || !statement.parent?.is('statement_list')) return []
  const isLiteral = (value: Node) =>
    isString(value) || value.is('nil', 'true', 'false', 'int_literal')
  const editsWhere = (isWanted: (zero: string) => boolean) =>
    values.flatMap((value, index) => {
      // One call can give all the results.
      const own = values.length === zeros.length ? [zeros[index]] : zeros
      const fits = own.every((zero) => zero && isWanted(zero)) && !isLiteral(value)
      return fits ? [replace(value, 'ReturnValue', own.join(', '))] : []
    })
  const toNil = editsWhere((zero) => zero === 'nil')
  const edits = toNil.length > 0 ? toNil : editsWhere(() => true)
  if (edits.length === 0) return []
  const shifted = edits.map((edit) => ({
    ...edit,
    start: edit.start - statement.start,
    end: edit.end - statement.start,
  }))
  const kept = strands(...edits.map(({ node }) => node)) ? `${unreachable(statement)}; ` : ''
  const site = replace(statement, 'ReturnValue', kept + applyEdits(statement.text, shifted))
  return [toNil.length > 0 ? site : { ...site, only: 'default' }]
}

function forced(condition: Node): Site[] {
  const sites = forceCondition(condition, 'true', 'false')
  const receives = condition.has((node) => node.is('<-'))
  const keeps = sites.length > 0 && strands(condition)
  const operatorAfter = (value: string) => (value === 'true' ? '||' : '&&')
  return sites.map((site) => ({
    ...site,
    ...(receives && { forces: undefined }),
    ...(keeps && {
      replacement: `${site.replacement} ${operatorAfter(site.replacement)} (${condition.text})`,
    }),
  }))
}

/**
 * Leaves out pairs whose types are known to differ, or likely to: few values share the type of a
 * context or a pointer.
 */
function swapsOfOneType(list: Node): Site[] {
  const isVariable = (node: Node) =>
    node.is('identifier', 'selector_expression', 'index_expression')
  const guess = (node: Node) =>
    typeOf(node) ?? (/^(ctx|err)$/.test(node.text) ? `*${node.text}` : undefined)
  return swapArguments(list, isVariable).filter(({ start, end }) => {
    const [left, right] = list.parts
      .filter((part) => part.start === start || part.end === end)
      .map(guess)
    return left && right ? left === right : !/\W/.test(left ?? right ?? '')
  })
}

function isNoise(node: Node): boolean {
  const call = node.is('expression_statement') ? node.parts[0] : node
  if (
    call?.is('call_expression') &&
    logging.test(call.child('function')?.text.replace(/\(.*\)/s, '()') ?? '')
  )
    return true
  const isMake =
    node.parent?.is('argument_list') && node.parent.parent?.child('function')?.text === 'make'
  // A capacity changes only the speed.
  return (
    Boolean(isMake) && node.parent?.parts[node.parent.parts[0]?.is('map_type') ? 1 : 2] === node
  )
}

export const mutating: Mutating = {
  sitesAt,
  isInert: (node) =>
    node.is('import_declaration', 'type_declaration', 'parameter_list') ||
    node.type.endsWith('_type'),
  isNoise,
}
