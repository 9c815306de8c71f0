import { groupBy } from '../../model/collections.js'
import type { Edit } from '../../model/mutant.js'
import type { Scope, Site, Variant } from '../language.js'
import type { Node } from '../syntax/node.js'
import { applyEdits, insert } from '../syntax/text.js'
import { localOf } from './locals.js'
import { typeOf } from './types.js'

/** What instrumented files call the run-time package. */
export const runtime = '_killgate'

/** Each mutant of a variable copies its whole value. */
const longestValue = 4000
const declaring = [
  'short_var_declaration',
  'var_declaration',
  'const_declaration',
  'type_declaration',
]

/** The comments let the probe cut out a copy that does not compile. */
function branch({ number }: Variant, copy: string, tail: string): string {
  return `/*killgate<${number}*/if ${runtime}.Active == ${number} { ${copy} }${tail}/*killgate>*/`
}

/**
 * A block around a declaration would hide its names from what follows, and one around a label would
 * bar a goto.
 */
function canWrap(statement: Node, body: Node): boolean {
  if (!statement.is('labeled_statement')) return !statement.is(...declaring)
  return !body.has((node) => node.is('goto_statement'))
}

/**
 * The smallest statement around the mutant that can be switched by itself, or else the whole body.
 */
function hostOf(variant: Variant, body: Node, node = body, best = body): Node {
  const inner = node.children.find(({ start, end }) => start <= variant.start && variant.end <= end)
  if (!inner) return best
  return hostOf(
    variant,
    body,
    inner,
    node.is('statement_list') && canWrap(inner, body) ? inner : best,
  )
}

/** A label is declared for its whole function, so each copy needs its own. */
function relabel(host: Node, { number }: Variant): Edit[] {
  const labels = host.all((node) => node.is('label_name'))
  const own = new Set(labels.flatMap(({ role, text }) => (role === 'label' ? [text] : [])))
  return labels.flatMap(({ end, text }) =>
    own.has(text) ? [insert(end, `_killgate${number}`)] : [],
  )
}

/**
 * At the top of a body, `n, err := f()` assigns to a parameter or result named err. In a block it
 * would hide it.
 */
function keepParameters(body: Node): Edit[] {
  const statements = body.parts
    .flatMap((list) => list.parts)
    .filter((node) => node.is('short_var_declaration'))
  return statements.flatMap((statement) =>
    (statement.child('left')?.parts ?? []).flatMap((name) => {
      if (localOf(name)?.kind !== 'parameter') return []
      const other = `_killgate${name.start}`
      return [
        { start: name.start, end: name.end, replacement: other },
        insert(statement.end, `; ${name.text} = ${other}`),
      ]
    }),
  )
}

function switchStatements(
  body: Node,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  return [...groupBy(variants, (variant) => hostOf(variant, body))].flatMap(([host, some]) => {
    const [from, to] = host === body ? [body.start + 1, body.end - 1] : [host.start, host.end]
    const shared = [...guards, ...(host === body ? keepParameters(body) : [])]
    const copyFor = (variant: Variant): string => {
      const isKept = ({ start, end }: Edit) =>
        from <= start && end <= to && (end <= variant.start || start >= variant.end)
      return applyEdits(
        text,
        [variant, ...[...relabel(host, variant), ...shared].filter(isKept)],
        from,
        to,
      )
    }
    if (host !== body) {
      const choices = some.map((variant) => branch(variant, copyFor(variant), ' else '))
      return [insert(from, `${choices.join('')}{ `), insert(to, ' }')]
    }
    const ending = body.parent?.child('result') ? '' : '\nreturn'
    const copies = some.map((variant) => branch(variant, copyFor(variant) + ending, ';'))
    return [{ start: body.start, end: from, replacement: `{${copies.join('')}` }]
  })
}

/** A package's variable can be switched only where its type can be spelled. A `const` never can. */
function typeOfValue(value: Node): string | undefined {
  const spec = value.parent as Node
  const isSingle =
    spec.is('var_spec') && spec.parts.filter(({ role }) => role === 'name').length === 1
  const only = value.parts[0] as Node
  return isSingle && value.text.length <= longestValue
    ? (spec.child('type')?.text ?? typeOf(only))
    : undefined
}

function switchValue(body: Node, variants: readonly Variant[], text: string): Edit[] {
  const value = body.ancestor('var_spec')?.child('value') as Node
  const copies = variants.map((variant) =>
    branch(variant, `return ${applyEdits(text, [variant], value.start, value.end)}`, ';'),
  )
  return [
    insert(value.start, `func() ${typeOfValue(value)} { ${copies.join('')} return `),
    insert(value.end, ' }()'),
  ]
}

export function canSwitch(_site: Site, scope: Scope): boolean {
  return scope.block || typeOfValue(scope.body) !== undefined
}

/** Go compiles a huge function slowly, so a mutant copies as little as it can. */
export function switchBody(
  scope: Scope,
  variants: readonly Variant[],
  guards: readonly Edit[],
  text: string,
): Edit[] {
  return scope.block
    ? switchStatements(scope.body, variants, guards, text)
    : switchValue(scope.body, variants, text)
}
