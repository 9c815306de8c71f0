import type { Candidate } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import { type Side, type Step, stepsOf } from '../../model/scenario.js'
import { type DefinitionOf, gherkinOf, pairScenarios } from './pair.js'

export interface Suites {
  head: readonly Side[]
  base: readonly Side[]
  pinned: readonly Side[]
}

/** A scenario that is judged with nothing to compare it to. */
export function alone(head: Side, reason?: string): Candidate {
  const none = new Set<number>()
  const reasons = reason ? [reason] : []
  return {
    id: head.scenario.id,
    change: 'unchanged',
    reasons,
    changedSteps: none,
    changedDefinitions: none,
    gherkinChanged: false,
    head,
  }
}

/** Follows each scenario from the base to the head, and says which changed directly. */
export function candidatesOf(suites: Suites, definitionOf: DefinitionOf, privateReference: boolean): Candidate[] {
  const candidates = pairScenarios(suites.base, suites.head, definitionOf).map(({ before, after }): Candidate => {
    if (before && after) return { ...alone(after), ...differences(before, after, definitionOf), base: before }
    if (after) return { ...alone(after, 'it was added'), change: 'added', gherkinChanged: true }
    return removed(before as Side, `base:${before?.scenario.id}`, 'it was deleted or tagged out', 'base')
  })
  if (suites.pinned.length === 0) return candidates

  const bySide = new Map(candidates.map((candidate) => [(candidate.head ?? candidate.base) as Side, candidate]))
  const unmatched: Candidate[] = []
  for (const { before, after } of pairScenarios(suites.pinned, [...bySide.keys()], definitionOf)) {
    const candidate = after && bySide.get(after)
    if (candidate) candidate.pinned = before
    else if (before) {
      const id = `reference:${privateReference ? before.scenario.order + 1 : before.scenario.id}`
      unmatched.push({ ...removed(before, id, '', 'pinned'), reasons: [] })
    }
  }
  return [...candidates, ...unmatched]
}

function removed(side: Side, id: string, reason: string, from: 'base' | 'pinned'): Candidate {
  return { ...alone(side, reason), id, change: 'removed', gherkinChanged: true, head: undefined, [from]: side }
}

function differences(before: Side, after: Side, definitionOf: DefinitionOf): Partial<Candidate> {
  const wording = ({ kind, text, argument }: Step) => JSON.stringify([kind, text, argument])
  const [oldSteps, newSteps] = [stepsOf(before.scenario), stepsOf(after.scenario)]
  // The same code in another file can mean something else, since its names come from there.
  const bindingOf = (side: Side, step: Step) => `${step.definition?.file} ${definitionOf(side, step)}`
  const oldBindings = new Map(oldSteps.map((step) => [wording(step), bindingOf(before, step)]))
  const oldDefinitions = new Set(oldBindings.values())
  const isSameGherkin = gherkinOf(before) === gherkinOf(after)
  const reworded = newSteps.filter((step) => !oldBindings.has(wording(step)))
  const rebound = newSteps.filter((step, index) => {
    // Where several suites run a scenario, the same words can have another definition in each one's rows.
    const was = isSameGherkin ? bindingOf(before, oldSteps[index] as Step) : oldBindings.get(wording(step))
    return was === undefined ? !oldDefinitions.has(bindingOf(after, step)) : was !== bindingOf(after, step)
  })
  const tags = ({ scenario }: Side) => JSON.stringify(unique(scenario.rows.map((row) => row.tags.join(' '))))
  const rows = after.scenario.rows.length - before.scenario.rows.length
  const gherkin = [
    !isSameGherkin && (rows < 0 ? 'it has fewer rows' : rows > 0 ? 'it has more rows' : 'its steps changed'),
    tags(before) !== tags(after) && 'its tags changed',
    before.scenario.name !== after.scenario.name && 'it was renamed',
    before.scenario.file !== after.scenario.file && `it was moved from ${before.scenario.file}`,
  ].filter((reason) => reason !== false)
  const definitions = unique(
    rebound.map(({ definition }) =>
      definition
        ? `the step definition at ${definition.file}:${definition.line} changed`
        : 'a step lost its definition',
    ),
  )
  return {
    change: gherkin.length + definitions.length > 0 ? 'changed' : 'unchanged',
    reasons: [...gherkin, ...definitions],
    changedSteps: new Set([...reworded, ...rebound].map(({ line }) => line)),
    changedDefinitions: new Set(rebound.map((step) => newSteps.indexOf(step))),
    gherkinChanged: gherkin.length > 0,
  }
}
