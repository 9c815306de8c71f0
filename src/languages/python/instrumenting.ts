import type { Edit } from '../../model/mutant.js'
import { copyWith } from '../copies.js'
import type { Instrumenting, Scope, Variant } from '../language.js'
import type { Node } from '../syntax/node.js'
import { applyEdits, insert } from '../syntax/text.js'
import { isDocstring } from './mutating.js'

export const runtime = '_killgate'

function isCompound(statement: Node): boolean {
  // One that the grammar cannot read is a single name to it.
  const isUnread = statement.parts.some((part) => part.isName && part.text.includes(':'))
  return (
    isUnread ||
    statement.is('decorated_definition') ||
    statement.children.some((child) => child.is('block'))
  )
}

/** Docstrings and `from __future__` must stay first. */
function firstStatement(block: Node): Node | undefined {
  return block.parts.find((part) => !isDocstring(part) && !part.is('future_import_statement'))
}

function before(statement: Node, code: string): Edit {
  return insert(statement.start, isCompound(statement) ? `${code}\n${statement.lead}` : `${code}; `)
}

function beforeExpression(expression: Node, call: string): Edit[] {
  return [insert(expression.start, `(${runtime}.${call} or (`), insert(expression.end, '))')]
}

function prologue(root: Node, folder: string, call?: string): Edit[] {
  const first = firstStatement(root)
  const sys = '__import__("sys")'
  const addToPath = `${sys}.path.append(${JSON.stringify(folder)})`
  const find = `"killgate_runtime" in ${sys}.modules or ${addToPath}`
  const code = [
    find,
    `import killgate_runtime as ${runtime}`,
    ...(call ? [`${runtime}.${call}`] : []),
  ].join('; ')
  return first ? [before(first, code)] : []
}

function onEntry(scope: Scope, call: string): Edit[] {
  if (!scope.block) return beforeExpression(scope.body, call)
  const first = firstStatement(scope.body)
  if (first) return [before(first, `${runtime}.${call}`)]
  // A helper that is gutted down to its docstring must still show who calls it.
  return scope.body.parts
    .slice(-1)
    .map((docstring) => insert(docstring.end, `; ${runtime}.${call}`))
}

function switchExpression(body: Node, variants: readonly Variant[], text: string): Edit[] {
  const copy = (variant: Variant) =>
    variant.replacement === 'pass' ? 'None' : applyEdits(text, [variant], body.start, body.end)
  const choices = variants.map(
    (variant) => `(${copy(variant)}) if ${runtime}.active == ${variant.number} else `,
  )
  return [insert(body.start, `(${choices.join('')}(`), insert(body.end, '))')]
}

function switchBlock(
  body: Node,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  const first = firstStatement(body) as Node
  const onOwnLine = first.lead.trim() === ''
  const indent = onOwnLine ? first.lead : `${first.indent}\t`
  // A name may not be declared global after its first use, so each declaration moves above the
  // copies.
  const declarations = body.all(
    (node) =>
      node.is('global_statement', 'nonlocal_statement') &&
      node.ancestor('function_definition') === body.parent,
  )
  const undeclare = declarations.map(({ start, end }) => ({ start, end, replacement: 'pass' }))
  const strings = body.all((node) => node.is('string') && node.text.includes('\n'))
  const deeper = Array.from(
    text.slice(first.start, body.end).matchAll(/\n/g),
    (match) => first.start + match.index + 1,
  )
    .filter((offset) => !strings.some((string) => string.start < offset && offset < string.end))
    .filter((offset) => text.startsWith(indent, offset))
    .map((offset) => insert(offset + indent.length, '  '))
  const copies = variants.flatMap((variant) => {
    const copy = copyWith(
      variant,
      [...deeper, ...undeclare, ...guards],
      text,
      first.start,
      body.end,
    )
    return [` if ${runtime}.active == ${variant.number}:`, `  ${copy}`, '  return']
  })
  const numbers = variants.map((variant) => variant.number)
  const lines = [
    ...declarations.map((declaration) => declaration.text),
    `if ${Math.min(...numbers)} <= ${runtime}.active <= ${Math.max(...numbers)}:`,
    ...copies,
  ]
  const opening = onOwnLine ? '' : `\n${indent}`
  return [
    insert(first.start, opening + lines.map((line) => `${line}\n${indent}`).join('')),
    ...undeclare,
  ]
}

export const instrumenting: Instrumenting = {
  runtime: 'languages/python/killgate_runtime.py',
  followsSwitch: true,
  prologue,
  onEntry,
  beforeStatement: (statement, call) =>
    statement.is('elif_clause')
      ? beforeExpression(statement.child('condition') as Node, call)
      : [before(statement, `${runtime}.${call}`)],
  onBranch: ({ start, end }, whenTrue, whenFalse) => [
    insert(start, '(('),
    insert(end, `) and (${runtime}.${whenTrue} or True) or ${runtime}.${whenFalse})`),
  ],
  guardLoop: (node) =>
    node.is('while_statement') ? beforeExpression(node.child('condition') as Node, 'tick()') : [],
  // Without its only `yield` a function is no longer a generator, which a copy inside it cannot
  // show.
  canSwitch: (site) => !site.node.has((node) => node.is('yield')),
  switchBody: (scope, variants, guards, text) =>
    scope.block
      ? switchBlock(scope.body, variants, guards, text)
      : switchExpression(scope.body, variants, text),
}
