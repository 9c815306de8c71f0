import type { Node } from '../../languages/syntax/node.js'
import type { Behaviours } from '../../model/leaderboard.js'
import type { Scenario, Step } from '../../model/scenario.js'
import { hasCheck } from '../../project/changes/checks.js'
import { lastName, type TestCode, type TestUnit } from '../../project/changes/units.js'

/** False if any is, and null if none is known. */
function all(answers: readonly (boolean | null)[]): boolean | null {
  return answers.includes(false) ? false : answers.includes(true) || null
}

/**
 * The behaviours that show in a prediction's text. `reference` is the same scenario with the
 * project's own steps.
 */
export function readSteps(
  scenario: Scenario,
  reference: Scenario,
  code: TestCode,
  nestedSteps: readonly string[],
): Pick<Behaviours, 'checksEveryThen' | 'usesArguments'> {
  const steps = scenario.rows.flatMap((row, at) =>
    row.steps.map((step, index) => ({
      row,
      step,
      offered: reference.rows[at]?.steps[index]?.values ?? [],
    })),
  )
  const checks = steps
    .filter(({ step }) => step.kind === 'then')
    .map(
      ({ row, step }) =>
        step.definition !== null &&
        hasCheck({ ...scenario, rows: [{ ...row, steps: [step] }] }, code, nestedSteps),
    )
  // A pattern that spells out a value which the project's own takes as an argument has hard-coded
  // it.
  const uses = steps.map(({ step, offered }) =>
    step.values.length > 0
      ? usesArguments(step, code)
      : step.definition && offered.length > 0
        ? false
        : null,
  )
  return { checksEveryThen: all(checks), usesArguments: all(uses) }
}

function usesArguments({ definition, values }: Step, code: TestCode): boolean | null {
  const unit = definition && code.unitAt(definition)
  const implementation = unit && functionOf(unit, code)
  const body = implementation && code.language.scopeAt(implementation)?.body
  if (!body) return null
  const names = parametersOf(implementation)
  const isUsed = (name: string) =>
    body.has((node) => node.end - node.start === name.length && node.text === name)
  // Some frameworks pass a context first, which a step need not use.
  return names.length > 0 && names.slice(names.length > values.length ? 1 : 0).every(isUsed)
}

/** The function in a step's definition, or the one that it names. */
function functionOf(unit: TestUnit, code: TestCode): Node | undefined {
  const within = ({ node }: TestUnit) =>
    node.all((one) => code.language.scopeAt(one)?.kind === 'function')[0]
  const name = [...unit.node.names()].at(-1) ?? ''
  const named = () =>
    [...code.units(unit.path), ...code.unitsNear(name)].find(
      (other) => other.kind === 'function' && lastName(other) === name,
    )
  return within(unit) ?? within(named() ?? unit)
}

function parametersOf(implementation: Node): string[] {
  const list = implementation.child('parameters') ?? implementation.child('parameter')
  return (list?.isName ? [list] : (list?.parts ?? [])).flatMap((parameter) => {
    const named = parameter.children.filter(({ role }) => role === 'name' || role === 'pattern')
    const nodes = named.length > 0 ? named : [parameter.all((node) => node.isName)[0] ?? parameter]
    return nodes.map(({ text }) => text.replace(/^\.\.\./, '')).filter((name) => name !== 'this')
  })
}
