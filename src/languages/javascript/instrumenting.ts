import type { Edit } from '../../model/mutant.js'
import { copyWith } from '../copies.js'
import { type Instrumenting, pageRuntime, type Scope, type Variant } from '../language.js'
import type { Node } from '../syntax/node.js'
import { insert } from '../syntax/text.js'
import { beginsScript } from './components.js'
import { isDirective } from './mutating.js'

// A function declaration is hoisted, so it works even in a module that a circular import enters
// early.
export const runtime = '__killgate()'

/** Where code may be put at the top of a block or a file: directives must stay first. */
function top(block: Node): number {
  const first = block.parts.find((part) => !isDirective(part) && !part.is('hash_bang_line'))
  return first?.start ?? (block.parent ? block.end - 1 : block.end)
}

function beforeExpression(expression: Node, call: string): Edit[] {
  return [insert(expression.start, `(${runtime}.${call},`), insert(expression.end, ')')]
}

function prologue(root: Node, folder: string, call?: string): Edit[] {
  const path = JSON.stringify(`${folder}/killgate-runtime.cjs`)
  // This reaches `require` from CommonJS, from ESM and from inside a bundle alike.
  const load = `globalThis.process.getBuiltinModule('module').createRequire(${path})(${path})`
  const first = `globalThis.process?.getBuiltinModule?${load}:${pageRuntime}`
  const code =
    'function __killgate(){return ' +
    `globalThis.__killgateRuntime||(${first})}${runtime}${call ? `.${call}` : ''};`
  const later = root.parts.filter(
    (part, index, parts) => index > 0 && beginsScript(part, parts[index - 1] as Node, root),
  )
  return root.parts.length > 0
    ? [top(root), ...later.map(({ start }) => start)].map((at) => insert(at, `\n${code}`))
    : []
}

function beforeStatement(statement: Node, call: string): Edit[] {
  if (statement.parent?.is('statement_block', 'switch_case', 'switch_default')) {
    return [insert(statement.start, `${runtime}.${call};`)]
  }
  return [insert(statement.start, `{${runtime}.${call};`), insert(statement.end, '}')]
}

function guardLoop(node: Node): Edit[] {
  const condition = node.is('while_statement', 'do_statement', 'for_statement')
    ? node.child('condition')
    : undefined
  if (!condition) return []
  if (condition.is('empty_statement')) return [insert(condition.start, `${runtime}.tick(),true`)]
  return [insert(condition.start + (node.is('for_statement') ? 0 : 1), `${runtime}.tick(),`)]
}

function switchBody(
  { body, block }: Scope,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  const [from, to] = block ? [top(body), body.end - 1] : [body.start, body.end]
  const copy = (variant: Variant) => copyWith(variant, guards, text, from, to)
  if (block) {
    const cases = variants.map((variant) => `case ${variant.number}:{${copy(variant)}\n}return;`)
    return [insert(from, `;switch(${runtime}.active){${cases.join('')}}`)]
  }
  if (body.is('expression_statement')) {
    const cases = variants.map(
      (variant) => `if(${runtime}.active===${variant.number}){${copy(variant)}}else `,
    )
    return [insert(from, cases.join(''))]
  }
  const choices = variants.map(
    (variant) => `${runtime}.active===${variant.number}?(${copy(variant)}):`,
  )
  return [insert(from, `(${choices.join('')}(`), insert(to, '))')]
}

export const instrumenting: Instrumenting = {
  runtime: 'languages/javascript/killgate-runtime.cjs',
  followsSwitch: true,
  prologue,
  beforeStatement,
  onEntry: ({ body, block }, call) =>
    block ? [insert(top(body), `;${runtime}.${call};`)] : beforeExpression(body, call),
  onBranch: ({ start, end }, whenTrue, whenFalse) => [
    insert(start, '(('),
    insert(end, `)?(${runtime}.${whenTrue},true):(${runtime}.${whenFalse},false))`),
  ],
  guardLoop,
  // TypeScript assigns parameter properties at the top of a constructor, and fields after its one
  // call of `super`.
  canSwitch: (_site, { body }) => {
    const callsSuper = body.has((node) => node.is('super') && node.role === 'function')
    const isTyped = body.parent?.parent?.has((node) =>
      node.is('required_parameter', 'public_field_definition'),
    )
    return !(callsSuper && isTyped)
  },
  switchBody,
}
