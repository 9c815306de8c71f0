import { effect } from '../effects.js'
import type { Outlining, Unit } from '../language.js'
import type { Print } from '../syntax/fingerprint.js'
import type { Node } from '../syntax/node.js'
import { functionTypes, importedName, usesOfImport } from './locals.js'
import { type Registration, registrationsIn, without } from './steps.js'
import { nameOf, ownerOf } from './structure.js'
import { isString, resultsAround } from './types.js'

const harmlessCall =
  /^(errors\.New|fmt\.(Errorf|Sprintf)|regexp\.MustCompile|(file)?path\.Join|make|new|len|string)$/
const failing = /^panic$|^require\.|\.(Error|Fatal)f$|\.(Fatal|Fail|FailNow)$/
const predeclared =
  /^(true|false|nil|iota|any|error|bool|string|byte|rune|(u?int|float)\d*|len|cap|min|max|panic)$/

function spelling(node: Node, print: Print): string | undefined {
  if (node.is('interface_type') && node.parts.length === 0) return 'any'
  if (node.is('import_spec')) return `${importedName(node)} ${print(node.child('path') as Node)}`
  // Without its semicolons, `for a; ; {` would read as `for ; ; a {`.
  if (node.is('for_clause'))
    return node.parts.map((part) => `${part.role}:${print(part)}`).join(' ')
  if (!isString(node)) return undefined
  const content = node.text.slice(1, -1)
  if (!node.is('raw_string_literal')) return `"${content}"`
  return JSON.stringify(content.replaceAll('\r', ''))
}

function calleeOf(node: Node): Node | undefined {
  return node.is('call_expression') ? node.child('function') : undefined
}

/** A step fails by returning an error, so any return that may give one counts. */
function signalsFailure(node: Node): boolean {
  if (!node.is('return_statement')) return failing.test(calleeOf(node)?.text ?? '')
  return resultsAround(node).at(-1)?.text === 'error' && !node.parts[0]?.parts.at(-1)?.is('nil')
}

function acts(node: Node): boolean {
  if (node.is('func_literal')) return false
  return (
    (node.is('call_expression') && !harmlessCall.test(calleeOf(node)?.text ?? '')) ||
    node.children.some(acts)
  )
}

function importUnit(spec: Node): Unit {
  const name = importedName(spec)
  // A blank import only acts, and the users of a dot import, or of a package with a surprising
  // name, cannot be found.
  const kind = usesOfImport(name, spec).length > 0 ? 'binding' : 'effect'
  return { kind, name, node: spec, from: spec.child('path')?.text.slice(1, -1) }
}

/**
 * The other files of a package see its names without an import, which the dot in a binding's name
 * stands for.
 */
function bindingUnits(declaration: Node, owner: string): Unit[] {
  const specs = declaration.parts.flatMap((part) =>
    part.is('var_spec_list') ? part.parts : [part],
  )
  // With iota, a constant's value depends on all that come before it in its group.
  const isCounted =
    declaration.is('const_declaration') &&
    specs.some((spec) => !spec.child('value') || /\biota\b/.test(spec.text))
  return specs.flatMap((spec) =>
    spec.parts
      .filter(({ role }) => role === 'name')
      .map(({ text }) => ({
        kind: acts(spec) || predeclared.test(text) ? 'effect' : 'binding',
        name: `${owner}.${text}`,
        node: isCounted || specs.length === 1 ? declaration : spec,
      })),
  )
}

function functionUnit(
  node: Node,
  inside: readonly Registration[],
  all: readonly Registration[],
): Unit {
  const [name, owner] = [nameOf(node), ownerOf(node)]
  if (name === 'init' && !owner) return effect(node)
  // A pattern decides what the function is given, so it is compared with the function.
  const patterns = all.flatMap(({ handler, parts = [] }) => (handler === name ? parts : []))
  if (patterns.length > 0) return { kind: 'step', name, node, parts: [node, ...patterns] }
  const apart = inside.flatMap(({ standsAlone, node }) =>
    standsAlone && !node.parts[0]?.parts.some(acts) ? [node] : [],
  )
  // With another signature, a method may no longer be the one that an optional interface asks for.
  const manner = owner && node.text.slice(0, (node.child('body')?.start ?? node.end) - node.start)
  return {
    kind: 'function',
    name: owner ? `${owner}.${name}` : name,
    node,
    manner,
    parts: without(node, apart),
  }
}

function directiveUnit(node: Node): Unit {
  // An embedded file goes into whichever variable is declared next.
  const next =
    node.text.includes('go:embed') && node.parent?.parts.find(({ start }) => start > node.start)
  return {
    ...effect(node, next ? [next] : undefined),
    name: node.text.trim(),
    conditional: /build /.test(node.text),
  }
}

function unitsOf(root: Node): Unit[] {
  const owner = root.parts.find((part) => part.is('package_clause'))?.parts[0]?.text ?? ''
  const declared = new Set(root.parts.filter((part) => part.is(...functionTypes)).map(nameOf))
  const registered = new Map(root.parts.map((part) => [part, registrationsIn(part, declared)]))
  const all = [...registered.values()].flat()
  // To Go these comments are code: build constraints, embedded files and the like.
  const directives = root.all(
    (node) => node.isComment && /^\/\/(go:(?!generate)| *\+build )/.test(node.text),
  )
  const units = [...registered].flatMap(([node, inside]): Unit[] => {
    if (node.is('package_clause')) return [{ kind: 'binding', name: `package ${owner}`, node }]
    if (node.is('import_declaration'))
      return node.all((part) => part.is('import_spec')).map(importUnit)
    return [
      ...(node.is(...functionTypes)
        ? [functionUnit(node, inside, all)]
        : bindingUnits(node, owner)),
      ...inside,
    ]
  })
  return [...directives.map(directiveUnit), ...units]
}

export const outlining: Outlining = { spelling, unitsOf, signalsFailure, calleeOf }
