import { alsoEffect, effectOf } from '../effects.js'
import type { Outlining, Unit } from '../language.js'
import { type Print, printAs } from '../syntax/fingerprint.js'
import type { Node } from '../syntax/node.js'
import { isDocstring, isTypeCheckingBlock } from './mutating.js'
import { nameOf } from './structure.js'

const stepDecorator = /^@\s*(\w+\.)?(given|when|then|step)\s*\(/i
const harmlessDecorator =
  /^@\s*(\w+\.)?(staticmethod|classmethod|property|setter|contextmanager|fixture)\s*$/
const harmlessCall =
  /^(os\.path\.\w+|re\.compile|(pathlib\.)?Path|dict|list|set|frozenset|tuple|Decimal)$/
const makesPattern = /(^|\.)(parse|cfparse|re|string|format)$/
const otherEncoding = /^#.*coding[:=]\s*(?!utf[-_]?8|\s)/i

function spelling(node: Node, print: Print): string | undefined {
  if (node.is('line_continuation') || isDocstring(node) || isTypeCheckingBlock(node)) return ''
  const without = (...types: string[]) => node.children.filter((child) => !child.is(...types))
  switch (node.type) {
    case 'string':
    case 'concatenated_string':
      return stringValue(node, print)
    case 'format_specifier':
      return node.text
    case 'subscript':
      return printAs(
        node.children.some((child) => child.is(',')) ? 'tuple_subscript' : node.type,
        node.children,
        print,
      )
    case 'integer':
    case 'float':
      return node.text.toLowerCase()
    case 'tuple':
    case 'expression_list':
    case 'tuple_pattern':
    case 'pattern_list':
      return printAs('tuple', node.children, print)
    case 'typed_parameter':
      return without('type', ':').map(print).join('')
    case 'typed_default_parameter':
      return printAs('default_parameter', without('type', ':'), print)
    case 'function_definition':
      return printAs(node.type, without('type', '->'), print)
    case 'assignment':
      // In a class an annotation can declare a field.
      if (node.ancestor('class_definition', 'function_definition')?.is('class_definition'))
        return undefined
      return printAs(node.type, without('type', ':'), print)
    default:
      return undefined
  }
}

function distinction(node: Node, print: Print): string | undefined {
  if (node.is('tuple_pattern') && !node.children.some((child) => child.is(',')))
    return node.parts.map(print).join()
  const annotation = node.child('type') ?? node.child('return_type')
  const runs = isDocstring(node) ? !isIdle(node) : !isPure(annotation)
  return runs ? printAs(node.type, node.children, print) : undefined
}

/** A field in `"a" f"{b()}"` runs, although the statement starts like a doc string. */
function isIdle(statement: Node): boolean {
  return isDocstring(statement)
    ? !statement.has((part) => part.is('interpolation'))
    : isTypeCheckingBlock(statement)
}

function stringValue(node: Node, print: Print): string {
  const pieces = (node.is('string') ? [node] : node.parts).flatMap((string) => {
    const raw = /^[bf]?r/i.test(string.text)
    return string.parts.map((part) => {
      if (part.is('interpolation')) return `\0${print(part)}\0`
      if (!part.is('string_content')) return ''
      const content = part.text.replaceAll('\r\n', '\n')
      return raw
        ? content.replaceAll('\\', '\\\\')
        : content.replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all)
    })
  })
  return `${/^r?b/i.test(node.text) ? 'b' : ''}${JSON.stringify(pieces.join(''))}`
}

function calleeOf(node: Node): Node | undefined {
  return node.is('call') ? node.child('function') : undefined
}

/**
 * Whether evaluating it does nothing but make a value. The lambdas inside it are not run by that.
 */
function isPure(
  node: Node | undefined,
  isHarmless = (callee: string) => harmlessCall.test(callee),
): boolean {
  if (!node) return true
  if (node.is('lambda')) return isPure(node.child('parameters'))
  const callee = calleeOf(node)
  const acts = callee ? !isHarmless(callee.text) : node.is('named_expression')
  return !acts && node.parts.every((part) => isPure(part, isHarmless))
}

/**
 * Whether a function's decorators, other than those that every framework has, do nothing as it
 * loads.
 */
type AreHarmless = (decorators: readonly string[]) => boolean

function functionUnits(
  node: Node,
  definition: Node,
  owner: string,
  areHarmless: AreHarmless,
): Unit[] {
  const decorators = node.parts.filter((part) => part.is('decorator'))
  const patterns = decorators.filter(({ text }) => stepDecorator.test(text))
  const others = decorators.flatMap((one) =>
    patterns.includes(one) || harmlessDecorator.test(one.text) ? [] : one.text,
  )
  const isHeadingPure =
    isPure(definition.child('parameters')) && isPure(definition.child('return_type'))
  if (!isHeadingPure || (others.length > 0 && !areHarmless(others)))
    return [{ kind: 'effect', name: owner, node }]

  const yields = definition.has(
    (part) => part.is('yield') && part.ancestor('function_definition') === definition,
  )
  const lazy = yields || definition.text.startsWith('async')
  const manner = decorators.map(({ text }) => text).join()
  const acting = patterns
    .flatMap((decorator) => decorator.parts[0]?.child('arguments') ?? [])
    .filter(
      (list) => !isPure(list, (callee) => harmlessCall.test(callee) || makesPattern.test(callee)),
    )
  const kind = patterns.length > 0 ? 'step' : 'function'
  return [...effectOf(node, acting), { kind, name: owner + nameOf(definition), node, manner, lazy }]
}

function classUnits(node: Node, definition: Node, areHarmless: AreHarmless): Unit[] {
  const name = nameOf(definition)
  const members = (definition.child('body')?.parts ?? []).flatMap((member) =>
    unitsAt(member, `${name}.`, areHarmless),
  )
  const heading = [
    ...node.parts.filter((part) => part.is('decorator')),
    ...definition.parts.filter((part) => !part.is('block')),
  ]
  // Whoever is handed an instance can read its attributes, and their order is that of a data
  // class's arguments.
  const attributes = members.flatMap((unit) =>
    unit.kind === 'binding' && !unit.parts ? unit.node : [],
  )
  const kind = heading.every((part) => isPure(part)) ? 'binding' : 'effect'
  return [
    { kind, name, node, parts: [...heading, ...attributes], exposed: attributes.length > 0 },
    ...members,
  ]
}

function unitsAt(node: Node, owner: string, areHarmless: AreHarmless): Unit[] {
  if (isIdle(node) || node.is('pass_statement', 'future_import_statement')) return []
  const definition = node.child('definition') ?? node
  if (definition.is('function_definition'))
    return functionUnits(node, definition, owner, areHarmless)
  if (definition.is('class_definition')) return classUnits(node, definition, areHarmless)
  if (
    node.is('import_statement', 'import_from_statement') &&
    !node.parts.some((part) => part.is('wildcard_import'))
  ) {
    const module = node.child('module_name')
    return node.parts
      .filter((part) => part.role === 'name')
      .map((part) => ({
        kind: 'binding',
        name: (part.child('alias') ?? part.parts[0] ?? part).text,
        node,
        parts: module ? [module, part] : [part],
        from: `${module?.text ?? ''}.${(part.child('name') ?? part).text}`,
      }))
  }
  const assignment = node.is('expression_statement') ? node.parts[0] : undefined
  const target = assignment?.is('assignment') ? assignment.child('left') : undefined
  if (!target?.is('identifier') || !isPure(node) || assignment?.child('right')?.is('assignment')) {
    return [{ kind: 'effect', name: owner, node }]
  }
  return [{ kind: 'binding', name: owner + target.text, node, exposed: owner === '' }]
}

/**
 * Blocks for type checkers are passed over, which is safe only while their flag is the standard
 * one.
 */
function wakesTypeChecking({ name, from = '' }: Unit): boolean {
  return /(^|\.)TYPE_CHECKING$/.test(name) && !/^typing(_extensions)?\.TYPE_CHECKING$/.test(from)
}

export function unitsWith(root: Node, areHarmless: AreHarmless): Unit[] {
  // In UTF-7 and its like, what reads as a comment can hold code.
  const encodings = root.children
    .slice(0, 2)
    .filter((node) => node.isComment && otherEncoding.test(node.text))
  const units = root.parts.flatMap((node) => unitsAt(node, '', areHarmless))
  return [
    ...encodings.map((node): Unit => ({ kind: 'effect', name: node.text.trim(), node })),
    ...units.flatMap((unit) => (wakesTypeChecking(unit) ? alsoEffect(unit) : unit)),
  ]
}

export const outlining: Outlining = {
  spelling,
  distinction,
  unitsOf: (root) => unitsWith(root, () => false),
  signalsFailure: (node) => node.is('assert_statement', 'raise_statement'),
  calleeOf,
}
