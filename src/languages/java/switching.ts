import { groupBy, sortBy } from '../../model/collections.js'
import type { Edit } from '../../model/mutant.js'
import type { Scope, Site, Variant } from '../language.js'
import type { Node } from '../syntax/node.js'
import { applyEdits, insert } from '../syntax/text.js'
import { annotationsOf, bindsPattern, isCompileTimeConstant, nameOf } from './declarations.js'
import { holdsStatements, isStatement } from './structure.js'

export const runtime = 'killgate.Killgate'

/**
 * A method may hold 64 KiB, so a mutant gets a copy of as little as will compile alone. Both arms
 * of a conditional expression have the same type here, so it converts neither.
 */
interface Host {
  form: 'expression' | 'statements' | 'declaration'
  node: Node
  end: number
}

const whole = (form: Host['form'], node: Node): Host => ({ form, node, end: node.end })

function innermost(node: Node, edit: Edit): Node {
  const child = node.parts.find(({ start, end }) => start <= edit.start && edit.end <= end)
  return child ? innermost(child, edit) : node
}

/** Undefined for what lies in no statement of the body, such as the arguments of `super(...)`. */
function hostAt(node: Node, body: Node): Host | undefined {
  const { parent } = node
  if (node === body || !parent) return undefined
  const isCondition = parent.role === 'condition' && parent.parent?.is('if_statement')
  if (isCondition && !bindsPattern(node)) return whole('expression', node)
  if (!isStatement(node)) return hostAt(parent, body)
  if (canAssignLater(node)) return whole('declaration', node)
  const declares = node.is('local_variable_declaration') || bindsPattern(node.child('condition'))
  if (!declares || !holdsStatements(parent)) return whole('statements', node)
  // A variable of one `case` can be used by the next.
  if (parent.is('switch_block_statement_group')) return hostAt(parent, body)
  return { form: 'statements', node, end: parent.end - 1 }
}

/** Whether `T x = value;` means the same as `T x; x = value;`. */
function canAssignLater(statement: Node): boolean {
  const [declarator, ...others] = statement.parts.filter((part) => part.role === 'declarator')
  return (
    declarator !== undefined &&
    others.length === 0 &&
    !/^(lombok\.)?va[rl]$/.test(statement.child('type')?.text ?? '') &&
    !declarator.child('value')?.is('array_initializer') &&
    !isCompileTimeConstant(declarator) &&
    annotationsOf(statement).length === 0
  )
}

export function canSwitch(site: Site, { kind, body, block }: Scope): boolean {
  if (block) return hostAt(innermost(body, site), body) !== undefined
  const declaration = body.parent?.parent as Node
  if (body.parent?.is('lambda_expression') || isCompileTimeConstant(body.parent as Node))
    return false
  // Only a constant is narrowed without a cast.
  if (/\b(byte|short|char)\b/i.test(declaration.text)) return false
  const isLiteral = kind === 'constant' && /_literal$|^(true|false)$/.test(site.node.type)
  if (!isLiteral) return !body.is('array_initializer', 'argument_list')
  // A loop's condition, or the value of a local constant, must stay one.
  return !site.node.ancestor('block')
}

export function switchBody(
  scope: Scope,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  const { body } = scope
  const hostOf = (variant: Variant) =>
    scope.block ? (hostAt(innermost(body, variant), body) as Host) : whole('expression', body)
  const hosts = [...groupBy(variants, (variant) => hostOf(variant).node).values()].map((some) => {
    const host = hostOf(some[0] as Variant)
    const declarator = host.form === 'declaration' ? host.node.child('declarator') : undefined
    const start = (declarator?.child('value') ?? host.node).start
    const assignment = declarator ? `${nameOf(declarator)}=` : ''
    const copies = some.map((variant) => {
      const within = (guard: Edit) =>
        start < guard.start &&
        guard.start <= host.end &&
        (guard.start <= variant.start || guard.start >= variant.end)
      const copy = applyEdits(text, [...balanced(guards.filter(within)), variant], start, host.end)
      const test = `${runtime}.active==${variant.number}`
      const choice =
        host.form === 'expression' ? `${test}?(${copy}):` : `if(${test}){${assignment}${copy}}else `
      // The marks let the build leave out a copy that does not compile.
      return `/*<killgate ${variant.number}*/${choice}/*killgate>*/`
    })
    const [open, close] =
      host.form === 'expression' ? [`(${copies.join('')}(`, '))'] : [`{${copies.join('')}{`, '}}']
    const equals = declarator?.children.find((child) => child.is('='))
    const opening =
      declarator && equals
        ? insert(equals.start, `;${open}${nameOf(declarator)}`)
        : insert(start, open)
    return { opening, closing: insert(host.end, close) }
  })
  const innerFirst = sortBy(hosts, ({ opening }) => -opening.start)
  return [
    // An edit that comes first counts as opening a node, and none of these may be sorted apart from
    // the rest.
    insert(body.start, ''),
    ...innerFirst.map(({ closing }) => closing),
    ...innerFirst.toReversed().map(({ opening }) => opening),
  ]
}

/**
 * A loop whose body is the host itself has its guard outside the copy, yet that guard ends where
 * the copy does.
 */
function balanced(guards: readonly Edit[]): Edit[] {
  let depth = 0
  return sortBy(guards, ({ start }) => start).filter(({ replacement }) => {
    if (replacement === '}' && depth === 0) return false
    depth += replacement === '}' ? -1 : 1
    return true
  })
}
