import type { Node } from '../../syntax/node.js'
import type { Outlining, Unit } from '../language.js'
import { annotationsOf, classTypes, constructorTypes, fieldTypes, modifiersOf, nameOf } from './declarations.js'
import { registersStep } from './structure.js'

const harmlessAnnotation =
  /(^|\.)(Override|SuppressWarnings|Deprecated|SafeVarargs|FunctionalInterface|SneakyThrows|Nullable|\w*Test|DisplayName)$/
const harmlessCall =
  /^(new (\w*(List|Map|Set|Deque)|Atomic\w+|StringBuilder|BigDecimal)\b|(List|Map|Set|Path|Duration)\.of|Arrays\.asList|Pattern\.compile)/
const stepPackage = /^io\.cucumber\.java\.[a-z][a-z_]*(\.\w+)?$/

function spelling(node: Node): string | undefined {
  if (node.is('string_literal')) return JSON.stringify(node.text.replaceAll('\r\n', '\n'))
  if (/_(integer|point)_literal$/.test(node.type)) return node.text.toLowerCase().replaceAll('_', '')
  return node.is('marker_annotation', 'annotation') && /^(Override|SuppressWarnings)$/.test(nameOf(node))
    ? ''
    : undefined
}

/** Whether evaluating it does nothing but make a value. The lambdas inside it are not run by that. */
function isPure(node: Node): boolean {
  if (node.is('lambda_expression')) return true
  if (node.is('method_invocation', 'object_creation_expression') && !harmlessCall.test(node.text)) return false
  return !node.is('assignment_expression', 'update_expression', 'class_body') && node.parts.every(isPure)
}

const effect = (node: Node, parts?: Node[]): Unit => ({ kind: 'effect', name: '', node, parts })

/** Lambda steps are registered in a constructor or a method. Each is a unit, and the rest of that body acts for all. */
function registeringUnits(node: Node): Unit[] | undefined {
  const statements = node.child('body')?.parts ?? (node.is('block') ? node.parts : [])
  const steps = statements.filter((statement) => registersStep(statement.parts[0]))
  if (steps.length === 0) return undefined
  const heading = node.is('block') ? [] : node.parts.filter((part) => part.role !== 'body')
  return [
    effect(node, [...heading, ...statements.filter((statement) => !steps.includes(statement))]),
    ...steps.map((step): Unit => ({ kind: 'step', name: '', node: step })),
  ]
}

function membersOf(body: Node | undefined): Node[] {
  return (body?.parts ?? []).flatMap((part) => (part.is('enum_body_declarations') ? part.parts : [part]))
}

function unitsAt(node: Node, owner: string, isStep: (annotation: string) => boolean): Unit[] {
  const annotations = annotationsOf(node)
  // Any other annotation can make a framework run the code, or stop running it, for every scenario.
  const harmless = annotations.every((name) => harmlessAnnotation.test(name) || isStep(name))
  const name = nameOf(node)
  if (node.is(...classTypes)) {
    const members = membersOf(node.child('body'))
    const parts = [
      ...node.parts.filter((part) => part.role !== 'body'),
      ...members.filter((m) => m.is('enum_constant')),
    ]
    // What a class inherits acts without being named.
    const inherits = node.parts.some((part) => part.is('superclass', 'super_interfaces', 'extends_interfaces'))
    return [
      { kind: harmless && !inherits ? 'binding' : 'effect', name, node, parts },
      ...members.flatMap((member) => (member.is('enum_constant') ? [] : unitsAt(member, `${name}.`, isStep))),
    ]
  }
  if (!harmless) return [effect(node)]
  if (node.is(...fieldTypes)) {
    if (!isPure(node)) return [effect(node)]
    const declarators = node.parts.filter((part) => part.role === 'declarator')
    return declarators.map((declarator) => ({ kind: 'binding', name: owner + nameOf(declarator), node }))
  }
  if (annotations.some(isStep)) return [{ kind: 'step', name, node }]
  const registering = registeringUnits(node)
  if (registering) return registering
  if (!node.is('method_declaration', ...constructorTypes)) return [effect(node)]
  // With other parameters or modifiers, a call may come to mean an overload or an inherited method.
  const parameters = node.child('parameters')?.parts.map((parameter) => (parameter.child('type') ?? parameter).text)
  const manner = [...modifiersOf(node).map(({ text }) => text), ...(parameters ?? [])].join()
  return [{ kind: node.child('body') ? 'function' : 'binding', name: owner + name, node, manner }]
}

function importUnit(node: Node): Unit {
  if (node.parts.some((part) => part.is('asterisk'))) return effect(node)
  const path = node.parts[0] as Node
  return { kind: 'binding', name: nameOf(path), node, from: path.child('scope')?.text ?? '' }
}

function unitsOf(root: Node): Unit[] {
  const imports = root.parts.filter((node) => node.is('import_declaration')).map(importUnit)
  const isStep = (annotation: string) =>
    /^(Given|When|Then|And|But)$/.test(annotation) ||
    stepPackage.test(imports.find(({ name }) => name === annotation)?.from ?? annotation)
  // For the compiler, an escaped line break ends a comment.
  const disguised = root.all((node) => node.isComment && /\\u+00(0[ad]|2[af])/i.test(node.text))
  const units = root.parts.flatMap((node) => (node.is('import_declaration') ? [] : unitsAt(node, '', isStep)))
  const annotations = units.flatMap(({ node }) => annotationsOf(node))
  const isUnitTest = annotations.some((name) => /(^|\.)(Parameterized|Repeated|Arch)?Test$/.test(name))
  const isScanned =
    imports.some(({ node }) => node.text.includes('io.cucumber.')) ||
    (!isUnitTest && annotations.some((name) => !harmlessAnnotation.test(name)))
  return [
    ...imports,
    ...units.map((unit) => (isScanned ? { ...unit, scanned: true } : unit)),
    ...disguised.map(({ text }): Unit => ({ kind: 'effect', name: text, node: root.children[0] as Node })),
  ]
}

export const outlining: Outlining = {
  spelling,
  unitsOf,
  signalsFailure: (node) => node.is('throw_statement', 'assert_statement'),
  calleeOf: (node) => (node.is('method_invocation') ? node.child('name') : undefined),
}
