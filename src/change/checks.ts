import { type Scenario, stepsOf } from '../model/scenario.js'
import type { Node } from '../syntax/node.js'
import { lastName, mentions, type TestCode, type TestUnit } from './units.js'

const checkingName = /assert|expect|should|verif|check|ensure|must|fail|raises|compare|validate|equal|wait|error$/i

/**
 * Whether the scenario's Then steps hold anything that looks like a check, themselves or through helpers. In doubt they
 * do: this is a witness against a scenario.
 */
export function hasCheck(scenario: Scenario, code: TestCode, nestedSteps: readonly string[]): boolean {
  const { language } = code
  const visited = new Set<TestUnit>()
  const helpersNamed = (name: string) => code.unitsNear(name).filter((unit) => !unit.from && lastName(unit) === name)
  // `module.exports = { same() {} }` defines a helper inside a unit of another name.
  const holdersOf = (name: string) =>
    code.unitsNear(name).filter((unit) => unit.kind !== 'step' && unit.kind !== 'function' && defines(unit, name))
  const defines = ({ node }: TestUnit, name: string) =>
    node.all((part) => language.scopeAt(part)?.name === name).length > 0
  const isImportedCheck = (name: string, { path }: TestUnit) =>
    code.units(path).some((unit) => unit.name === name && checkingName.test(unit.from ?? ''))

  const checks = (unit: TestUnit): boolean => {
    if (visited.has(unit)) return false
    visited.add(unit)
    const callsCheck = (node: Node): boolean =>
      [...(language.calleeOf(node)?.names() ?? [])].some(
        (name) =>
          nestedSteps.includes(name) ||
          holdersOf(name).some(checks) ||
          ((checkingName.test(name) || isImportedCheck(name, unit)) && helpersNamed(name).length === 0),
      )
    // chai's `value.should.be.true` calls nothing.
    const signals = (node: Node) =>
      language.signalsFailure(node) || callsCheck(node) || (node.isName && node.text === 'should')
    // Steps often share one name, such as `step_impl`.
    const used = [...unit.node.names()].filter((name) => mentions(unit, name))
    return unit.node.all(signals).length > 0 || used.some((name) => helpersNamed(name).some(checks))
  }

  const steps = stepsOf(scenario)
  const outcomes = steps.filter((step) => step.kind === 'then')
  return (outcomes.length > 0 ? outcomes : steps).some(({ definition }) => {
    const unit = definition && code.unitAt(definition)
    return !unit || checks(unit)
  })
}
