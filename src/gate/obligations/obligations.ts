import type { AddedFunction, UnmutatedSource } from '../../model/change.js'
import { groupBy, unique } from '../../model/collections.js'
import type { Policy } from '../../model/policy.js'
import { stepsOf } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { changesSharedCode, reasonsToSelectAll } from '../comparison/selection.js'
import { judgedSteps } from '../steps/judged.js'

/** A piece of test code that changed, and the scenarios through which it can be judged. */
export interface ChangedPart {
  name: string
  scenarios: string[]
  /** For a step definition: its place at head, as `file:line`. */
  definition?: string
  /** For a helper: the reason with which it selects a scenario. */
  reason?: string
  /** For a helper that is a step definition too: its `definition`. */
  step?: string
}

/** One thing that a change must show. */
export type Obligation =
  | { kind: 'both sides load' }
  | { kind: 'suite runs source' }
  | { kind: 'passes' | 'keeps its kills' | 'checks something'; scenario: string }
  | { kind: 'checks what it states'; scenario: string; line: number }
  | { kind: 'result is read'; added: AddedFunction }
  | { kind: 'compared'; part: ChangedPart }
  | { kind: 'shared code loses nothing' }
  | { kind: 'leaves nothing behind' }
  | { kind: 'tests readable source' }
  | { kind: 'keeps its mutants'; source: UnmutatedSource }
  | { kind: 'changed source is tried'; gated: boolean }
  | { kind: 'dependencies change' | 'source is deleted'; file: string }
  | { kind: 'reaches threshold'; rule: 'min-recall' | 'min-patch-score'; least: number }
  | { kind: 'fast mode agrees' }
  | { kind: 'measures are taken'; gated: boolean }

/**
 * All that a change must show. The list grows as traces show which scenarios run the changed code.
 */
export function obligationsOf(comparison: Comparison, policy: Policy): Obligation[] {
  const { change } = comparison
  const ofFiles: Obligation[] = [
    ...change.exemptFiles.flatMap(({ file, reason }) =>
      reason === 'dependencies' ? [{ kind: 'dependencies change' as const, file }] : [],
    ),
    ...change.deletedSource.map((file) => ({ kind: 'source is deleted' as const, file })),
    ...change.unmutated.map((source) => ({ kind: 'keeps its mutants' as const, source })),
  ]
  const loading: Obligation[] =
    (change.unloadable.head ?? change.unloadable.base) ? [{ kind: 'both sides load' }] : []
  const canRun = !change.idle && change.unloadable.head === undefined
  return [...loading, ...(canRun ? obligationsToRun(comparison, policy) : []), ...ofFiles]
}

function obligationsToRun(comparison: Comparison, policy: Policy): Obligation[] {
  const { change, selected, suite } = comparison
  const when = (condition: boolean, obligation: Obligation) => (condition ? [obligation] : [])
  const parts = comparison.once(changedParts)
  const hasAdded = selected.some((one) => one.change === 'added')
  const changesSource = change.changedSource.size > 0
  const touchesSuite =
    changesSource || selected.length > 0 || changesSharedCode(change) || suite.length === 0
  const gatesScore =
    policy['min-patch-score'] !== undefined && policy.rules['min-patch-score'] === 'fail'
  const gatesRecall =
    policy.rules['kill-incomplete'] === 'fail' ||
    (policy['min-recall'] !== undefined && policy.rules['min-recall'] === 'fail')
  return [
    // A changed part or a new scenario asks the same of its own scenarios.
    ...when(touchesSuite && parts.length === 0 && !hasAdded, { kind: 'suite runs source' }),
    ...selected.flatMap(obligationsOfScenario),
    ...(policy.rules['loose-check'] === 'off' ? [] : obligationsOnChecks(comparison)),
    ...parts.map((part): Obligation => ({ kind: 'compared', part })),
    ...when(changesSharedCode(change), { kind: 'shared code loses nothing' }),
    ...when(selected.length > 0, { kind: 'leaves nothing behind' }),
    ...when(change.unparsed.length > 0, { kind: 'tests readable source' }),
    ...when(changesSource || (hasAdded && change.seekSurvivors), {
      kind: 'changed source is tried',
      gated: gatesScore || policy.rules.survivor === 'fail',
    }),
    ...(['min-recall', 'min-patch-score'] as const).flatMap((rule): Obligation[] => {
      const least = policy[rule]
      return least === undefined ? [] : [{ kind: 'reaches threshold', rule, least }]
    }),
    ...when(selected.length > 0, { kind: 'fast mode agrees' }),
    ...when(selected.length > 0, { kind: 'measures are taken', gated: gatesRecall }),
  ]
}

function obligationsOnChecks(comparison: Comparison): Obligation[] {
  const { change, selected } = comparison
  const hasAdded = selected.some((one) => one.change === 'added')
  return [
    ...comparison
      .once(judgedSteps)
      .map(({ one, line }) => ({ kind: 'checks what it states' as const, scenario: one.id, line })),
    ...(hasAdded ? change.addedFunctions : []).map((added) => ({
      kind: 'result is read' as const,
      added,
    })),
  ]
}

function obligationsOfScenario(one: SelectedScenario): Obligation[] {
  const isJudged = one.selection !== 'failing'
  const isJudgedAlone =
    one.selection === 'direct' || (one.selection === 'affected' && one.reference)
  const hasEarlierVersion = one.base ?? one.pinned
  const mayLoseKills = isJudged && hasEarlierVersion && (one.absent || one.measured)
  const kinds = [
    one.head && ('passes' as const),
    mayLoseKills && ('keeps its kills' as const),
    isJudgedAlone && one.measured && ('checks something' as const),
  ]
  return kinds.flatMap((kind) => (kind ? [{ kind, scenario: one.id }] : []))
}

/** Each part needs a minimum of evidence of its own. Ask through `Comparison.once`. */
export function changedParts({ selected, change, evidence }: Comparison): ChangedPart[] {
  const old = selected.filter(
    (one) => one.base && one.selection !== 'failing' && one.selection !== 'follower',
  )
  const ids = (some: readonly SelectedScenario[]) => unique(some.map(({ id }) => id))
  const uses = old.flatMap((one) =>
    (one.head ? stepsOf(one.head) : []).flatMap(({ definition }, index) =>
      definition && one.changedDefinitions.has(index)
        ? [{ one, definition: `${definition.file}:${definition.line}` }]
        : [],
    ),
  )
  const definitions = [...groupBy(uses, ({ definition }) => definition)].map(
    ([definition, some]) => ({
      name: `the step definition at ${definition}`,
      definition,
      scenarios: ids(some.map(({ one }) => one)),
    }),
  )
  const gherkin = old
    .filter((one) => one.gherkinChanged)
    .map(({ id }) => ({ name: `the scenario ${id}`, scenarios: [id] }))
  const watches = groupBy([...change.watches.head, ...change.watches.base], ({ reason }) => reason)
  const helpers = [...watches].map(([reason, [watch]]) => ({
    name: `a changed helper (${reason})`,
    reason,
    step: watch?.step,
    scenarios: ids(old.filter(({ reasons }) => reasons.includes(reason))),
  }))
  const [forAll] = reasonsToSelectAll(change, evidence)
  const whole = forAll ? [{ name: `the suite, since ${forAll}`, scenarios: ids(old) }] : []
  return [...definitions, ...gherkin, ...helpers, ...whole].filter(
    ({ scenarios }) => scenarios.length > 0,
  )
}
