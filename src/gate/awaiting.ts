import type { SelectedScenario } from './comparison.js'
import type { Evidence } from './evidence/evidence.js'
import { killOf } from './evidence/kills.js'
import { whereItRuns } from './selection.js'

/** Whether it is known of any kill of the reference that the head keeps or loses it. */
export function isCompared({ recall }: SelectedScenario): boolean {
  return recall !== undefined && recall.kept.length + recall.lost.length > 0
}

/** Whether the scenario has a base that has yet to show that it passes. */
export function awaitsBase({ reference, base }: SelectedScenario, evidence: Evidence): boolean {
  const scenario = reference ? undefined : whereItRuns(evidence, base)
  return scenario !== undefined && evidence.baseline(scenario).state === 'unsettled'
}

/** Kills of the reference that the head has not tried. */
export function owedKills({ reference, tally }: SelectedScenario, evidence: Evidence): string[] {
  return reference ? tally.untried.filter((id) => evidence.verdict(reference, id) === 'killed') : []
}

/** Whether work on the scenario is left, and that which was done says nothing yet of its change. */
export function awaitsEvidence(one: SelectedScenario, evidence: Evidence): boolean {
  const { measured, reference, recall, tally } = one
  if (awaitsBase(one, evidence) || (!one.tried && tally.untried.length > 0)) return true
  if (!reference || !recall || recall.open === 0 || recall.lost.length > 0) return false
  if (!measured) return true

  const survivesBoth = (id: string) =>
    evidence.runs(measured, id).length > 0 && evidence.verdict(reference, id) === 'survived'
  if (tally.survived.some(survivesBoth)) return false
  const kills = tally.killed.filter((id) => evidence.verdict(reference, id) !== 'unreached')
  // A crash before the first changed step is the same on both sides. It will do only where nothing better is at hand.
  const firstChange = one.changedSteps.size > 0 ? Math.min(...one.changedSteps) : 0
  if (kills.some((id) => (killOf(evidence, measured, id)?.step?.line ?? firstChange) >= firstChange)) return false
  return kills.length === 0 || owedKills(one, evidence).length > 0
}
