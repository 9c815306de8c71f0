import type { Edit } from '../../model/mutant.js'
import { copyWith } from '../copies.js'
import type { Instrumenting, Scope, Site, Variant } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { introducedBy, usesBeforeBinding } from './locals.js'
import { isModified, isWholeStatement, methodOf, splitsHeredoc, statementsOf } from './structure.js'

// Unlike a constant, a global is found from within a BasicObject. Each of its calls gives nil.
export const runtime = '$killgate'

function around({ start, end }: Node, call: string): Edit[] {
  return [insert(start, `(${runtime}.${call};`), insert(end, ')')]
}

/** `or` binds loosest of all, and leaves a flip-flop or a bare regular expression a condition. */
function beforeCondition(condition: Node, call: string): Edit[] {
  return [insert(condition.start, `${runtime}.${call} or `)]
}

function prologue(root: Node, folder: string, call?: string): Edit[] {
  const code =
    `defined?(${runtime}) or require ` +
    `"${folder}/killgate_runtime.rb";${call ? `${runtime}.${call};` : ''}`
  // Magic comments must stay ahead of all code.
  const [first] = statementsOf(root)
  if (first) return [insert(first.start, code)]
  return call ? [insert(0, `${code}\n`)] : []
}

function beforeStatement(statement: Node, call: string): Edit[] {
  if (statement.is('elsif')) return beforeCondition(statement.child('condition') as Node, call)
  return isModified(statement)
    ? around(statement, call)
    : [insert(statement.start, `${runtime}.${call};`)]
}

function guardLoop(node: Node): Edit[] {
  if (node.named && node.is('while', 'until', 'while_modifier', 'until_modifier')) {
    return beforeCondition(node.child('condition') as Node, 'tick')
  }
  if (node.is('retry', 'redo') && isWholeStatement(node)) return beforeCondition(node, 'tick')
  const body = methodOf(node) === 'loop' ? node.child('block')?.child('body') : undefined
  return body ? [insert(body.start, `${runtime}.tick;`)] : []
}

/**
 * The switch adds lines, which would become the text of a heredoc that opens earlier on the same
 * line.
 */
function canBeCopied(node: Node): boolean {
  return !splitsHeredoc(node) && !/<<[~-]?["'`\w]/.test(node.lead)
}

function canSwitch({ node, start, end }: Site, { body, kind }: Scope): boolean {
  if (!canBeCopied(body) || usesBeforeBinding(body)) return false
  if (kind === 'constant') {
    // `-2.abs` is 2, and `-(2).abs` is not.
    const isSigned = node.parent?.is('unary') && node.parent.role === 'receiver'
    return canBeCopied(node) && !isSigned && !body.is('right_assignment_list', 'splat_argument')
  }
  const isReplaced = (part: Node) => start <= part.start && part.end <= end
  // The highest of a block's numbered parameters sets its arity, to which a lambda holds its
  // callers.
  const setsArity = body.parent?.parent?.is('lambda') ? /^(_\d|it)$/ : /^_[2-9]$/
  return (
    !introducedBy(node).some((binding) => isReplaced(binding.node)) &&
    !node.has((part) => part.is('identifier') && setsArity.test(part.text) && isReplaced(part))
  )
}

function switchBody(
  { body }: Scope,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  // `begin` gives each copy of a method's `rescue` and `ensure` something to belong to.
  const copies = variants.map((variant) => {
    const copy = copyWith(variant, guards, text, body.start, body.end)
    return `when ${variant.number} then begin ${copy}\nend\n`
  })
  return [
    insert(body.start, `(case ${runtime}.active\n${copies.join('')}else begin `),
    insert(body.end, '\nend end)'),
  ]
}

export const instrumenting: Instrumenting = {
  runtime: 'languages/ruby/killgate_runtime.rb',
  prologue,
  beforeStatement,
  onEntry: ({ body, block }, call) =>
    block ? [insert(body.start, `${runtime}.${call};`)] : around(body, call),
  onBranch: ({ start, end }, whenTrue, whenFalse) => [
    insert(start, '(('),
    insert(end, `) ? !${runtime}.${whenTrue} : ${runtime}.${whenFalse})`),
  ],
  guardLoop,
  canSwitch,
  switchBody,
}
