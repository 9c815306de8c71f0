import { groupBy, jaccard, remember, sortBy } from '../../model/collections.js'
import { type Scenario, type Step, stepsOf } from '../../model/scenario.js'

/** The fingerprint of the definition that a side's step is bound to. */
export type DefinitionOf = (scenario: Scenario, step: Step) => string

export interface Pair {
  before?: Scenario
  after?: Scenario
}

export function gherkinOf(scenario: Scenario): string {
  return JSON.stringify(
    scenario.rows.map(({ steps }) =>
      steps.map(({ kind, text, argument }) => [kind, text, argument]),
    ),
  )
}

const leastLikeness = 0.4

/**
 * Finds each scenario again after renames and moves: by what is certain first, and then by
 * likeness.
 */
export function pairScenarios(
  before: readonly Scenario[],
  after: readonly Scenario[],
  definitionOf: DefinitionOf,
): Pair[] {
  const partners = new Map<Scenario, Scenario>()
  const unpaired = new Set(before)
  const join = (old: Scenario, now: Scenario): void => {
    partners.set(now, old)
    unpaired.delete(old)
  }
  const waiting = () => after.filter((scenario) => !partners.has(scenario))

  const place = (scenario: Scenario) => `${scenario.file}\0${scenario.name}`
  const keys = [
    (scenario: Scenario) => place(scenario) + gherkinOf(scenario),
    (scenario: Scenario) => scenario.name + gherkinOf(scenario),
    gherkinOf,
  ]
  for (const keyOf of keys) {
    const candidates = groupBy(unpaired, keyOf)
    for (const scenario of waiting()) {
      const old = candidates.get(keyOf(scenario))?.shift()
      if (old) join(old, scenario)
    }
  }

  const known = new Map<Scenario, Set<string>>()
  const traits = (scenario: Scenario) =>
    remember(
      known,
      scenario,
      () => new Set(stepsOf(scenario).flatMap((step) => [step.text, definitionOf(scenario, step)])),
    )
  const likeness = (old: Scenario, now: Scenario): number => {
    const sameName = old.name !== '' && old.name === now.name
    const sameFile = old.file === now.file
    return (
      (jaccard(traits(old), traits(now)) ?? 0) +
      (sameName ? (sameFile ? 1 : 0.3) : 0) +
      (sameFile ? 0.1 : 0)
    )
  }
  const options = waiting().flatMap((now) =>
    [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })),
  )
  for (const { old, now } of sortBy(
    options.filter((option) => option.likeness >= leastLikeness),
    (option) => -option.likeness,
  )) {
    if (unpaired.has(old) && !partners.has(now)) join(old, now)
  }

  return [
    ...after.map((scenario) => ({ before: partners.get(scenario), after: scenario })),
    ...[...unpaired].map((scenario) => ({ before: scenario })),
  ]
}
