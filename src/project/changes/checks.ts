import { posix } from 'node:path'
import type { Node } from '../../languages/syntax/node.js'
import { remember } from '../../model/collections.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { lastName, type TestCode, type TestUnit } from './units.js'

const checkingName =
  /assert|expect|should|verif|check|ensure|must|fail|raises|compare|validate|equal|wait|error$/i
const unitTest = /(^|\/)test_[^/]*$|[._](test|spec)\.\w+$/

/**
 * Whether the scenario's Then steps hold anything that looks like a check, themselves or through
 * helpers. In doubt they do: this is a witness against a scenario.
 */
export function hasCheck(
  scenario: Scenario,
  code: TestCode,
  nestedSteps: readonly string[],
): boolean {
  const { language } = code
  const visited = new Set<TestUnit>()

  const checks = (unit: TestUnit): boolean => {
    if (visited.has(unit)) return false
    visited.add(unit)
    const helpers = helpersFor(unit.path, code)
    const isImportedCheck = (name: string) =>
      code
        .units(unit.path)
        .some((other) => other.name === name && checkingName.test(other.from ?? ''))
    const callsCheck = (node: Node): boolean =>
      [...(language.calleeOf(node)?.names() ?? [])].some(
        (name) =>
          nestedSteps.includes(name) ||
          (!helpers.has(name) && (checkingName.test(name) || isImportedCheck(name))),
      )
    // chai's `value.should.be.true` calls nothing.
    const signals = (node: Node) =>
      language.signalsFailure(node) || callsCheck(node) || (node.isName && node.text === 'should')
    // Steps often share one name, such as `step_impl`.
    const used = unit.node.all((node) => node.isName).map(({ text }) => text)
    const own = used.indexOf(lastName(unit))
    return (
      unit.node.has(signals) ||
      used.some((name, index) => index !== own && helpers.get(name)?.some(checks))
    )
  }

  const steps = stepsOf(scenario)
  const outcomes = steps.filter((step) => step.kind === 'then')
  return (outcomes.length > 0 ? outcomes : steps).some(({ definition }) => {
    const unit = definition && code.unitAt(definition)
    return !unit || checks(unit)
  })
}

type Helpers = Map<string, TestUnit[]>
const known = new WeakMap<TestCode, Map<string, Helpers>>()

/**
 * What a file could call, by name: the test code around it, and that which it names. Unit tests are
 * neither.
 */
export function helpersFor(path: string, code: TestCode): Helpers {
  if (!known.has(code)) known.set(code, new Map())
  return remember(known.get(code) as Map<string, Helpers>, path, () => {
    const around = posix.dirname(posix.dirname(path))
    const words = new Set(code.code(path)?.text.split(/[^\w-]+/))
    const isNear = (other: string) =>
      other === path ||
      // The test files of a Go package see each other's functions.
      (path.endsWith('.go') && posix.dirname(other) === posix.dirname(path)) ||
      (!unitTest.test(other) &&
        (around === '.' || other.startsWith(`${around}/`) || words.has(posix.parse(other).name)))
    const helpers: Helpers = new Map()
    for (const unit of code.paths.filter(isNear).flatMap(code.units)) {
      for (const name of namesDefinedBy(unit, code)) remember(helpers, name, () => []).push(unit)
    }
    return helpers
  })
}

/** `module.exports = { same() {} }` defines a helper inside a unit of another name. */
function namesDefinedBy(unit: TestUnit, { language }: TestCode): string[] {
  if (unit.from) return []
  const holds = unit.kind === 'binding' || unit.kind === 'effect'
  const inner = holds
    ? (unit.parts ?? [unit.node]).flatMap((part) =>
        part.all((node) => language.scopeAt(node)?.kind === 'function'),
      )
    : []
  return [lastName(unit), ...inner.map((node) => language.scopeAt(node)?.name ?? '')].filter(
    Boolean,
  )
}
