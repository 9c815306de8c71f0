import { assignmentAt, isString, isVariable, operatorOf } from '../../languages/shapes.js'
import { fingerprint, type Spelling } from '../../languages/syntax/fingerprint.js'
import type { Node } from '../../languages/syntax/node.js'
import { hash } from '../../model/hash.js'
import type { Definition } from './definition.js'

/** A variable of the step's own, with the statement of its body that gives it a value. */
interface Local {
  statement: Node
  name: Node
  value: Node
  /** For `const { total } = cart`, where the variable is a member of the value. */
  isMember: boolean
  uses: Node[]
}

/** In JavaScript, Java and Go, an assignment that declares nothing writes to shared state. */
const declarations = ['variable_declarator', 'short_var_declaration', 'assignment']
const wrappers = ['expression_statement', 'lexical_declaration', 'local_variable_declaration']
const deferring = /block|body|lambda|function|comprehension|generator|ternary|conditional|modifier/
const looping = /^(for|while|until|do)(_|$)/

/**
 * Equal for definitions that differ only in their local variables: one is renamed, or holds a value
 * for the next statement. So `fee = cart.fee; assert fee == 5` is `assert cart.fee == 5`.
 * A change anywhere in the `unit` that holds a definition counts as a change to it, so that is
 * compared too.
 */
export function inlinedCode({ whole, own: { path, body } }: Definition, unit = whole): string {
  const statements = body.parts.flatMap((part) => (part.is('statement_list') ? part.parts : part))
  const locals = statements.flatMap((statement) => localOf(statement, whole, body) ?? [])
  const inlined: Local[] = []
  const isInlined = (node: Node) => inlined.some(({ statement }) => statement === node)
  for (const local of locals.toReversed()) {
    const later = statements.slice(statements.indexOf(local.statement) + 1)
    const next = later.slice(0, later.findIndex((one) => !isInlined(one)) + 1)
    if (isOnlyFor(next, local)) inlined.push(local)
  }
  const kept = locals.filter((local) => !inlined.includes(local) && !local.isMember)
  const spelling: Spelling = (node, print) => {
    if (isInlined(node)) return ''
    if (isString(node) && !node.has(isVariable)) return node.text
    const local = inlined.find(({ uses }) => uses.includes(node))
    if (local?.isMember) return `(member_expression ${print(local.value)} . ${node.text})`
    if (local) return print(local.value)
    const number = kept.findIndex(({ name, uses }) => name === node || uses.includes(node))
    return number < 0 ? undefined : `#${number}`
  }
  return hash(path, fingerprint(whole, spelling), fingerprint(unit, spelling))
}

function only(node: Node, ...types: string[]): Node {
  const parts = node.parts.filter(({ role, type }) => role !== 'type' && type !== 'modifiers')
  return node.is(...types) && parts.length === 1 ? (parts[0] as Node) : node
}

function localOf(statement: Node, whole: Node, body: Node): Local | undefined {
  const declaration = only(statement, ...wrappers)
  const assignment = declaration.is(...declarations) ? assignmentAt(declaration) : undefined
  if (!assignment) return undefined
  const name = only(assignment.target, 'expression_list', 'object_pattern')
  const isMember = name.is('shorthand_property_identifier_pattern')
  if (!isMember && !name.is('identifier')) return undefined
  const uses = whole.all(
    (node) =>
      node !== name && node.text === name.text && (isVariable(node) || node.role === 'function'),
  )
  // The name itself matters in `{ total }`, and before the statement it means something else.
  const isPlain = (use: Node) =>
    use.is('identifier') && statement.end <= use.start && use.end <= body.end
  const value = only(assignment.value, 'expression_list')
  return uses.every(isPlain) ? { statement, name, value, isMember, uses } : undefined
}

/** Whether these statements hold all its uses, and are sure to read it exactly once. */
function isOnlyFor(statements: readonly Node[], { uses }: Local): boolean {
  const paths = uses.map((use) => pathTo(use, statements))
  return (
    paths.every((path) => path && !path.some(isAssigned)) &&
    paths.filter((path) => !path?.some(mayNotRunOnce)).length === 1
  )
}

function pathTo(node: Node | undefined, statements: readonly Node[]): Node[] | undefined {
  if (!node) return undefined
  const above = statements.includes(node) ? [] : pathTo(node.parent, statements)
  return above && [node, ...above]
}

function isAssigned(node: Node): boolean {
  const { parent } = node
  return !!parent && (assignmentAt(parent)?.target === node || parent.is('update_expression'))
}

function mayNotRunOnce(node: Node): boolean {
  const isMessage = node.parent?.is('assert_statement') && node !== node.parent.parts[0]
  return (
    isMessage ||
    node.role === 'alternative' ||
    deferring.test(node.type) ||
    looping.test(node.type) ||
    /^(&&|\|\||\?\?|and|or)$/.test(operatorOf(node))
  )
}
