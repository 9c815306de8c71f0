import { sortBy, sum } from '../model/collections.js'
import type { Report, ScenarioReport } from '../model/report.js'
import { counted } from '../model/wording.js'

/** A share as a percentage with one decimal. Only all is 100, and only none is 0. */
export function points(share: number): number {
  const isBetween = share > 0 && share < 1
  const perMille = isBetween ? Math.min(999, Math.max(1, Math.round(share * 1000))) : share * 1000
  return perMille / 10
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : value < 0 ? '−' : ''}${Math.abs(value).toLocaleString('en-US')}`
}

export function percent(share: number | null): string {
  return share === null ? '–' : `${points(share)}%`
}

export interface Delta {
  measure: string
  base: string
  head: string
  change: string
}

function delta(
  measure: string,
  base: number | null,
  head: number | null,
  unit: string,
  aside = '',
): Delta[] {
  if (base === null && head === null) return []
  const show = (value: number | null) =>
    value === null ? '–' : value.toLocaleString('en-US') + unit
  const by = base === null || head === null ? null : Math.round((head - base) * 10) / 10
  const change = by === null ? '–' : signed(by)
  return [{ measure, base: show(base), head: show(head), change: change + aside }]
}

/** A deleted scenario has no recall, so its kills do not belong beside that figure. */
function lostByRemoved({ scenarios }: Report): number {
  return sum(scenarios.map(({ change, lost }) => (change === 'removed' ? lost.length : 0)))
}

/** The measures that were taken on either side. */
export function deltas(report: Report): Delta[] {
  const { summary } = report
  if (summary.compared === 0) return []
  const { base, head, scored, gained } = summary
  const lost = summary.lost - lostByRemoved(report)
  // The few mutants that follow a loose check can show a loss, but not that there is none.
  const isLoose = report.findings.some(
    ({ rule, level }) => rule === 'loose-check' && level === 'fail',
  )
  if (isLoose && summary.sample && lost === 0) return []
  const recall = (side: typeof base) => (side.recall === null ? null : points(side.recall))
  return [
    ...delta('Kill-complete', base.killComplete, head.killComplete, ` of ${scored}`),
    ...delta('Mutant recall', recall(base), recall(head), '%', ` (${lost} lost, ${gained} gained)`),
    ...delta('Caught by an assertion', base.assertionKills, head.assertionKills, ''),
  ]
}

export function comparedPhrase({ summary }: Report): string {
  return `Compared ${summary.compared} of ${counted(summary.comparable, 'scenario')}`
}

function derivedFigures({ summary: { derived } }: Report): string[] {
  if (!derived) return []
  const { added, measured, killComplete, recall } = derived
  if (measured === 0)
    return [`Recall was not measured for the ${counted(added, 'added scenario')}.`]
  const scope =
    measured < added
      ? `${measured} of ${counted(added, 'added scenario')}`
      : counted(added, 'added scenario')
  return [
    `Measured ${scope}: ${killComplete} kill-complete (derived), ` +
      `mutant recall ${percent(recall)} (derived).`,
  ]
}

/** The figures that have no base, each as a sentence. */
export function headFigures(report: Report): string[] {
  const { patch, newlyCaught } = report.summary
  const removed = lostByRemoved(report)
  const reached = counted(patch.reached, 'mutant')
  const patchScore = `${patch.killed} of ${reached} on changed lines killed`
  return [
    ...(removed === 0 ? [] : [`Deleted scenarios had ${counted(removed, 'kill')}.`]),
    ...(patch.score === null ? [] : [`Patch score: ${patchScore} (${percent(patch.score)}).`]),
    ...derivedFigures(report),
    ...(newlyCaught === 0
      ? []
      : [`Added scenarios catch ${counted(newlyCaught, 'fault')} that no other does.`]),
  ]
}

/** Why a scenario has no kills to show, or null if it has. */
export function whyUnmeasured({ unmeasured, outcome, change }: ScenarioReport): string | null {
  if (unmeasured !== null) return unmeasured
  if (change === 'removed') return 'it was removed'
  return outcome === 'pass' ? null : `it does not pass (${outcome ?? 'not run'})`
}

/** It has run against faults, and no assertion of its own caught one. */
export function isWeak(scenario: ScenarioReport): boolean {
  const { killedByAssertion, score, untried } = scenario
  return (
    whyUnmeasured(scenario) === null &&
    score !== null &&
    untried === 0 &&
    killedByAssertion.length === 0
  )
}

export function weakestFirst(scenarios: readonly ScenarioReport[]): ScenarioReport[] {
  return sortBy(scenarios, ({ score }) => score ?? 2)
}
