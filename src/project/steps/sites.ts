import type { Language } from '../../languages/language.js'
import {
  argumentsOf,
  assignmentAt,
  chainOf,
  isCall,
  isNull,
  isOperator,
  isVariable,
  lastNameOf,
  operatorOf,
  receiverOf,
} from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import type { SiteRole } from '../../model/answers.js'
import { hash } from '../../model/hash.js'
import { pattern } from '../../model/pattern.js'
import { type Check, runningNodes } from './checks.js'
import type { Routine } from './definition.js'
import type { Flow } from './flow.js'

/** An expression of step code whose value is watched. */
export interface Site {
  path: string
  node: Node
  /**
   * The same for each mention of one answer, so that a value which is compared with itself stays
   * equal to itself.
   */
  number: number
  code: string
  role: SiteRole
}

/** These say only that a value is there, or what type it has. The value itself is the answer. */
export const asksType = pattern`
  ^(isinstance|type|bool|callable|Boolean|is(Array|Integer|Finite|NaN|Null|Empty|Blank|Zero)
  |nonNull|getClass|TypeOf|is_(a\?|int|string|array|null|numeric)|nil\?|gettype|isset|empty\??)$`
const asksEquality = /^(DeepEqual|Equal|EqualFold|equals(IgnoreCase)?)$/
/** A project's own comparison is an answer itself, unless it is given one value twice. */
const mayCompare = /equal|compare|close|same/i
const statusName = /^(get)?(status(_?code(Value)?)?|code|ok|(return|exit)_?code)$/i
const containerTypes = [
  'tuple',
  'list',
  'array',
  'dictionary',
  'object',
  'expression_list',
  'parenthesized_expression',
]
const valueTypes = pattern`
  ^(await|await_expression|cast_expression|as_expression|non_null_expression
  |type_assertion_expression|slice_expression|\w+_comprehension)$`

interface Operand {
  node: Node
  role: SiteRole
}

/**
 * The answers that a check looks at: the largest parts of it that come from the system and do no
 * comparing.
 */
function answersIn(node: Node, role: SiteRole, flow: Flow): Operand[] {
  const within = (parts: readonly Node[], inner: SiteRole) =>
    parts.flatMap((part) => answersIn(part, role === 'steers' ? role : inner, flow))
  if (node.is(...containerTypes)) return within(node.parts, role)
  if (node.is('pair', 'named_expression')) return within(node.parts.slice(-1), role)
  if (isCall(node) && asksType.test(lastNameOf(node)))
    return within([receiverOf(node) ?? [], argumentsOf(node)].flat(), 'exists')
  const reflected = /^(IsZero|IsNil|IsValid|Kind)$/.test(lastNameOf(node)) ? chainOf(node) : []
  const mirror = reflected.find((link) => isCall(link) && lastNameOf(link) === 'ValueOf')
  if (mirror) return within(argumentsOf(mirror), 'exists')
  const typed =
    flow.typeAskedBy(node) ?? chainOf(node).find((link) => lastNameOf(link) === 'TypeOf')
  if (typed) return within([typed], 'exists')
  const name = isCall(node) ? lastNameOf(node) : ''
  const sides = mayCompare.test(name) ? sidesOf(node) : []
  const between = sides.length === 2 ? roleBetween(sides, flow) : undefined
  if (between === 'circular' || (between && asksEquality.test(name))) return within(sides, between)
  const operator = isOperator(node) ? operatorOf(node) : undefined
  const isDereference = node.parts.length === 1 && (operator === '*' || operator === '<-')
  if (operator !== undefined && !isDereference) {
    if (['&', 'delete', 'void'].includes(operator) && node.parts.length === 1) return []
    if (operator === 'instanceof') return within(node.parts.slice(0, 1), 'exists')
    const isLogical = /^(not|!|and|or|&&|\|\||typeof)$/.test(operator)
    return within(node.parts, isLogical ? 'exists' : roleBetween(node.parts, flow))
  }
  const meaning = flow.meaningOf(node)
  if (meaning && isVerdict(meaning)) return within([meaning], role)
  const isValue =
    isVariable(node) ||
    isCall(node) ||
    receiverOf(node) ||
    isDereference ||
    valueTypes.test(node.type)
  return isValue && flow.isFromSystem(node) ? [{ node, role }] : []
}

/** Of `reflect.DeepEqual(a, b)`, and of `a.equals(b)` in Java and Go. */
function sidesOf(call: Node): Node[] {
  const given = argumentsOf(call)
  const receiver = call.child('object') ?? call.child('function')?.child('operand')
  return given.length === 1 ? [receiver ?? [], given].flat() : given
}

/** What comparing these with each other can show. */
function roleBetween(operands: readonly Node[], flow: Flow): SiteRole {
  const [first, second] = operands.map((operand) => codeOf(operand, flow))
  if (first !== undefined && first === second) return 'circular'
  // An exit code that is not 0 is a failure, and no mere sign that there is one.
  const isStatus = operands.some((operand) => statusName.test(lastNameOf(operand)))
  const isEmpty = ({ text }: Node) => !isStatus && /^(0|""|''|\[\]|\{\})$/.test(text)
  return operands.some(isNull) || operands.some(isEmpty) ? 'exists' : 'compared'
}

/** As in `ok = total is not None`. */
function isVerdict(node: Node): boolean {
  if (isCall(node)) return asksType.test(lastNameOf(node))
  return isOperator(node) && /^(not|!|is( not)?|[=!]==?|[<>]=?|instanceof)$/.test(operatorOf(node))
}

/** The expression, with a variable replaced by what it stands for. */
function codeOf(node: Node, flow: Flow): string {
  const meaning = node.is('parenthesized_expression') ? node.parts[0] : flow.meaningOf(node)
  return meaning ? codeOf(meaning, flow) : node.text.replace(/\s+/g, ' ')
}

function siteAt({ node, role }: Operand, routine: Routine, flow: Flow, language: Language): Site {
  const code = codeOf(node, flow)
  // A helper's parameter can have the name of its caller's, and must not be replaced a second time.
  const owner = flow.isOwn(code) ? (language.scopeAt(routine.node)?.name ?? '') : ''
  const digest = hash(code, owner, role === 'received' ? role : '')
  return { path: routine.path, node, role, code, number: Number.parseInt(digest.slice(0, 7), 16) }
}

export function answerSites(
  check: Check,
  routine: Routine,
  flow: Flow,
  language: Language,
): Site[] {
  const role = check.role === 'compared' ? roleBetween(check.operands, flow) : check.role
  const operands = check.operands.flatMap((operand) => answersIn(operand, role, flow))
  return operands.map((operand) => siteAt(operand, routine, flow, language))
}

/**
 * What a step gets back, whether or not a check looks at it: what it keeps of a call, and each
 * response.
 */
export function receiptSites(routine: Routine, flow: Flow, language: Language): Site[] {
  const nodes = runningNodes(routine.body, language).flatMap((node) => {
    const response = readsStatus(node) && node.role !== 'function' && receiverOf(node)
    if (response) return response.text.includes('?.') || isAssigned(node) ? [] : [response]
    const assignment = assignmentAt(node)
    const kept = node.is('return_statement')
      ? node.parts[0]
      : !assignment?.loops && assignment?.value
    return kept && !node.is('as_pattern') && kept.has(isCall) && !kept.child('body') ? [kept] : []
  })
  return nodes
    .filter((node) => flow.isFromSystem(node))
    .map((node) => siteAt({ node, role: 'received' }, routine, flow, language))
}

/** MockMvc's `result.andExpect(status().isOk())` does so without naming the response. */
function readsStatus(node: Node): boolean {
  const isStatus = (part: Node) => statusName.test(lastNameOf(part))
  return lastNameOf(node).startsWith('andExpect')
    ? argumentsOf(node).some((one) => one.has(isStatus))
    : isStatus(node)
}

function isAssigned(node: Node): boolean {
  const target = node.parent?.is('expression_list') ? node.parent : node
  return target.parent !== undefined && assignmentAt(target.parent)?.target === target
}
