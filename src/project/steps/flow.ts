import {
  type Assignment,
  assignmentAt,
  isCall,
  isVariable,
  lastNameOf,
  parametersOf,
  receiverOf,
  variablesIn,
} from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import { groupBy, remember } from '../../model/collections.js'
import { patternWith } from '../../model/pattern.js'
import type { Routine } from './definition.js'

/** These only give their argument another form. */
export const conversion = patternWith('i')`
  ^(int|float|str|bool|list|tuple|set|dict|sorted|len|abs|round|repr|Decimal|getattr
  |Number|String|parse(Int|Float|Long|Double|Bool|Boolean)|valueOf|Atoi|Itoa|u?int\d+
  |float\d+|string|Integer|Float|(int|float|str)val|to_[ifs]|trim|strip|TrimSpace)$`

/** Where behave keeps a step's table and doc string. */
export function isStepArgument(node: Node): boolean {
  return /^(context|ctx)\.(table|text)$/.test(node.text)
}

/** Where the variables of one function get their values. */
export class Flow {
  readonly assignments: ReadonlyMap<string, Assignment[]>
  private readonly parameters: ReadonlySet<string>
  private readonly answers = new Map<string, boolean>()

  /**
   * `stated` are the parameters that hold what the step says, and `shared` the variables of other
   * files.
   */
  constructor(
    private readonly routine: Routine,
    private readonly stated: ReadonlySet<string>,
    private readonly shared: ReadonlySet<string>,
  ) {
    const pairs = routine.body
      .all((node) => assignmentAt(node) !== undefined)
      .map((node) => assignmentAt(node) as Assignment)
      .flatMap((assignment) =>
        variablesIn(assignment.target).map(({ text }) => ({ text, assignment })),
      )
    this.assignments = new Map(
      [...groupBy(pairs, ({ text }) => text)].map(([name, some]) => [
        name,
        some.map(({ assignment }) => assignment),
      ]),
    )
    const functions = routine.node.all(
      (node) => (node.child('parameters') ?? node.child('parameter')) !== undefined,
    )
    const receiver = routine.node.child('receiver')?.names() ?? []
    this.parameters = new Set([
      ...receiver,
      ...functions.flatMap(parametersOf).flatMap(({ names }) => names),
    ])
  }

  isOwn(name: string): boolean {
    return this.assignments.has(name) || this.parameters.has(name)
  }

  /** The expression that a variable stands for, if it is given one value once. */
  meaningOf(node: Node): Node | undefined {
    const [only, another] = isVariable(node) ? (this.assignments.get(node.text) ?? []) : []
    if (
      !only ||
      another ||
      only.loops ||
      only.target.text !== node.text ||
      this.parameters.has(node.text)
    )
      return
    const value = only.value.is('expression_list') ? only.value.parts[0] : only.value
    return value && value.end <= node.start ? value : undefined
  }

  /** The `x` whose type the `ok` of Go's `total, ok := x.(int)` tells. */
  typeAskedBy(node: Node): Node | undefined {
    const last = this.assignments.get(node.text)?.findLast(({ value }) => value.end <= node.start)
    const [value] = last?.target.parts[1]?.text === node.text ? last.value.parts : []
    return value?.is('type_assertion_expression') ? value.child('operand') : undefined
  }

  /**
   * Whether the value can depend on the system under test, rather than only on the step's words and
   * on constants.
   */
  isFromSystem(node: Node): boolean {
    if (isStepArgument(node)) return false
    if (isVariable(node)) return this.holdsAnswer(node.text)
    // Java's `World.total`.
    if (node.is('field_access') && this.shared.has(lastNameOf(node))) return true
    const receiver = receiverOf(node)
    const isOnStated = receiver?.has((part) => isStepArgument(part) || this.isStated(part)) ?? false
    if (isCall(node) && !isOnStated && !conversion.test(lastNameOf(node))) return true
    return node.parts.some((part) => this.isFromSystem(part))
  }

  private isStated(node: Node): boolean {
    return isVariable(node) && this.isOwn(node.text) && !this.holdsAnswer(node.text)
  }

  private holdsAnswer(name: string): boolean {
    const known = this.answers.get(name)
    if (known !== undefined) return known
    // A variable can be made from itself.
    this.answers.set(name, false)
    const values = this.assignments.get(name)?.map(({ value }) => value)
    const isAnswer =
      (this.parameters.has(name) && !this.stated.has(name)) ||
      // An empty list or a flag is filled in later, from anywhere.
      (values?.some((value) => this.isFromSystem(value) || isStarter.test(value.text)) ??
        this.isState(name))
    this.answers.set(name, isAnswer)
    return isAnswer
  }

  /**
   * Steps share it: it is a field or a variable that some function of the file sets, and no
   * constant.
   */
  private isState(name: string): boolean {
    if (this.parameters.has(name) || this.stated.has(name)) return false
    if (this.shared.has(name) || isCaptured(name, this.routine.node.parent)) return true
    return (
      /^(\$?this|self|last_response|@\w+)$/.test(name) ||
      variablesOfFile(this.routine.node).has(name)
    )
  }
}

/** A function that registers steps can hand them its parameters, and what Go declares with `:=`. */
function isCaptured(name: string, around: Node | undefined): boolean {
  if (!around) return false
  const declared = around.parts.flatMap(
    (part) => (part.is('short_var_declaration') && part.child('left')) || [],
  )
  const receiver = (around.is('method_declaration') && around.child('receiver')) || []
  const names = [declared, receiver].flat().flatMap(variablesIn)
  const isParameter = parametersOf(around).some((parameter) => parameter.names.includes(name))
  return isParameter || names.some(({ text }) => text === name) || isCaptured(name, around.parent)
}

const isStarter = /^(\[\]|\{\}|0|""|''|true|false|null|nil|None|(new \w+<>|set|dict|list)\(\))$/i
const variablesByRoot = new WeakMap<Node, Set<string>>()

function variablesOfFile(node: Node): Set<string> {
  if (node.parent) return variablesOfFile(node.parent)
  return remember(variablesByRoot, node, () => {
    const declared = node
      .all((one) => one.is('variable_declarator', 'var_spec'))
      .flatMap((one) => one.child('name') ?? [])
    const assigned = node
      .all((one) => one.type.includes('assignment'))
      .flatMap((one) => one.child('left') ?? [])
    const names = [...declared, ...assigned].flatMap(variablesIn).map(({ text }) => text)
    return new Set(names.filter((name) => name !== name.toUpperCase()))
  })
}
