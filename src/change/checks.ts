import { type Scenario, stepsOf } from '../model/scenario.js'
import type { Node } from '../syntax/node.js'
import { lastName, type TestCode, type TestUnit } from './units.js'

const checkingName = /assert|expect|should|verif|check|ensure|must|fail|raises|compare|validate/i

/**
 * Whether the scenario's Then steps hold anything that looks like a check, themselves or through helpers. In doubt they
 * do: this is a witness against a scenario.
 */
export function hasCheck(scenario: Scenario, code: TestCode, nestedSteps: readonly string[]): boolean {
  const { language } = code
  const visited = new Set<TestUnit>()
  const helpersNamed = (name: string) =>
    code.unitsNear(name).filter((unit) => unit.kind === 'function' && lastName(unit) === name)

  const checks = (unit: TestUnit): boolean => {
    if (visited.has(unit)) return false
    visited.add(unit)
    const callsCheck = (node: Node): boolean =>
      [...(language.calleeOf(node)?.names() ?? [])].some(
        (name) => nestedSteps.includes(name) || (checkingName.test(name) && helpersNamed(name).length === 0),
      )
    // chai's `value.should.be.true` calls nothing.
    const signals = (node: Node) =>
      language.signalsFailure(node) || callsCheck(node) || (node.isName && node.text === 'should')
    return unit.node.all(signals).length > 0 || [...unit.node.names()].some((name) => helpersNamed(name).some(checks))
  }

  const steps = stepsOf(scenario)
  const outcomes = steps.filter((step) => step.kind === 'then')
  return (outcomes.length > 0 ? outcomes : steps).some(({ definition }) => {
    const unit = definition && code.unitAt(definition)
    return !unit || checks(unit)
  })
}
