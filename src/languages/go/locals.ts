import { groupBy, remember } from '../../model/collections.js'
import type { Node } from '../syntax/node.js'

/** A name that a function declares. */
export interface Local {
  name: Node
  /** Go refuses a variable that nothing reads. Parameters, results and constants are exempt. */
  kind: 'parameter' | 'constant' | 'variable'
  /** Where its value is read. */
  reads: Node[]
}

interface Names {
  locals: Map<Node, Local>
  /** The uses of names that no function declares: imports, and what the package declares. */
  outer: Map<string, Node[]>
}

export const functionTypes = ['function_declaration', 'method_declaration', 'func_literal']
const opensScope = /^(block|(if|for|type_switch|expression_switch)_statement|\w+_case)$/
const known = new WeakMap<Node, Names>()

function resolve(root: Node): Names {
  const locals = new Map<Node, Local>()
  const outer: Node[] = []

  const visit = (node: Node, scopes: readonly Map<string, Local>[]): void => {
    if (node.is('import_declaration', 'package_clause')) return
    if (node.is('identifier', 'package_identifier')) {
      const local =
        node.is('identifier') && scopes.findLast((scope) => scope.has(node.text))?.get(node.text)
      if (!local) outer.push(node)
      else if (locals.set(node, local) && isRead(node)) local.reads.push(node)
      return
    }
    // A function's parameters and the top level of its body are one scope.
    const opens =
      node.is(...functionTypes) ||
      (opensScope.test(node.type) && !node.parent?.is(...functionTypes))
    const inner = opens ? [...scopes, new Map<string, Local>()] : scopes
    const declare = (names: readonly Node[], kind: Local['kind']): void => {
      const scope = inner.at(-1)
      if (!scope) return
      for (const name of names.filter(({ text }) => text !== '_'))
        locals.set(
          name,
          remember(scope, name.text, () => ({ name, kind, reads: [] })),
        )
    }
    const declared = declaredBy(node)
    for (const child of node.children) {
      if (child.role === 'body' && node.is(...functionTypes))
        declare(parametersOf(node), 'parameter')
      if (!declared.includes(child) && !declared.includes(child.parts[0] as Node))
        visit(child, inner)
      if (node.is('type_switch_statement') && child.role === 'value') declare(declared, 'variable')
    }
    if (
      !node.is('type_switch_statement', 'parameter_declaration', 'variadic_parameter_declaration')
    )
      declare(declared, node.is('const_spec') ? 'constant' : 'variable')
  }

  visit(root, [])
  return { locals, outer: groupBy(outer, ({ text }) => text) }
}

function declaredBy(node: Node): Node[] {
  if (node.is('var_spec', 'const_spec', 'parameter_declaration', 'variadic_parameter_declaration'))
    return node.children.filter((child) => child.role === 'name' && child.named)
  if (!node.children.some((child) => child.is(':='))) return []
  return (node.child('left') ?? node.child('alias'))?.parts ?? []
}

function parametersOf(routine: Node): Node[] {
  return routine.parts.flatMap((list) =>
    list.is('parameter_list') ? list.parts.flatMap(declaredBy) : [],
  )
}

/** The key in `T{name: 1}` may be a field, so it cannot be counted on as a read. */
function isRead({ parent }: Node): boolean {
  const isTarget = parent?.is('expression_list') && parent.role === 'left'
  return !isTarget && !parent?.is('inc_statement', 'dec_statement') && parent?.role !== 'key'
}

export function rootOf(node: Node): Node {
  return node.parent ? rootOf(node.parent) : node
}

function namesAround(node: Node): Names {
  const root = rootOf(node)
  if (!known.has(root)) known.set(root, resolve(root))
  return known.get(root) as Names
}

export function localOf(name: Node): Local | undefined {
  return namesAround(name).locals.get(name)
}

/** Where the file names a package, as in `name.Thing`. */
export function usesOfImport(name: string, within: Node): Node[] {
  return (namesAround(within).outer.get(name) ?? []).filter(
    (use) => use.is('package_identifier') || use.parent?.is('selector_expression'),
  )
}

/**
 * The name under which a file knows an import. Without an alias it is the one that goimports
 * assumes.
 */
export function importedName(spec: Node): string {
  const path = spec.child('path')?.text.slice(1, -1) ?? ''
  const last = path.replace(/\/v\d+$/, '').replace(/.*\/(go-)?/, '')
  return spec.child('name')?.text ?? last.replace(/\W.*/, '')
}

export function importsOf(root: Node): Node[] {
  return root.parts.flatMap((part) =>
    part.is('import_declaration') ? part.all((node) => node.is('import_spec')) : [],
  )
}

/**
 * Whether a variable or an import would be left unused, which does not compile, if the nodes were
 * gone.
 */
export function strands(...gone: readonly Node[]): boolean {
  const isKept = (use: Node) => !gone.some(({ start, end }) => start <= use.start && use.end <= end)
  return gone
    .flatMap((node) => node.all((part) => part.is('identifier', 'package_identifier')))
    .some((name) => {
      const local = localOf(name)
      if (local) return local.kind === 'variable' && isKept(local.name) && !local.reads.some(isKept)
      const isImport = () =>
        importsOf(rootOf(name)).some((spec) => importedName(spec) === name.text)
      return !usesOfImport(name.text, name).some(isKept) && isImport()
    })
}
