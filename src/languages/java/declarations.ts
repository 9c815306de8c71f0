import type { Node } from '../syntax/node.js'

export const classTypes = [
  'class_declaration',
  'interface_declaration',
  'enum_declaration',
  'record_declaration',
  'annotation_type_declaration',
]
export const constructorTypes = ['constructor_declaration', 'compact_constructor_declaration']
export const fieldTypes = ['field_declaration', 'constant_declaration']
export const annotationTypes = ['annotation', 'marker_annotation']

/** A variable, as far as its own file shows it. */
export interface Variable {
  type: string
  declaration: Node
  /** Whether it has a value without being assigned one. */
  initialised: boolean
}

export function nameOf(node: Node): string {
  return node.child('name')?.text ?? ''
}

export function modifiersOf(declaration: Node): readonly Node[] {
  return declaration.children.find((child) => child.is('modifiers'))?.children ?? []
}

export function hasModifier(declaration: Node, modifier: 'static' | 'final'): boolean {
  return (
    declaration.is('constant_declaration') ||
    modifiersOf(declaration).some((node) => node.is(modifier))
  )
}

export function annotationsOf(declaration: Node): string[] {
  return modifiersOf(declaration)
    .filter((node) => node.is(...annotationTypes))
    .map(nameOf)
}

export function calls(node: Node): boolean {
  return node.has((part) => part.is('method_invocation', 'object_creation_expression'))
}

/**
 * The compiler copies such a value into the code that names it, and allows it in a `case` or an
 * annotation.
 */
export function isCompileTimeConstant(declarator: Node): boolean {
  const declaration = declarator.parent as Node
  const type = declaration.child('type')?.text ?? ''
  return (
    hasModifier(declaration, 'final') &&
    /^(boolean|byte|char|short|int|long|float|double|var|(java\.lang\.)?String)$/.test(type) &&
    !declarator.child('dimensions') &&
    !calls(declarator)
  )
}

/**
 * Whether the expression declares a variable, as `o instanceof Cart cart` does, whose scope depends
 * on its form.
 */
export function bindsPattern(expression: Node | undefined): boolean {
  const binds = (node: Node) =>
    node.is('instanceof_expression') && Boolean(node.child('name') ?? node.child('pattern'))
  return expression?.has(binds) ?? false
}

/**
 * Whether the compiler relies on the condition's form to know that a variable exists, or has a
 * value.
 */
export function decidesVariables(condition: Node): boolean {
  const assignsFirst = (node: Node) =>
    node.is('assignment_expression') &&
    variableAt(node.child('left') as Node)?.initialised === false
  return bindsPattern(condition) || condition.has(assignsFirst)
}

/**
 * What `name` or `this.name` stands for. Undefined for anything else, and for what another file
 * declares.
 */
export function variableAt(use: Node): Variable | undefined {
  const isOwnField = use.is('field_access') && use.child('object')?.is('this')
  if (!isOwnField && !use.is('identifier')) return undefined
  const name = (use.child('field') ?? use).text
  for (let holder = use.parent; holder; holder = holder.parent) {
    // What one `case` declares, the next can use, and there it has no value yet.
    for (const declaration of holder.is('switch_block')
      ? holder.parts.flatMap((group) => group.parts)
      : []) {
      const variable =
        !isOwnField && declaration.start < use.start && declaredBy(declaration, name, false)
      if (variable) return { ...variable, initialised: false }
    }
    const members = [
      ...(holder.child('parameters')?.parts ?? []),
      holder.child('parameters'),
      ...holder.parts,
      holder,
    ]
    for (const declaration of members.filter((member) => member !== undefined)) {
      const isField = declaration.is(...fieldTypes)
      if (isField || (!isOwnField && declaration.start < use.start)) {
        const variable = declaredBy(declaration, name, isField)
        if (variable) return variable
      }
    }
  }
  return undefined
}

function declaredBy(declaration: Node, name: string, isField: boolean): Variable | undefined {
  if (declaration.role === 'parameters' && declaration.text === name)
    return { type: 'var', declaration, initialised: true }
  const declarator = declaration.is('formal_parameter', 'enhanced_for_statement')
    ? declaration
    : declaration.parts.find((part) => part.is('variable_declarator') && nameOf(part) === name)
  if (!declarator || nameOf(declarator) !== name) return undefined
  const type =
    (declaration.child('type')?.text ?? 'var') + (declarator.child('dimensions')?.text ?? '')
  const hasDefault = isField ? !hasModifier(declaration, 'final') : declarator === declaration
  return { type, declaration, initialised: hasDefault || declarator.child('value') !== undefined }
}
