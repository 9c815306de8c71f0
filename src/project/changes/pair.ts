import { groupBy, jaccard, remember, sortBy } from '../../model/collections.js'
import { type Side, type Step, stepsOf } from '../../model/scenario.js'

/** The fingerprint of the definition that a side's step is bound to. */
export type DefinitionOf = (side: Side, step: Step) => string

export interface Pair {
  before?: Side
  after?: Side
}

export function gherkinOf({ scenario }: Side): string {
  return JSON.stringify(
    scenario.rows.map(({ steps }) => steps.map(({ kind, text, argument }) => [kind, text, argument])),
  )
}

const leastLikeness = 0.4

/** Finds each scenario again after renames and moves: by what is certain first, and then by likeness. */
export function pairScenarios(before: readonly Side[], after: readonly Side[], definitionOf: DefinitionOf): Pair[] {
  const partners = new Map<Side, Side>()
  const unpaired = new Set(before)
  const join = (old: Side, now: Side): void => {
    partners.set(now, old)
    unpaired.delete(old)
  }
  const waiting = () => after.filter((side) => !partners.has(side))

  const place = ({ scenario }: Side) => `${scenario.file}\0${scenario.name}`
  const keys = [
    (side: Side) => place(side) + gherkinOf(side),
    (side: Side) => side.scenario.name + gherkinOf(side),
    gherkinOf,
  ]
  for (const keyOf of keys) {
    const candidates = groupBy(unpaired, keyOf)
    for (const side of waiting()) {
      const old = candidates.get(keyOf(side))?.shift()
      if (old) join(old, side)
    }
  }

  const known = new Map<Side, Set<string>>()
  const traits = (side: Side) =>
    remember(
      known,
      side,
      () => new Set(stepsOf(side.scenario).flatMap((step) => [step.text, definitionOf(side, step)])),
    )
  const likeness = (old: Side, now: Side): number => {
    const sameName = old.scenario.name !== '' && old.scenario.name === now.scenario.name
    const sameFile = old.scenario.file === now.scenario.file
    return (jaccard(traits(old), traits(now)) ?? 0) + (sameName ? (sameFile ? 1 : 0.3) : 0) + (sameFile ? 0.1 : 0)
  }
  const options = waiting().flatMap((now) => [...unpaired].map((old) => ({ old, now, likeness: likeness(old, now) })))
  for (const { old, now } of sortBy(
    options.filter((option) => option.likeness >= leastLikeness),
    (option) => -option.likeness,
  )) {
    if (unpaired.has(old) && !partners.has(now)) join(old, now)
  }

  return [
    ...after.map((side) => ({ before: partners.get(side), after: side })),
    ...[...unpaired].map((side) => ({ before: side })),
  ]
}
