import { sum } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import type { MutantReport, ScenarioReport, Summary } from '../../model/report.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { baseOf } from '../comparison/selection.js'
import {
  isKillComplete,
  type Recall,
  recallOf,
  recallShare,
  referenceKills,
  tally,
} from '../evidence/kills.js'
import { outcomeOf, whyUnmeasured } from '../evidence/outcome.js'
import { visibleSurvivors } from '../steps/visible.js'
import { derivedOf } from './derived.js'
import { likeness } from './likeness.js'

const share = (part: number, whole: number) => (whole === 0 ? null : part / whole)

export function scenarioReport(one: SelectedScenario, comparison: Comparison): ScenarioReport {
  const { evidence } = comparison
  const { atHead: head, reference, measured, recall, tally: kills } = one
  const base = baseOf(one, evidence)
  const shown = head ?? one.base
  const fails = evidence.failure(head) !== undefined
  const hadKills =
    fails && reference !== undefined && referenceKills(evidence, reference).length > 0
  const scored = (of: Recall | undefined) => ({
    recall: of ? recallShare(of) : null,
    killComplete: of ? isKillComplete(of) : null,
  })

  // Each side is scored against the other, unless a reference is pinned.
  const gains = reference && measured && recallOf(evidence, measured, reference, reference.tree)
  const againstPinned =
    reference && evidence.isReady(base) && recallOf(evidence, reference, base, base.tree)
  const baseRecall = reference === base ? gains : againstPinned || undefined
  const atBase = evidence.isReady(base) && one.selection !== 'failing' ? base : undefined
  // One side's lead in the work, or a fault that only its source has, would read as a difference
  // between the tests.
  const assertionKills = (scenario: Scenario | undefined, other: Scenario | undefined) => {
    const isTried = (id: string) =>
      !other ||
      (evidence.catalogueOf(other.tree).byId.has(id) && evidence.verdict(other, id) !== 'untried')
    return scenario ? tally(evidence, scenario).killedByAssertion.filter(isTried).length : null
  }

  const substitutions = [head, base]
    .flatMap((scenario) => (scenario ? [...evidence.substituted(scenario).values()] : []))
    .flat().length

  return {
    id: one.id,
    name: shown?.name ?? 'A scenario of the reference',
    location: head ? { file: head.file, line: head.line } : null,
    change: one.change,
    reasons: one.reasons,
    steps: (shown?.rows[0]?.steps ?? []).map(({ keyword, text, line, definition }) => ({
      keyword,
      text,
      line,
      definition: head ? definition : null,
      changed: one.changedSteps.has(line),
    })),
    ...removedSteps(one),
    outcome: outcomeOf(evidence, head),
    ...(fails
      ? { recall: hadKills ? 0 : null, killComplete: hadKills ? false : null }
      : scored(recall)),
    assertionKills: assertionKills(measured, atBase),
    base: base
      ? {
          outcome: outcomeOf(evidence, base),
          ...scored(baseRecall),
          assertionKills: assertionKills(atBase, measured),
        }
      : null,
    ...likeness(evidence, reference, measured),
    score: share(kills.killed.length, kills.killed.length + kills.survived.length),
    unmeasured: head ? whyUnmeasured(evidence, head) : null,
    killed: kills.killed,
    killedByAssertion: kills.killedByAssertion,
    survived: kills.survived,
    dropped: kills.dropped,
    untried: one.selection === 'follower' ? 0 : kills.untried.length,
    lost: recall?.lost ?? [],
    gained: gains?.lost ?? [],
    ...derivedOf(one, comparison),
    ...(substitutions > 0 && { substitutions }),
  }
}

function removedSteps({ head, base }: SelectedScenario): Pick<ScenarioReport, 'removedSteps'> {
  const kept = new Set(head && stepsOf(head).map(({ text }) => text))
  const isKept = (line: number) =>
    base && stepsOf(base).some((step) => step.line === line && kept.has(step.text))
  const gone = head ? (base?.rows[0]?.steps ?? []).filter(({ line }) => !isKept(line)) : []
  return gone.length > 0
    ? { removedSteps: gone.map(({ keyword, text }) => `${keyword} ${text}`) }
    : {}
}

export function statusOfMutant(id: string, comparison: Comparison): MutantReport['status'] {
  const { evidence } = comparison
  const verdicts = new Set(
    comparison.reaching(id).map((scenario) => evidence.verdict(scenario, id)),
  )
  const known = (['killed', 'untried', 'survived', 'dropped'] as const).find((verdict) =>
    verdicts.has(verdict),
  )
  return known ?? (comparison.untraced.length > 0 ? 'untried' : 'unreached')
}

export function mutantReport(mutant: Mutant, status: MutantReport['status']): MutantReport {
  const { id, name, file, line, column, endLine, endColumn, operator, original, replacement } =
    mutant
  return {
    id,
    name,
    file,
    line,
    column,
    endLine,
    endColumn,
    operator,
    original,
    replacement,
    status,
  }
}

export function scoreOf(mutants: readonly Pick<MutantReport, 'status'>[]): Summary['score'] {
  const killed = mutants.filter(({ status }) => status === 'killed').length
  const reached = killed + mutants.filter(({ status }) => status === 'survived').length
  return { killed, reached, score: share(killed, reached) }
}

export function patchScore(comparison: Comparison): Summary['patch'] {
  const { patch, suppressed } = comparison.change
  return scoreOf(
    [...patch].flatMap((id) =>
      suppressed.has(id) ? [] : [{ status: statusOfMutant(id, comparison) }],
    ),
  )
}

/**
 * Mutants that ought to be killed by someone: on changed lines, in functions that an added scenario
 * calls, or visible to one.
 */
export function expectedKills(comparison: Comparison): Set<string> {
  const { change, evidence, selected } = comparison
  if (!change.seekSurvivors) return new Set()
  const { points } = evidence.catalogueOf('head')
  const called = selected.flatMap((one) => {
    const calls =
      one.change === 'added' && one.measured ? evidence.reach(one.measured)?.calls : undefined
    return [...(calls ?? [])].flatMap(
      (point) => points.get(point)?.routine.mutants.map(({ id }) => id) ?? [],
    )
  })
  const visible = [...comparison.once(visibleSurvivors).values()].flatMap(({ seen }) => [
    ...seen.keys(),
  ])
  return new Set(
    [...change.patch, ...called, ...visible].filter((id) => !change.suppressed.has(id)),
  )
}

/**
 * Over the selected scenarios alone. Others try only a few of these mutants, and would leave the
 * survivors open.
 */
export function scoreOfScenarios(scenarios: readonly ScenarioReport[]): Summary['score'] {
  const killed = new Set(scenarios.flatMap((one) => one.killed)).size
  const reached = new Set(scenarios.flatMap((one) => [...one.killed, ...one.survived])).size
  return { killed, reached, score: share(killed, reached) }
}

type Deltas = Pick<
  Summary,
  | 'selected'
  | 'passing'
  | 'compared'
  | 'comparable'
  | 'scored'
  | 'base'
  | 'head'
  | 'lost'
  | 'gained'
  | 'pairs'
>

export function totalsOf(comparison: Comparison): Deltas {
  return deltasOf(comparison.selected.map((one) => scenarioReport(one, comparison)))
}

/** Means are over scenarios, and over those only that were measured on both sides. */
export function deltasOf(scenarios: readonly ScenarioReport[]): Deltas {
  const comparable = scenarios.filter(({ base, location }) => base && location)
  const triedItsPool = ({ killed, survived, untried }: ScenarioReport) =>
    killed.length + survived.length > 0 && untried === 0
  const compared = comparable.filter(
    (one) => one.base?.outcome === 'pass' && (one.recall !== null || triedItsPool(one)),
  )
  const scored = compared.filter(
    (one) => one.killComplete !== null && one.base?.killComplete !== null,
  )
  const totals = (
    sideOf: (one: ScenarioReport) => NonNullable<ScenarioReport['base']>,
  ): Summary['base'] => {
    const recalls = compared.flatMap((one) => sideOf(one).recall ?? [])
    return {
      killComplete:
        scored.length > 0 ? scored.filter((one) => sideOf(one).killComplete).length : null,
      recall: share(sum(recalls), recalls.length),
      assertionKills:
        compared.length > 0 ? sum(compared.map((one) => sideOf(one).assertionKills ?? 0)) : null,
    }
  }
  const count = (of: (one: ScenarioReport) => number) => sum(scenarios.map(of))
  const tried = count((one) => one.killed.length + one.survived.length + one.dropped.length)
  return {
    selected: scenarios.length,
    passing: scenarios.filter(({ outcome }) => outcome === 'pass').length,
    compared: compared.length,
    comparable: comparable.length,
    scored: scored.length,
    base: totals((one) => one.base as NonNullable<ScenarioReport['base']>),
    head: totals((one) => one),
    lost: count((one) => one.lost.length),
    gained: count((one) => one.gained.length),
    pairs: {
      planned: tried + count((one) => one.untried),
      tried,
      dropped: count((one) => one.dropped.length),
    },
  }
}
