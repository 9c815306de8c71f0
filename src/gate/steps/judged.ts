import { groupBy } from '../../model/collections.js'
import { type Scenario, stepAt, thenLinesOf } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'

/** A Then step that the pull request answers for, or that a scenario which it adds relies on. */
export interface JudgedStep {
  one: SelectedScenario
  line: number
  /** Of its definition. */
  age: 'added' | 'changed' | 'old'
  /** For a changed one: the step that it was, in the base's scenario. */
  baseLine?: number
}

/**
 * A changed definition or helper is tried through this many of the steps that use it. Mutants try
 * it through the rest.
 */
export const scenariosPerDefinition = 3

/** Ask through `Comparison.once`. */
export function judgedSteps({ selected, evidence }: Comparison): JudgedStep[] {
  const mayPass = (scenario: Scenario | undefined) =>
    scenario !== undefined && ['ready', 'unsettled'].includes(evidence.baseline(scenario).state)
  const all = selected
    .filter((one) => ['direct', 'affected'].includes(one.selection) && mayPass(one.atHead))
    .flatMap(stepsIn)
  const definitionOf = ({ one, line }: JudgedStep) =>
    (!one.changedSteps.has(line) && helperAt(one, line)) ||
    JSON.stringify(stepAt(one.head as Scenario, line).definition)
  const rebound = all.filter(({ one, age }) => age === 'changed' && !one.gherkinChanged)
  const spare = new Set(
    [...groupBy(rebound, definitionOf).values()].flatMap((some) =>
      some.slice(scenariosPerDefinition),
    ),
  )
  return all.filter((step) => !spare.has(step))
}

function helperAt({ changedHelpers = [] }: SelectedScenario, line: number): string | undefined {
  return changedHelpers.find((helper) => helper.line === line)?.place
}

function stepsIn(one: SelectedScenario): JudgedStep[] {
  const head = one.head as Scenario
  const { base, changedSteps, addedDefinitions = [] } = one
  const lines = thenLinesOf(head)
  const counterparts = base ? counterpartsOf(head, base) : new Map<number, number>()
  return lines
    .filter((line) =>
      base ? changedSteps.has(line) || helperAt(one, line) : one.selection === 'direct',
    )
    .map((line): JudgedStep => {
      const baseLine = counterparts.get(line)
      if (baseLine !== undefined) return { one, line, age: 'changed', baseLine }
      return { one, line, age: addedDefinitions.includes(line) ? 'added' : 'old' }
    })
}

/**
 * Steps with the same text are the same step. Those that are left on both sides were reworded, and
 * pair in order.
 */
function counterpartsOf(head: Scenario, base: Scenario): Map<number, number> {
  const left = thenLinesOf(base)
  const pairs = new Map<number, number>()
  const pairBy = (isSame: (line: number, baseLine: number) => boolean) => {
    for (const line of thenLinesOf(head).filter((one) => !pairs.has(one))) {
      const index = left.findIndex((baseLine) => isSame(line, baseLine))
      if (index >= 0) pairs.set(line, left.splice(index, 1)[0] as number)
    }
  }
  const withoutValues = (scenario: Scenario, line: number) => {
    const { text, values } = stepAt(scenario, line)
    return values.reduce((rest, value) => rest.replace(value, ''), text)
  }
  pairBy((line, baseLine) => stepAt(head, line).text === stepAt(base, baseLine).text)
  pairBy((line, baseLine) => withoutValues(head, line) === withoutValues(base, baseLine))
  // With more or fewer of them, which stands for which is a guess.
  if (left.length === thenLinesOf(head).length - pairs.size) pairBy(() => true)
  return pairs
}
