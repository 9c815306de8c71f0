import type { Edit } from '../../model/mutant.js'
import { copyWith } from '../copies.js'
import type { Instrumenting, Scope, Site, Variant } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { calledName, functionTypes, methodCalls, nameOf, returnsReference } from './structure.js'

const runtime = '\\Killgate\\Runtime::'

function beforeExpression(expression: Node, call: string): Edit[] {
  return [insert(expression.start, `(${runtime}${call}??(`), insert(expression.end, '))')]
}

/** `declare` and `namespace` must stay first. */
function prologue(root: Node, folder: string, call?: string): Edit[] {
  const code = `require_once '${folder}/killgate-runtime.php';${call ? `${runtime}${call};` : ''}`
  const [tag, ...rest] = root.parts.filter((part) => !part.is('text'))
  if (!tag) return []
  if (tag.text === '<?=') return [insert(tag.start, `<?php ${code} ?>`)]
  const namespace = rest.find((part) => part.is('namespace_definition'))
  const braces = namespace?.child('body')
  if (braces) return [insert(braces.start + 1, code)]
  const last =
    namespace ?? rest.findLast((_, index) => rest.slice(0, index + 1).every(isDeclare)) ?? tag
  return [insert(last.end, ` ;${code}`)]
}

function isDeclare(node: Node): boolean {
  return node.is('declare_statement')
}

function beforeStatement(statement: Node, call: string): Edit[] {
  if (statement.is('else_if_clause'))
    return beforeExpression(statement.child('condition')?.parts[0] as Node, call)
  if (
    statement.parent?.is('compound_statement', 'colon_block', 'case_statement', 'default_statement')
  ) {
    return [insert(statement.start, `${runtime}${call};`)]
  }
  return [insert(statement.start, `{${runtime}${call};`), insert(statement.end, ';}')]
}

function onEntry({ body, block }: Scope, call: string): Edit[] {
  if (block) return [insert(body.start + 1, `${runtime}${call};`)]
  return returnsReference(body.parent) ? [] : beforeExpression(body, call)
}

/** PHP sets no limit to recursion but its memory, and a `foreach` over an iterator need not end. */
function guardLoop(node: Node): Edit[] {
  const tick = `${runtime}tick()`
  if (node.is('while_statement', 'do_statement')) {
    return [insert((node.child('condition') as Node).start + 1, `${tick} and `)]
  }
  if (node.is('for_statement')) {
    const semicolon = node.children.find((child) => child.is(';')) as Node
    return [insert(semicolon.end, node.child('condition') ? `${tick},` : tick)]
  }
  const repeats =
    node.role === 'body' &&
    node.is('compound_statement', 'colon_block') &&
    repeatsBody(node.parent as Node)
  return repeats ? [insert(node.start + 1, `${tick};`)] : []
}

function repeatsBody(owner: Node): boolean {
  if (!owner.is('function_definition', 'method_declaration')) return owner.is('foreach_statement')
  const name = nameOf(owner)
  return owner.has(
    (node) => node.is('function_call_expression', ...methodCalls) && calledName(node) === name,
  )
}

function canSwitch(site: Site, { body, block }: Scope): boolean {
  if (body.ancestor('enum_case') || (!block && returnsReference(body.parent))) return false
  // A function may declare each label and static variable only once, and without its only `yield`
  // it is no generator.
  const isUnique = (node: Node) =>
    node.is('named_label_statement', 'function_static_declaration') &&
    node.ancestor(...functionTypes) === body.parent
  return !body.has(isUnique) && !site.node.has((node) => node.is('yield_expression'))
}

function switchBody(
  scope: Scope,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  const { body, block, kind } = scope
  const [from, to] = block ? [body.start + 1, body.end - 1] : [body.start, body.end]
  const copy = (variant: Variant) => copyWith(variant, guards, text, from, to)
  if (block) {
    // A bare `return` after each copy would not compile in a function that has a return type.
    const cases = variants.map((variant) => `case ${variant.number}:${copy(variant)}break;`)
    return [insert(from, `switch(${runtime}$active){${cases.join('')}default:`), insert(to, '}')]
  }
  // A constant expression can read no variable, and only another constant.
  const active = kind === 'constant' ? '\\Killgate\\ACTIVE_AT_LOAD' : `${runtime}$active`
  const choices = variants.map((variant) => `${active}===${variant.number}?(${copy(variant)}):(`)
  return [insert(from, `(${choices.join('')}`), insert(to, ')'.repeat(choices.length + 1))]
}

export const instrumenting: Instrumenting = {
  runtime: 'languages/php/killgate-runtime.php',
  prologue,
  beforeStatement,
  onEntry,
  onBranch: ({ start, end }, whenTrue, whenFalse) => [
    insert(start, '(('),
    insert(end, `)?(${runtime}${whenTrue}??true):(${runtime}${whenFalse}??false))`),
  ],
  guardLoop,
  canSwitch,
  switchBody,
}
