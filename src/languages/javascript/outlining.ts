import { effect } from '../effects.js'
import type { Outlining, Unit } from '../language.js'
import { type Print, printAs } from '../syntax/fingerprint.js'
import type { Node } from '../syntax/node.js'
import { isDirective, isModuleLoad, typeOnly } from './mutating.js'
import { classTypes, fieldTypes, functionTypes, nameOf } from './structure.js'

const stepCall = /^(\w+\.)?(Given|When|Then|defineStep)$/
const harmlessCall =
  /^((path\.)?(join|resolve|dirname)|fileURLToPath|Object\.freeze|Map|Set|URL|RegExp)$/

function spelling(node: Node, print: Print): string | undefined {
  if (node.is(...typeOnly) || (node.is('import_statement') && node.children[1]?.is('type')))
    return ''
  if (!node.named) return undefined
  switch (node.type) {
    case 'string':
      return JSON.stringify(
        node.text.slice(1, -1).replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all),
      )
    case 'string_fragment':
      return JSON.stringify(node.text.replaceAll('\r\n', '\n'))
    case 'number':
      return node.text.toLowerCase()
    case 'array':
    case 'array_pattern': {
      // A comma that follows no element leaves a hole.
      const tokens = node.children.filter((child) => !child.isComment)
      const isHole = (token: Node) =>
        token.is(',') && tokens[tokens.indexOf(token) - 1]?.is(',', '[')
      return printAs(node.type, tokens, (token) => (isHole(token) ? 'hole' : print(token)))
    }
    case 'as_expression':
    case 'satisfies_expression':
    case 'non_null_expression':
      return print(node.parts[0] as Node)
    case 'required_parameter':
    case 'optional_parameter':
      return node.child('pattern')?.is('this')
        ? ''
        : node.parts.map(print).filter(Boolean).join('=')
    case 'identifier':
      return node.role === 'parameter'
        ? printAs('formal_parameters', [node], ({ text }) => text)
        : undefined
    case 'empty_statement':
      return node.parent?.is('program', 'statement_block') ? '' : undefined
    default:
      return undefined
  }
}

function distinction(node: Node, print: Print): string | undefined {
  // `(a?.b).c` throws where `a?.b.c` does not, and `readonly` alone makes a parameter a property.
  const chain =
    node.is('parenthesized_expression') &&
    /^(object|function)$/.test(node.role ?? '') &&
    node.parts[0]
  const endsChain =
    chain && /^(member|call|subscript)_/.test(chain.type) && chain.has((part) => part.text === '?.')
  const isProperty = node.type.endsWith('_parameter') && node.children[0]?.is('readonly')
  return endsChain || isProperty ? printAs(node.type, node.children, print) : undefined
}

function calleeOf(node: Node): Node | undefined {
  return node.is('call_expression', 'new_expression')
    ? (node.child('function') ?? node.child('constructor'))
    : undefined
}

/**
 * Whether evaluating it does nothing but make a value. The functions inside it are not run by that.
 */
export function isPure(node: Node): boolean {
  if (node.is(...functionTypes) || isModuleLoad(node)) return true
  const callee = calleeOf(node)
  if (callee && !harmlessCall.test(callee.text)) return false
  const acts =
    /assignment_expression|update_expression|class_static_block|decorator/.test(node.type) ||
    node.is('delete')
  return !acts && node.children.every(isPure)
}

function importUnits(node: Node): Unit[] {
  const source = node.child('source') as Node
  const bound = node.all(
    (part) =>
      part.is('import_specifier', 'namespace_import') ||
      (part.isName && part.parent?.type === 'import_clause'),
  )
  if (bound.length === 0) return [effect(node)]
  const name = (part: Node) => (part.parts.at(-1) ?? part).text
  return bound.map((part) => ({
    kind: 'binding',
    name: name(part),
    node,
    parts: [source, part],
    from: source.text,
  }))
}

/**
 * Naming a getter that has become a method enters no body, nor does asking an instance for what is
 * now static.
 */
function functionUnit(name: string, node: Node, routine = node): Unit {
  const marks = routine.children.filter((child) => child.is('static', 'get', 'set'))
  const lazy = routine.children.some((child) => child.is('*'))
  return { kind: 'function', name, node, manner: marks.map(({ type }) => type).join(), lazy }
}

function declaratorUnits(node: Node): Unit[] {
  const target = node.child('name') as Node
  const value = node.child('value')
  if (!isPure(node)) return [effect(node)]
  if (value?.is(...functionTypes)) return [functionUnit(target.text, node, value)]
  const from = value && isModuleLoad(value) ? { from: value.child('arguments')?.text ?? '' } : {}
  const members = target.is('object_pattern') && value ? target.parts : undefined
  if (!members) return [...target.names()].map((name) => ({ kind: 'binding', name, node, ...from }))
  return members.flatMap((member) =>
    [...member.names()].map(
      (name): Unit => ({ kind: 'binding', name, node, parts: [member, value as Node], ...from }),
    ),
  )
}

function classUnits(node: Node): Unit[] {
  const name = nameOf(node)
  const members = node.child('body')?.parts ?? []
  const methods = members.filter(
    (member) => member.is('method_definition') && !member.child('decorator'),
  )
  const parts = [
    ...node.parts.filter((part) => part.role !== 'body'),
    ...members.filter((m) => !methods.includes(m)),
  ]
  // An instance field is made with each instance, and so belongs to whatever mentions the class.
  const pure = parts.every(
    (part) => isPure(part) || (part.is(...fieldTypes) && !part.text.startsWith('static')),
  )
  return [
    { kind: pure ? 'binding' : 'effect', name, node, parts },
    ...methods.map((method) => functionUnit(`${name}.${nameOf(method)}`, method)),
  ]
}

function exportUnits(node: Node, declaration: Node): Unit[] {
  const keywords = node.children.filter((child) => child.is('export', 'default'))
  return unitsAt(declaration).map((unit) => {
    if (unit.name.includes('.')) return unit
    const parts = [...keywords, ...(unit.parts ?? [unit.node])]
    if (unit.kind !== 'binding')
      return { ...unit, parts, manner: `${keywords.length} ${unit.manner}` }
    // An importer calls a default export what it likes, so its users cannot be found.
    return keywords.length > 1
      ? { ...unit, parts, kind: 'effect' }
      : { ...unit, parts, exposed: !unit.parts }
  })
}

export function unitsAt(node: Node): Unit[] {
  if (isDirective(node)) return node.text.includes('use strict') ? [effect(node)] : []
  if (spelling(node, () => '_') === '' || node.is('hash_bang_line')) return []
  const declaration = node.is('export_statement') ? node.child('declaration') : undefined
  if (declaration) return exportUnits(node, declaration)
  if (node.is('import_statement')) return importUnits(node)
  if (node.is('lexical_declaration', 'variable_declaration'))
    return node.parts.flatMap(declaratorUnits)
  if (node.is(...functionTypes)) return [functionUnit(nameOf(node), node)]
  if (node.is(...classTypes)) return classUnits(node)
  const call = node.is('expression_statement') ? node.parts[0] : undefined
  const list =
    call && stepCall.test(calleeOf(call)?.text ?? '') ? call.child('arguments') : undefined
  // A step has no name that other code could call it by.
  return [{ kind: list && isPure(list) ? 'step' : 'effect', name: '', node }]
}

export const outlining: Outlining = {
  spelling,
  distinction,
  unitsOf: (root) => root.parts.flatMap(unitsAt),
  signalsFailure: (node) => node.is('throw_statement'),
  calleeOf,
}
