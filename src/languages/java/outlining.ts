import { pattern } from '../../model/pattern.js'
import { effect } from '../effects.js'
import type { Outlining, Unit } from '../language.js'
import type { Print } from '../syntax/fingerprint.js'
import type { Node } from '../syntax/node.js'
import {
  annotationsOf,
  classTypes,
  constructorTypes,
  fieldTypes,
  modifiersOf,
  nameOf,
} from './declarations.js'
import { registersStep } from './structure.js'

const harmlessAnnotation = pattern`
  (^|\.)(Override|SuppressWarnings|Deprecated|SafeVarargs
  |FunctionalInterface|SneakyThrows|Nullable|\w*Test|DisplayName)$`
const newContainer = /new (\w*(List|Map|Set|Deque)|Atomic\w+|StringBuilder|BigDecimal)\b/
const harmlessCall = pattern`
  ^(${newContainer}|(List|Map|Set|Path|Duration)\.of|Arrays\.asList|Pattern\.compile)`
/** Checks whose names do not say so. AssertJ and REST Assured start theirs with `then`. */
const failing = /^(then|orElseThrow|require\w+)$/
const stepPackage = /^io\.cucumber\.java\.[a-z][a-z_]*(\.\w+)?$/

function spelling(node: Node): string | undefined {
  if (node.is('string_literal')) return JSON.stringify(node.text.replaceAll('\r\n', '\n'))
  if (/_(integer|point)_literal$/.test(node.type))
    return node.text.toLowerCase().replaceAll('_', '')
  return node.is('marker_annotation', 'annotation') &&
    /^(Override|SuppressWarnings)$/.test(nameOf(node))
    ? ''
    : undefined
}

/** Without its semicolons, `for (; a(); )` would read as `for (;; a())`. */
function distinction(node: Node, print: Print): string | undefined {
  if (
    !node.is('for_statement') ||
    ['init', 'condition', 'update'].every((role) => node.child(role))
  )
    return undefined
  return `(for ${node.parts.map((part) => `${part.role}:${print(part)}`).join(' ')})`
}

/**
 * Whether evaluating it does nothing but make a value. The lambdas inside it are not run by that.
 */
function isPure(node: Node): boolean {
  if (node.is('lambda_expression')) return true
  if (node.is('method_invocation', 'object_creation_expression') && !harmlessCall.test(node.text))
    return false
  return (
    !node.is('assignment_expression', 'update_expression', 'class_body') && node.parts.every(isPure)
  )
}

/**
 * Lambda steps are registered in a constructor or a method. Each is a unit, and the rest of that
 * body acts for all.
 */
function registeringUnits(node: Node): Unit[] | undefined {
  const statements = node.child('body')?.parts ?? (node.is('block') ? node.parts : [])
  const steps = statements.filter((statement) => registersStep(statement.parts[0]))
  if (steps.length === 0) return undefined
  const heading = node.is('block') ? [] : node.parts.filter((part) => part.role !== 'body')
  const acting = steps.flatMap(
    (step) => step.parts[0]?.child('arguments')?.parts.filter((one) => !isPure(one)) ?? [],
  )
  return [
    effect(node, [
      ...heading,
      ...statements.filter((statement) => !steps.includes(statement)),
      ...acting,
    ]),
    ...steps.map((step): Unit => ({ kind: 'step', name: '', node: step })),
  ]
}

function membersOf(body: Node | undefined): Node[] {
  return (body?.parts ?? []).flatMap((part) =>
    part.is('enum_body_declarations') ? part.parts : [part],
  )
}

/**
 * Source that is handed an instance can read a field that no test code names, and so can generated
 * methods.
 */
function readableFields(members: readonly Node[], isAnnotated: boolean): Node[] {
  const isOpen = (field: Node) =>
    !modifiersOf(field).some((one) => one.is('private', 'static')) &&
    field.parts.some((part) => part.child('value'))
  return members.filter((member) => member.is(...fieldTypes) && (isAnnotated || isOpen(member)))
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
    const inherits = node.parts.some((part) =>
      part.is('superclass', 'super_interfaces', 'extends_interfaces'),
    )
    const inner = members.flatMap((member) =>
      member.is('enum_constant') ? [] : unitsAt(member, `${name}.`, isStep),
    )
    const fields = inner.some(({ kind }) => kind === 'step')
      ? []
      : readableFields(members, !harmless)
    const instance: Unit[] =
      fields.length > 0 ? [{ kind: 'binding', name, node, parts: fields }] : []
    return [
      { kind: harmless && !inherits ? 'binding' : 'effect', name, node, parts },
      ...instance,
      ...inner,
    ]
  }
  if (!harmless) return [effect(node)]
  if (node.is(...fieldTypes)) {
    if (!isPure(node)) return [effect(node)]
    const declarators = node.parts.filter((part) => part.role === 'declarator')
    return declarators.map((declarator) => ({
      kind: 'binding',
      name: owner + nameOf(declarator),
      node,
    }))
  }
  if (annotations.some(isStep)) return [{ kind: 'step', name, node }]
  const registering = registeringUnits(node)
  if (registering) return registering
  if (!node.is('method_declaration', ...constructorTypes)) return [effect(node)]
  // With other parameters or modifiers, a call may come to mean an overload or an inherited method.
  const parameters = node
    .child('parameters')
    ?.parts.map((parameter) => (parameter.child('type') ?? parameter).text)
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
  const units = root.parts.flatMap((node) =>
    node.is('import_declaration') ? [] : unitsAt(node, '', isStep),
  )
  const annotations = units.flatMap(({ node }) => annotationsOf(node))
  const isUnitTest = annotations.some((name) =>
    /(^|\.)(Parameterized|Repeated|Arch)?Test$/.test(name),
  )
  // Only a class at the top of its file can report that it has loaded.
  const isSilent = ({ node }: Unit) =>
    node.is('interface_declaration') || (node.is(...classTypes) && node.parent !== root)
  const isScanned =
    imports.some(({ node }) => node.text.includes('io.cucumber.')) ||
    (!isUnitTest &&
      (annotations.some((name) => !harmlessAnnotation.test(name)) || units.some(isSilent)))
  return [
    ...imports,
    ...units.map((unit) => (isScanned ? { ...unit, scanned: true } : unit)),
    ...disguised.map(
      ({ text }): Unit => ({ kind: 'effect', name: text, node: root.children[0] as Node }),
    ),
  ]
}

function signalsFailure(node: Node): boolean {
  if (!node.is('method_invocation')) return node.is('throw_statement', 'assert_statement')
  return failing.test(nameOf(node)) || /assert/i.test(node.child('object')?.text ?? '')
}

export const outlining: Outlining = {
  spelling,
  distinction,
  unitsOf,
  signalsFailure,
  calleeOf: (node) => (node.is('method_invocation') ? node.child('name') : undefined),
}
