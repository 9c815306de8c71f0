import type { ThenStep } from '../model/answers.js'
import {
  type Change,
  noChange,
  type ScenarioChange,
  unknownStep,
  versionsOf,
} from '../model/change.js'
import type { Observation } from '../model/observation.js'
import { type Scenario, thenLinesOf } from '../model/scenario.js'

/** A value with its sets as lists. */
type Listed<Value> = {
  [Key in keyof Value]: Value[Key] extends ReadonlySet<infer Item> ? Item[] : Value[Key]
}

/** What the judge reads of a change, as JSON. */
export interface PackedChange
  extends Listed<Omit<Change, 'scenarios' | 'hasCheck' | 'thenStep' | 'touched'>> {
  scenarios: Listed<ScenarioChange>[]
  /** The scenarios whose Then steps hold no check. */
  unchecked: string[]
  thenSteps: Record<string, ThenStep>
}

const keyOf = ({ tree, id }: Scenario) => `${tree} ${id}`

/**
 * Shards travel as artifacts, which must not show a private reference's text. The judge needs only
 * its outline.
 */
function outlineOf({ tree, order, rows }: Scenario): Scenario {
  const blank = { keyword: '', text: '', line: 0, argument: '', values: [], definition: null }
  const outlined = rows.map(({ steps }) => ({
    line: 0,
    tags: [],
    steps: steps.map(({ kind }) => ({ ...blank, kind })),
  }))
  return { tree, id: String(order), file: '', line: 0, name: '', order, rows: outlined }
}

export function packChange(change: Change): PackedChange {
  const { scenarios, watches, hasCheck, thenStep, touched: _, ...rest } = change
  const shown = (scenario: Scenario) =>
    change.privateReference && scenario.tree === 'pinned' ? outlineOf(scenario) : scenario
  const versions = scenarios.flatMap(versionsOf)
  const thenSteps = versions
    .filter((scenario) => shown(scenario) === scenario)
    .flatMap((scenario) =>
      thenLinesOf(scenario).map((line) => [`${keyOf(scenario)} ${line}`, thenStep(scenario, line)]),
    )
  const reasons = (side: keyof typeof watches) =>
    watches[side].map(({ reason, step }) => ({ reason, step }))
  return {
    ...rest,
    watches: { base: reasons('base'), head: reasons('head') },
    patch: [...change.patch],
    changedSource: [...change.changedSource],
    suppressed: [...change.suppressed],
    unchecked: versions
      .filter((scenario) => !hasCheck(scenario))
      .map((scenario) => keyOf(shown(scenario))),
    thenSteps: Object.fromEntries(thenSteps),
    scenarios: scenarios.map((one) => ({
      ...one,
      pinned: one.pinned && shown(one.pinned),
      changedSteps: [...one.changedSteps],
      changedDefinitions: [...one.changedDefinitions],
      goneSteps: [...one.goneSteps],
    })),
  }
}

export function packLog(
  log: readonly Observation[],
  { privateReference, scenarios }: Change,
): readonly Observation[] {
  if (!privateReference) return log
  const ids = new Map(
    scenarios.flatMap(({ pinned }) => (pinned ? [[keyOf(pinned), outlineOf(pinned).id]] : [])),
  )
  return log.map((one) =>
    one.tree === 'pinned'
      ? {
          ...one,
          scenario: ids.get(`pinned ${one.scenario}`) ?? '',
          failure: one.failure && { ...one.failure, message: '' },
        }
      : one,
  )
}

export function unpackChange(packed: PackedChange): Change {
  const unchecked = new Set(packed.unchecked)
  return {
    ...noChange([]),
    ...packed,
    patch: new Set(packed.patch),
    changedSource: new Set(packed.changedSource),
    suppressed: new Set(packed.suppressed),
    thenStep: (scenario, line) => packed.thenSteps[`${keyOf(scenario)} ${line}`] ?? unknownStep,
    hasCheck: (scenario) => !unchecked.has(keyOf(scenario)),
    scenarios: packed.scenarios.map((one) => ({
      ...one,
      changedSteps: new Set(one.changedSteps),
      changedDefinitions: new Set(one.changedDefinitions),
      goneSteps: new Set(one.goneSteps),
    })),
  }
}
