import type { Declared, Declaring, Site } from '../language.js'
import { documentation, isLiteral, replace, sitesWithin } from '../sites.js'
import type { Node } from '../syntax/node.js'
import { isModuleLoad, mutating, typeOnly } from './mutating.js'
import { classTypes, fieldTypes, functionTypes, nameOf } from './structure.js'

/** They document an API, and rule nothing. */
const documenting = /^@Api[A-Z]/
/** Without these a class is not wired up at all, which any scenario notices. */
const wiring = /^@(Injectable|Inject\w*|Module|NgModule|Component|Controller|Entity)\b/

const unquoted = (string: Node | undefined) => string?.text.slice(1, -1)

function importAliases(statement: Node): Declared[] {
  const module = unquoted(statement.all((node) => node.role === 'source')[0])
  const isForTypes = (node: Node) => node.children.some((child) => child.is('type'))
  const isBound = (node: Node) =>
    node.is('import_specifier', 'export_specifier', 'namespace_import', 'namespace_export') ||
    (node.isName && Boolean(node.parent?.is('import_clause', 'import_require_clause')))
  return statement.all(isBound).flatMap((bound): Declared[] => {
    const local = (bound.parts.at(-1) ?? bound).text
    const name =
      bound.parent?.is('import_clause') && bound.isName ? 'default' : bound.child('name')?.text
    if (module === undefined && name === local) return []
    const from = isForTypes(statement) || isForTypes(bound) ? undefined : { module, name }
    return [{ kind: 'alias', names: [local], from }]
  })
}

function requireAliases(target: Node, load: Node): Declared[] {
  const module = unquoted(load.child('arguments')?.parts[0])
  if (!target.is('object_pattern'))
    return [{ kind: 'alias', names: [target.text], from: { module } }]
  return target.parts.map((part) => {
    const name = (part.child('key') ?? part.child('left') ?? part).text
    return {
      kind: 'alias',
      names: [...(part.child('value') ?? part).names()],
      from: { module, name },
    }
  })
}

function bound(names: string[], value: Node | undefined): Declared[] {
  if (value?.is(...classTypes)) return [{ kind: 'class', names }]
  return [{ kind: value?.is(...functionTypes) ? 'function' : 'value', names }]
}

function statementDeclares(statement: Node): Declared[] {
  const [expression] = statement.parts
  if (expression?.is('internal_module')) return []
  const target = expression?.is('assignment_expression')
    ? (expression.child('left')?.text ?? '')
    : ''
  const exported = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(target)
  return exported
    ? bound([exported[1] ?? 'default'], expression?.child('right'))
    : [{ kind: 'effect', names: [] }]
}

function definitionDeclares(definition: Node, extraNames: string[]): Declared[] {
  const names = [definition.child('name')?.text ?? '', ...extraNames].filter(Boolean)
  if (definition.is('enum_declaration', 'internal_module')) return [{ kind: 'class', names }]
  return bound(names, definition)
}

const definitionTypes = [
  'class_declaration',
  'abstract_class_declaration',
  'function_declaration',
  'generator_function_declaration',
  'enum_declaration',
  'internal_module',
]

/** A class's decorators can stand before `export`, so the whole statement declares it. */
function exportDeclares(statement: Node): Declared[] {
  const inner = statement.child('declaration') ?? statement.child('value')
  if (!inner) return importAliases(statement)
  const isDefault = statement.children.some((child) => child.is('default'))
  if (inner.is(...definitionTypes)) return definitionDeclares(inner, isDefault ? ['default'] : [])
  return isDefault ? bound(['default'], inner) : []
}

function declaredAt(node: Node): Declared[] {
  if (node.is('import_statement')) return importAliases(node)
  if (node.is('export_statement')) return exportDeclares(node)
  if (node.is(...definitionTypes))
    return node.parent?.is('export_statement') ? [] : definitionDeclares(node, [])
  if (node.is('expression_statement')) return statementDeclares(node)
  if (node.is('class_static_block')) return [{ kind: 'effect', names: [] }]
  if (node.parent?.is('class_body') && node.is('method_definition'))
    return bound([nameOf(node)], node)
  if (node.is(...fieldTypes, 'enum_assignment')) return bound([nameOf(node)], node.child('value'))
  if (!node.is('variable_declarator')) {
    const holdsStatements = /^(if|for|for_in|while|do|try|switch)_statement$/.test(node.type)
    return holdsStatements ? [{ kind: 'block', names: [] }] : []
  }
  const [target, value] = [node.child('name') as Node, node.child('value')]
  return value && isModuleLoad(value)
    ? requireAliases(target, value)
    : bound([...target.names()], value)
}

function isDecorator(node: Node): boolean {
  return node.is('decorator') && !documenting.test(node.text)
}

/**
 * A link such as `.min(1)` in `z.number().min(1)`, in a schema or a route that is built as its file
 * loads.
 */
function linkSites(call: Node): Site[] {
  const callee = call.child('function')
  const before = callee?.is('member_expression') ? callee.child('object') : undefined
  if (!before?.is('call_expression') || isModuleLoad(before) || call.ancestor(...functionTypes))
    return []
  if (/^(describe|openapi|meta|then|catch|finally)$/.test(callee?.child('property')?.text ?? ''))
    return []
  return [{ ...replace(call, 'MethodCallRemoval', ''), start: before.end }]
}

function ruleSitesAt(node: Node): Site[] {
  if (node.is('call_expression')) return linkSites(node)
  if (!node.is('enum_declaration') && !isDecorator(node)) return []
  const skips = (part: Node) =>
    part.is(...typeOnly) || documentation.test(part.child('key')?.text ?? '')
  const values = sitesWithin(node, mutating.sitesAt, skips)
  return node.is('decorator') && !wiring.test(node.text)
    ? [replace(node, 'MethodCallRemoval', ''), ...values]
    : values
}

function switchedAround(site: Site): Node | undefined {
  const { node } = site
  // TypeScript compiles an enum by the literals that it sees.
  if (node.is('decorator') || node.ancestor('enum_declaration')) return undefined
  const statement = node.is('expression_statement') ? node : node.ancestor('expression_statement')
  const host = isLiteral(site) || node.is('call_expression') ? node : statement
  // A bracket at the start of a statement would continue a line before it that has no semicolon.
  if (host?.start === statement?.start) return statement
  return host?.parent?.is('decorator') ? undefined : host
}

export const declaring: Declaring = { declaredAt, isDecorator, ruleSitesAt, switchedAround }
