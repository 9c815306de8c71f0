import type { Declared, Declaring, Site } from '../language.js'
import { documentation, isLiteral, removeItem, replace, sitesWithin } from '../sites.js'
import type { Node } from '../syntax/node.js'
import { mutating } from './mutating.js'
import { calledName, classTypes, nameOf } from './structure.js'

/** They speak to the compiler, or document an API. */
const ruleless =
  /^\\?(Override|Deprecated|Attribute|ReturnTypeWillChange|SensitiveParameter|Pure|OA\\\w+)\b/

function statementDeclares(expression: Node | undefined): Declared[] {
  const target = expression?.is('assignment_expression') ? expression.child('left') : undefined
  if (target?.is('variable_name')) return [{ kind: 'value', names: [...target.names()] }]
  const defines = expression?.is('function_call_expression') && calledName(expression) === 'define'
  const name = defines ? expression?.child('arguments')?.parts[0]?.text.slice(1, -1) : undefined
  return [name ? { kind: 'value', names: [name] } : { kind: 'effect', names: [] }]
}

function declaredAt(node: Node): Declared[] {
  if (node.is(...classTypes)) return [{ kind: 'class', names: [nameOf(node)] }]
  if (node.is('function_definition', 'method_declaration'))
    return [{ kind: 'function', names: [nameOf(node)] }]
  if (node.is('enum_case')) return [{ kind: 'value', names: [nameOf(node)] }]
  if (node.is('const_declaration', 'property_declaration')) {
    return [
      {
        kind: 'value',
        names: node.parts.filter((part) => part.type.endsWith('_element')).map(nameOf),
      },
    ]
  }
  if (node.is('namespace_use_clause')) {
    const alias = node.child('alias')?.text
    const name = node.parts[0]?.text.replace(/.*\\/, '')
    return alias && alias !== name ? [{ kind: 'alias', names: [alias], from: { name } }] : []
  }
  if (node.is('expression_statement')) return statementDeclares(node.parts[0])
  // A file of settings returns them.
  if (node.is('return_statement')) return [{ kind: 'value', names: ['default'] }]
  return /^(if|for|foreach|while|try|switch)_statement$/.test(node.type)
    ? [{ kind: 'block', names: [] }]
    : []
}

function isDecorator(node: Node): boolean {
  return node.is('attribute') && !ruleless.test(node.text)
}

function attributeSites(attribute: Node): Site[] {
  const group = attribute.parent as Node
  const removal =
    group.parts.length === 1
      ? replace(group, 'MethodCallRemoval', '')
      : removeItem(attribute, 'MethodCallRemoval')
  const skips = (part: Node) => documentation.test(part.child('name')?.text ?? '')
  return [removal, ...sitesWithin(attribute, mutating.sitesAt, skips)]
}

export const declaring: Declaring = {
  declaredAt,
  isDecorator,
  ruleSitesAt: (node) =>
    node.is('attribute_list') ? node.all(isDecorator).flatMap(attributeSites) : [],
  // Within a string, as in "$row[0]", there is no room for an expression.
  switchedAround: (site) =>
    isLiteral(site) && !site.node.ancestor('encapsed_string', 'heredoc') ? site.node : undefined,
}
