import { groupBy } from '../../model/collections.js'
import { pattern } from '../../model/pattern.js'
import type { Node } from '../syntax/node.js'
import { functionTypes, localOf, rootOf } from './locals.js'

const resultTypes: readonly [callee: RegExp, type: string][] = [
  [/^(len|cap)$/, 'int'],
  [
    pattern`
      ^(string|fmt\.Sprint\w*|(file)?path\.(Join|Base|Dir|Ext|Clean)
      |strconv\.(Itoa|Quote|Format\w+))$`,
    'string',
  ],
  [/^strings\.(Join|Repeat|Replace\w*|To(Upper|Lower)|Trim\w*)$|\.(String|Error)$/, 'string'],
  [/^(errors\.New|fmt\.Errorf)$/, 'error'],
  [/^regexp\.MustCompile$/, '*regexp.Regexp'],
]
const fields = new WeakMap<Node, Map<string, Node[]>>()

export function isString(node: Node): boolean {
  return node.is('interpreted_string_literal', 'raw_string_literal')
}

/** An expression's type as it would be written, where this file alone shows it. */
export function typeOf(node: Node | undefined): string | undefined {
  if (!node) return undefined
  if (isString(node)) return 'string'
  switch (node.type) {
    case 'int_literal':
      return 'int'
    case 'true':
    case 'false':
      return 'bool'
    case 'composite_literal':
      return node.child('type')?.is('implicit_length_array_type')
        ? undefined
        : node.child('type')?.text
    case 'unary_expression': {
      const target = node.text.startsWith('&') ? typeOf(node.child('operand')) : undefined
      return target && `*${target}`
    }
    case 'call_expression':
      return resultTypes.find(([callee]) => callee.test(node.child('function')?.text ?? ''))?.[1]
    case 'identifier':
      return declaredType(localOf(node)?.name)
    case 'selector_expression':
      return fieldType(node)
    default:
      return undefined
  }
}

function declaredType(name: Node | undefined): string | undefined {
  const declaration = name?.parent?.is('expression_list') ? name.parent.parent : name?.parent
  if (!declaration?.is('parameter_declaration', 'var_spec', 'short_var_declaration'))
    return undefined
  const values = (declaration.child('right') ?? declaration.child('value'))?.parts ?? []
  const names =
    declaration.child('left')?.parts ?? declaration.parts.filter(({ role }) => role === 'name')
  const value = values.length === names.length ? values[names.indexOf(name as Node)] : undefined
  return declaration.child('type')?.text ?? typeOf(value)
}

/** Only the fields of a variable whose struct is declared in this file. */
function fieldType(selector: Node): string | undefined {
  const root = rootOf(selector)
  if (!fields.has(root)) {
    const names = root.all(
      (node) => node.role === 'name' && node.parent?.type === 'field_declaration',
    )
    fields.set(
      root,
      groupBy(names, (name) => `${name.ancestor('type_spec')?.child('name')?.text}.${name.text}`),
    )
  }
  const owner = typeOf(selector.child('operand'))?.replace('*', '')
  return fields
    .get(root)
    ?.get(`${owner}.${selector.child('field')?.text}`)?.[0]
    ?.parent?.child('type')?.text
}

/** The types of the results of the function that holds the node, one for each value. */
export function resultsAround(node: Node): Node[] {
  const result = node.ancestor(...functionTypes)?.child('result')
  if (!result?.is('parameter_list')) return result ? [result] : []
  return result.parts.flatMap((declaration) => {
    const count = declaration.parts.filter(({ role }) => role === 'name').length
    return Array.from({ length: count || 1 }, () => declaration.child('type') as Node)
  })
}

/** Undefined for a named type, whose zero value cannot be told from its name. */
export function zeroOf(type: Node): string | undefined {
  if (/^(pointer|slice|map|channel|function|interface)_type$/.test(type.type)) return 'nil'
  if (/^(u?int(8|16|32|64)?|float(32|64)|byte|rune|time\.Duration)$/.test(type.text)) return '0'
  return new Map(Object.entries({ error: 'nil', any: 'nil', string: '""', bool: 'false' })).get(
    type.text,
  )
}
