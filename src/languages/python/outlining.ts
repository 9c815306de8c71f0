import { type Print, printAs } from '../../syntax/fingerprint.js'
import type { Node } from '../../syntax/node.js'
import type { Outlining, Unit } from '../language.js'
import { isDocstring, isTypeCheckingBlock } from './mutating.js'
import { nameOf } from './structure.js'

const stepDecorator = /^@\s*(\w+\.)?(given|when|then|step)\s*\(/i
const harmlessDecorator = /^@\s*(\w+\.)?(staticmethod|classmethod|property|setter|contextmanager|fixture)\s*$/
const harmlessCall = /^(os\.path\.\w+|re\.compile|(pathlib\.)?Path|dict|list|set|frozenset|tuple|Decimal)$/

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
      return printAs(node.children.some((child) => child.is(',')) ? 'tuple_subscript' : node.type, node.children, print)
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
      if (node.ancestor('class_definition', 'function_definition')?.is('class_definition')) return undefined
      return printAs(node.type, without('type', ':'), print)
    default:
      return undefined
  }
}

function stringValue(node: Node, print: Print): string {
  const pieces = (node.is('string') ? [node] : node.parts).flatMap((string) => {
    const raw = /^[bf]?r/i.test(string.text)
    return string.parts.map((part) => {
      if (part.is('interpolation')) return `\0${print(part)}\0`
      if (!part.is('string_content')) return ''
      const content = part.text.replaceAll('\r\n', '\n')
      return raw ? content.replaceAll('\\', '\\\\') : content.replace(/\\(["'])|\\./gs, (all, quote) => quote ?? all)
    })
  })
  return `${/^r?b/i.test(node.text) ? 'b' : ''}${JSON.stringify(pieces.join(''))}`
}

function calleeOf(node: Node): Node | undefined {
  return node.is('call') ? node.child('function') : undefined
}

function isPure(node: Node | undefined): boolean {
  const acts = (part: Node) => part.is('call') && !harmlessCall.test(calleeOf(part)?.text ?? '')
  return !node || node.all(acts).length === 0
}

/** Whether a function's decorators, other than those that every framework has, do nothing as it loads. */
type AreHarmless = (decorators: readonly string[]) => boolean

function unitsAt(node: Node, owner: string, areHarmless: AreHarmless): Unit[] {
  if (isDocstring(node) || isTypeCheckingBlock(node) || node.is('pass_statement', 'future_import_statement')) return []
  const effect: Unit[] = [{ kind: 'effect', name: '', node }]
  const definition = node.child('definition') ?? node
  const decorators = node.parts.filter((part) => part.is('decorator'))
  if (definition.is('function_definition')) {
    const isStep = decorators.some(({ text }) => stepDecorator.test(text))
    const others = decorators.flatMap(({ text }) =>
      stepDecorator.test(text) || harmlessDecorator.test(text) ? [] : [text],
    )
    const harmless = others.length === 0 || areHarmless(others)
    if (!harmless || !isPure(definition.child('parameters'))) return effect
    const yields = definition.all((part) => part.is('yield') && part.ancestor('function_definition') === definition)
    const isLazy = definition.text.startsWith('async') || yields.length > 0
    const manner = [isLazy, ...decorators.map(({ text }) => text)].join()
    return [{ kind: isStep ? 'step' : 'function', name: owner + nameOf(definition), node, manner }]
  }
  if (definition.is('class_definition')) {
    const name = nameOf(definition)
    const members = (definition.child('body')?.parts ?? []).flatMap((member) =>
      unitsAt(member, `${name}.`, areHarmless),
    )
    const parts = [...decorators, ...definition.parts.filter((part) => !part.is('block'))]
    return [{ kind: parts.every(isPure) ? 'binding' : 'effect', name, node, parts }, ...members]
  }
  if (node.is('import_statement', 'import_from_statement') && !node.parts.some((part) => part.is('wildcard_import'))) {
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
  const value = assignment?.child('right')
  if (!target?.is('identifier') || !isPure(value) || value?.is('assignment')) return effect
  return [{ kind: 'binding', name: owner + target.text, node }]
}

export function unitsWith(root: Node, areHarmless: AreHarmless): Unit[] {
  return root.parts.flatMap((node) => unitsAt(node, '', areHarmless))
}

export const outlining: Outlining = {
  spelling,
  unitsOf: (root) => unitsWith(root, () => false),
  signalsFailure: (node) => node.is('assert_statement', 'raise_statement'),
  calleeOf,
}
