import { effect } from '../effects.js'
import type { Outlining, Unit } from '../language.js'
import type { Node } from '../syntax/node.js'
import { annotationsOf, spelling } from './spelling.js'
import { classTypes, functionTypes, methodCalls, nameOf } from './structure.js'

const stepMark = /^(@|.*\\)?(given|when|then)\b/i

function imports(declaration: Node): Unit[] {
  const prefix = declaration.parts.filter((part) => part.is('namespace_name'))
  const keywords = declaration.children.filter((child) => child.is('function', 'const'))
  return declaration
    .all((node) => node.is('namespace_use_clause'))
    .map((clause) => ({
      kind: 'binding',
      name: clause.all((node) => node.is('name')).at(-1)?.text ?? '',
      node: declaration,
      parts: [...keywords, ...prefix, clause],
      from: [...prefix, clause.parts[0]].map((part) => part?.text).join('\\'),
    }))
}

/**
 * Any other annotation or attribute, such as a hook's, may decide which scenarios run the method.
 */
function routine(node: Node, owner: string): Unit {
  const attributes = node.child('attributes')?.all((part) => part.is('attribute')) ?? []
  const marks = [...annotationsOf(node), ...attributes.map(({ text }) => text)].filter(
    (mark) => !/^\\?(Override|ReturnTypeWillChange)$/.test(mark),
  )
  if (!marks.every((mark) => stepMark.test(mark)))
    return { ...effect(node), name: owner + nameOf(node) }
  const lazy = node.has(
    (part) => part.is('yield_expression') && part.ancestor(...functionTypes) === node,
  )
  return { kind: marks.length > 0 ? 'step' : 'function', name: owner + nameOf(node), node, lazy }
}

/**
 * A parent class, or source that is handed the object, can read a value that no test code names.
 */
function values(declaration: Node, owner: string): Unit[] {
  const elements = declaration.parts.filter((part) => part.is('const_element', 'property_element'))
  const isPrivate = declaration.parts.some(
    (part) => part.is('visibility_modifier') && part.text === 'private',
  )
  const inherits = declaration.parent?.parent?.parts.some((part) => part.is('base_clause'))
  const isShared = declaration.is('const_declaration')
    ? inherits
    : elements.some((one) => one.child('default_value'))
  const acts =
    declaration.child('attributes') ||
    declaration.parts.some((part) => part.is('property_hook_list'))
  if (acts || annotationsOf(declaration).length > 0 || (isShared && !isPrivate))
    return [effect(declaration)]
  const exposed = owner === ''
  return elements.map((element) => ({
    kind: 'binding',
    name: owner + nameOf(element),
    node: declaration,
    exposed,
  }))
}

function classUnits(node: Node): Unit[] {
  const name = nameOf(node)
  const parts = node.children.filter((child) => child.role !== 'body')
  const members = (node.child('body')?.parts ?? []).flatMap((member) => unitsAt(member, `${name}.`))
  // A parent can bring hooks with it, and nothing need name a class that the runner's configuration
  // does.
  const acts = parts.some((part) =>
    part.is('base_clause', 'class_interface_clause', 'attribute_list'),
  )
  return [{ kind: acts ? 'effect' : 'binding', name, node, parts }, ...members]
}

function unitsAt(node: Node, owner: string): Unit[] {
  if (node.is('namespace_use_declaration')) return imports(node)
  if (node.is('function_definition', 'method_declaration')) return [routine(node, owner)]
  if (node.is('const_declaration', 'property_declaration')) return values(node, owner)
  if (node.is(...classTypes)) return classUnits(node)
  const isLayout = node.is('text', 'text_interpolation') && /^\s*(\?>)?\s*$/.test(node.text)
  return isLayout || node.is('php_tag', 'empty_statement') ? [] : [effect(node)]
}

/**
 * `declare` and `namespace` do nothing themselves, but are part of the meaning of all that follows.
 */
function unitsOf(block: Node, outer: readonly Node[] = []): Unit[] {
  let context = outer
  return block.parts.flatMap((node) => {
    const body = node.child('body')
    if (node.is('namespace_definition') && body)
      return unitsOf(body, [...context, ...node.parts.slice(0, -1)])
    if (
      node.is('namespace_definition') ||
      (node.is('declare_statement') && node.parts.length === 1)
    ) {
      context = [...context, node]
      return []
    }
    return unitsAt(node, '').map((unit) => ({
      ...unit,
      parts: [...context, ...(unit.parts ?? [unit.node])],
    }))
  })
}

function calleeOf(node: Node): Node | undefined {
  if (node.is('function_call_expression')) return node.child('function')
  if (!node.is(...methodCalls)) return undefined
  // In `Assert::same()` it is the receiver that says what the call is for.
  const receiver = node.child('scope') ?? node.child('object')
  return /assert|expect/i.test(receiver?.text ?? '') ? receiver : node.child('name')
}

export const outlining: Outlining = {
  spelling,
  unitsOf: (root) => unitsOf(root),
  signalsFailure: (node) => node.is('throw_expression'),
  calleeOf,
}
