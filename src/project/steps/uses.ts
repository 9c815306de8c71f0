import type { Language } from '../../languages/language.js'
import {
  assignmentAt,
  isCall,
  isIndex,
  isOperator,
  isString,
  isVariable,
  lastNameOf,
  receiverOf,
  variablesIn,
} from '../../languages/shapes.js'
import type { Node } from '../../languages/syntax/node.js'
import type { StatedValue } from '../../model/answers.js'
import { type Check, isFailingCall, runningNodes } from './checks.js'
import type { Routine } from './definition.js'
import { conversion, type Flow } from './flow.js'
import { asksType } from './sites.js'

export type Use = StatedValue['use']

export interface StepCode {
  routine: Routine
  flow: Flow
  checks: readonly Check[]
  language: Language
}

const makesMessage = /^(Errorf|New|Wrapf?|[sS]printf?|format(ted)?|fail|raise|Fatalf?|panic)$/

export function greatestUse(uses: readonly Use[]): Use {
  return (['input', 'checked'] as const).find((use) => uses.includes(use)) ?? 'unused'
}

/** What a step does with a variable, and with those that are made from it. */
export function useOf(name: string, code: StepCode, seen = new Set<string>()): Use {
  if (seen.has(name)) return 'unused'
  const mentions = runningNodes(code.routine.body, code.language).filter(
    (node) => isVariable(node) && node.text === name,
  )
  return greatestUse(mentions.map((node) => useAt(node, code, new Set([...seen, name]))))
}

/** Follows a value outwards from where it is mentioned. */
export function useAt(mention: Node, code: StepCode, seen = new Set<string>()): Use {
  let isTransformed = false
  let isPassedOn = false
  for (let node = mention; node.parent && node !== code.routine.body; node = node.parent) {
    const { parent } = node
    const reading = code.checks.find(({ operands }) => operands.includes(node))
    if (reading) return isTransformed || reading.role === 'steers' ? 'input' : 'checked'
    const check = code.checks.find((one) => one.node === parent)
    // Go's `return send(want)` may fail too, and is no message.
    if (isPassedOn && parent.is('return_statement')) return 'input'
    if (check && isOnlyMessage(check, mention)) return 'unused'
    if (!isPassedOn && raises(parent, code)) return 'unused'

    const assignment = assignmentAt(parent)
    if (assignment) {
      const variables = variablesIn(assignment.target)
      if (variables.includes(mention)) return 'unused'
      const isLocal = variables.length > 0 && variables.length >= assignment.target.parts.length
      if (
        node !== assignment.value ||
        !isLocal ||
        !variables.every(({ text }) => isDeclared(text, code))
      )
        return 'input'
      const use = greatestUse(variables.map(({ text }) => useOf(text, code, seen)))
      // A call can act on its argument, whatever becomes of its result.
      const isCalled = node.has(
        (part) => isCall(part) && !isHarmless(part) && contains(part, mention),
      )
      return isCalled || (isTransformed && use !== 'unused') ? 'input' : use
    }
    isTransformed ||= transforms(parent, node, code)
    isPassedOn ||= isCall(parent) && !isHarmless(parent) && !makesMessage.test(lastNameOf(parent))
  }
  return 'input'
}

/** Inside an `if` it is no check of its own. */
function raises(node: Node, { language }: StepCode): boolean {
  if (isCall(node)) return isFailingCall(node) && makesMessage.test(lastNameOf(node))
  return /^(raise|throw|return)_/.test(node.type) && language.signalsFailure(node)
}

/**
 * `assert a == b, f"not {want}"`, or the text of an error. A string that a check compares with is
 * no message.
 */
function isOnlyMessage({ node, operands }: Check, mention: Node): boolean {
  if (node.is('assert_statement') || (operands.length === 0 && !isCall(node))) return true
  if (isCall(node) && operands.length === 0)
    return /^(fail|raise|Fatalf?|Errorf|panic)$/.test(lastNameOf(node))
  return isCall(node) && operands.length > 1 && operands.every(({ end }) => end < mention.start)
}

function isDeclared(name: string, { routine }: StepCode): boolean {
  const declares = routine.body.has(
    (node) => /declarator|var_declaration|var_spec/.test(node.type) && names(node, name),
  )
  // In these languages an assignment declares its variable.
  return declares || name === '_' || (/\.(py|rb|php)$/.test(routine.path) && !name.startsWith('@'))
}

function names(declaration: Node, name: string): boolean {
  const target = assignmentAt(declaration)?.target
  return target !== undefined && variablesIn(target).some(({ text }) => text === name)
}

function contains(outer: Node, node: Node): boolean {
  return outer.start <= node.start && node.end <= outer.end
}

function isHarmless(call: Node): boolean {
  return conversion.test(lastNameOf(call)) || asksType.test(lastNameOf(call))
}

/** After this, two different values can lead to the same check, and rightly. */
function transforms(parent: Node, node: Node, { checks }: StepCode): boolean {
  if (isIndex(parent)) return receiverOf(parent) !== node
  if (isCall(parent)) return !isHarmless(parent) && !checks.some((check) => check.node === parent)
  return isOperator(parent) && parent.parts.some((part) => part !== node && isString(part))
}
