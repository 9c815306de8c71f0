import type { ScenarioChange } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import { type Scenario, type Step, stepsOf } from '../../model/scenario.js'
import { type DefinitionOf, gherkinOf, pairScenarios } from './pair.js'

export interface Suites {
  head: readonly Scenario[]
  base: readonly Scenario[]
  pinned: readonly Scenario[]
}

/** A scenario that is judged with nothing to compare it to. */
export function alone(head: Scenario, reason?: string): ScenarioChange {
  const none = new Set<number>()
  const reasons = reason ? [reason] : []
  return {
    id: head.id,
    change: 'unchanged',
    reasons,
    changedSteps: none,
    changedDefinitions: none,
    goneSteps: none,
    gherkinChanged: false,
    head,
  }
}

/** Follows each scenario from the base to the head, and says which changed directly. */
export function scenarioChanges(
  suites: Suites,
  definitionOf: DefinitionOf,
  privateReference: boolean,
): ScenarioChange[] {
  const scenarios = pairScenarios(suites.base, suites.head, definitionOf).map(
    ({ before, after }): ScenarioChange => {
      if (before && after)
        return { ...alone(after), ...differences(before, after, definitionOf), base: before }
      if (after) return { ...alone(after, 'it was added'), change: 'added', gherkinChanged: true }
      return removed(
        before as Scenario,
        `base:${before?.id}`,
        'it was deleted or tagged out',
        'base',
      )
    },
  )
  if (suites.pinned.length === 0) return scenarios

  const bySide = new Map(scenarios.map((one) => [(one.head ?? one.base) as Scenario, one]))
  const unmatched: ScenarioChange[] = []
  for (const { before, after } of pairScenarios(suites.pinned, [...bySide.keys()], definitionOf)) {
    const one = after && bySide.get(after)
    if (one) one.pinned = before
    else if (before) {
      const id = `reference:${privateReference ? before.order + 1 : before.id}`
      unmatched.push({ ...removed(before, id, '', 'pinned'), reasons: [] })
    }
  }
  return [...scenarios, ...unmatched]
}

function removed(
  scenario: Scenario,
  id: string,
  reason: string,
  from: 'base' | 'pinned',
): ScenarioChange {
  return {
    ...alone(scenario, reason),
    id,
    change: 'removed',
    gherkinChanged: true,
    head: undefined,
    [from]: scenario,
  }
}

function differences(
  before: Scenario,
  after: Scenario,
  definitionOf: DefinitionOf,
): Partial<ScenarioChange> {
  const wording = ({ kind, text, argument }: Step) => JSON.stringify([kind, text, argument])
  const [oldSteps, newSteps] = [stepsOf(before), stepsOf(after)]
  // The same code in another file can mean something else, since its names come from there.
  const bindingOf = (scenario: Scenario, step: Step) =>
    `${step.definition?.file} ${definitionOf(scenario, step)}`
  const oldBindings = new Map(oldSteps.map((step) => [wording(step), bindingOf(before, step)]))
  const oldDefinitions = new Set(oldBindings.values())
  const newDefinitions = new Set(newSteps.map((step) => bindingOf(after, step)))
  const isSameGherkin = gherkinOf(before) === gherkinOf(after)
  const reworded = newSteps.filter((step) => !oldBindings.has(wording(step)))
  const rebound = newSteps.filter((step, index) => {
    // Where several suites run a scenario, the same words can have another definition in each one's
    // rows.
    const was = isSameGherkin
      ? bindingOf(before, oldSteps[index] as Step)
      : oldBindings.get(wording(step))
    return was === undefined
      ? !oldDefinitions.has(bindingOf(after, step))
      : was !== bindingOf(after, step)
  })
  const tags = (scenario: Scenario) =>
    JSON.stringify(unique(scenario.rows.map((row) => row.tags.join(' '))))
  const rows = after.rows.length - before.rows.length
  const gherkin = [
    !isSameGherkin &&
      (rows < 0 ? 'it has fewer rows' : rows > 0 ? 'it has more rows' : 'its steps changed'),
    tags(before) !== tags(after) && 'its tags changed',
  ].filter((reason) => reason !== false)
  const placing = [
    before.name !== after.name && 'it was renamed',
    before.file !== after.file && `it was moved from ${before.file}`,
  ].filter((reason) => reason !== false)
  const definitions = unique(
    rebound.map(({ definition }) =>
      definition
        ? `the step definition at ${definition.file}:${definition.line} changed`
        : 'a step lost its definition',
    ),
  )
  return {
    change: gherkin.length + placing.length + definitions.length > 0 ? 'changed' : 'unchanged',
    reasons: [...gherkin, ...placing, ...definitions],
    changedSteps: new Set([...reworded, ...rebound].map(({ line }) => line)),
    changedDefinitions: new Set(rebound.map((step) => newSteps.indexOf(step))),
    goneSteps: new Set(
      oldSteps.flatMap((step) => (newDefinitions.has(bindingOf(before, step)) ? [] : [step.line])),
    ),
    gherkinChanged: gherkin.length > 0,
  }
}
