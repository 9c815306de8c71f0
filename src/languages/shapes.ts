// Shapes of code that the grammars of all our languages share, under a few different names.
import { pattern } from '../model/pattern.js'
import type { Node } from './syntax/node.js'

const callTypes = [
  'call',
  'call_expression',
  'method_invocation',
  'function_call_expression',
  'member_call_expression',
  'nullsafe_member_call_expression',
  'scoped_call_expression',
]
const memberTypes = [
  'attribute',
  'member_expression',
  'field_access',
  'selector_expression',
  'member_access_expression',
]
const indexTypes = [
  'subscript',
  'subscript_expression',
  'array_access',
  'index_expression',
  'element_reference',
]
const operatorNode = /^(comparison|boolean|not|binary|unary)_operator$/
const operatorTypes = pattern`
  ${operatorNode}|^(binary|unary|unary_op|ternary|conditional|instanceof)(_expression)?$`
const assignmentTypes = pattern`
  ^(augmented_|operator_)?assignment(_expression|_statement)?$
  |^(variable_declarator|short_var_declaration|var_spec|named_expression)$`
const loopTypes = [
  'for_statement',
  'for_in_statement',
  'for_in_clause',
  'enhanced_for_statement',
  'range_clause',
]
const ifTypes = [
  'if_statement',
  'elif_clause',
  'else_if_clause',
  'if',
  'elsif',
  'unless',
  'if_modifier',
  'unless_modifier',
]

export function isCall(node: Node): boolean {
  return node.named && node.is(...callTypes)
}

export function isIndex(node: Node): boolean {
  return node.is(...indexTypes)
}

export function isOperator(node: Node): boolean {
  return node.named && operatorTypes.test(node.type)
}

export function operatorOf(node: Node): string {
  return node.children.flatMap((child) => (child.named ? [] : [child.text])).join(' ')
}

export function isString(node: Node): boolean {
  return node.named && /string|heredoc|text_block/.test(node.type)
}

export function isNull(node: Node): boolean {
  return /^(None|null|nil|undefined)$/.test(node.text)
}

export function argumentsOf(call: Node): Node[] {
  const list = call.child('arguments')
  if (!list || list.is('generator_expression', 'template_string')) return list ? [list] : []
  return list.parts.map((part) =>
    part.is('keyword_argument', 'argument') ? (part.parts.at(-1) as Node) : part,
  )
}

/**
 * What a call, a member or an index is applied to: the `a.b` of `a.b.c()`, `a.b.c` and `a.b[0]`.
 */
export function receiverOf(node: Node): Node | undefined {
  if (node.is(...memberTypes, ...indexTypes)) return node.parts[0]
  if (!isCall(node)) return undefined
  const callee = node.child('function')
  if (callee)
    return callee.is(...memberTypes) ? callee.parts[0] : callee.isName ? undefined : callee
  return node.child('receiver') ?? node.child('object') ?? node.child('scope')
}

/** The `c` of `a.b.c()`, `a.b.c` and `c`. */
export function lastNameOf(node: Node): string {
  const named = isCall(node)
    ? (node.child('method') ?? node.child('name') ?? node.child('function'))
    : node
  const name = named?.is(...memberTypes) ? named.parts.at(-1) : named
  return name?.isName ? name.text : ''
}

/** The links of `a.b().c` from the inside out: `a`, `a.b()` and `a.b().c`. */
export function chainOf(node: Node): Node[] {
  const receiver = receiverOf(node)
  return receiver ? [...chainOf(receiver), node] : [node]
}

/** Whether the node is a link that another goes on from. */
export function isInnerLink(node: Node): boolean {
  const { parent } = node
  return parent !== undefined && (receiverOf(parent) === node || node.role === 'function')
}

/**
 * Whether the node names a variable, rather than a member, a function that is called, or a keyword
 * argument.
 */
export function isVariable(node: Node): boolean {
  if (
    node.is('variable_name', 'instance_variable', 'this') ||
    node.type.startsWith('shorthand_property')
  )
    return true
  // Ruby's `f(fee:)` passes the variable of that name.
  if (node.is('hash_key_symbol')) return node.parent?.parts.length === 1
  if (
    !node.is('identifier') ||
    ['attribute', 'field', 'method', 'function'].includes(node.role ?? '')
  )
    return false
  return !(node.role === 'name' && node.parent?.is('keyword_argument', 'method_invocation'))
}

export interface Assignment {
  target: Node
  value: Node
  /** The target takes each item of the value in turn. */
  loops: boolean
}

export function assignmentAt(node: Node): Assignment | undefined {
  const [first, second] = node.parts
  if (node.is('foreach_statement') && first && second)
    return { target: second, value: first, loops: true }
  if (node.is('as_pattern') && first && second)
    return { target: second, value: first, loops: false }
  const loops = node.is(...loopTypes)
  if (!loops && !assignmentTypes.test(node.type)) return undefined
  const [target, value] = [
    node.child('left') ?? node.child('name'),
    node.child('right') ?? node.child('value'),
  ]
  return target && value && { target, value, loops }
}

/** The variables that an assignment gives a value. `a.b = 1` gives none. */
export function variablesIn(target: Node): Node[] {
  if (isVariable(target)) return [target]
  return receiverOf(target)
    ? []
    : target.parts.filter(({ role }) => role !== 'type').flatMap(variablesIn)
}

export function conditionOf(node: Node): Node | undefined {
  return node.named && node.is(...ifTypes) ? node.child('condition') : undefined
}

/** The names of a function's parameters, each with the text that declares it. */
export function parametersOf(routine: Node): { names: string[]; text: string }[] {
  const only = routine.child('parameter') ?? routine.child('parameters')
  const declared = only?.isName
    ? [only]
    : (only?.parts ?? []).filter(({ type }) => !type.endsWith('_separator'))
  return declared.flatMap((parameter) => {
    const named = parameter.children.filter(
      ({ role }) => role === 'name' || role === 'pattern' || role === 'left',
    )
    // Go declares several at once, as in `a, b int`.
    return (named.length > 0 ? named : [parameter]).map((node) => ({
      names: variablesIn(node).map(({ text }) => text),
      text: parameter.text,
    }))
  })
}
