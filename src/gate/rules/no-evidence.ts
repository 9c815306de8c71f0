import { awaitsEvidence } from '../awaiting.js'
import type { Comparison, SelectedScenario } from '../comparison.js'
import { isUnreliable, raiseLimit, whyUnmeasured } from '../evidence/outcome.js'
import { changesSharedCode, whereItRuns } from '../selection.js'
import { type Draft, draft } from './draft.js'
import { whyNoVerdict } from './unmeasured.js'

/** The first reason why the run as a whole says nothing of the change, if there is one. */
export function noEvidenceFindings(comparison: Comparison, sample: boolean): Draft[] {
  const found = ofSuite(comparison) ?? ofAffected(comparison, sample)
  return found ? [found] : []
}

function ofSuite({ selected, suite, evidence }: Comparison): Draft | undefined {
  if (suite.length === 0 && selected.length === 0) {
    const message = 'The runner selects no scenario. Check runner-args, and the tags and paths in its configuration.'
    return draft('inconclusive', 'empty', message)
  }
  const reaches = suite.flatMap((scenario) => evidence.reach(scenario) ?? [])
  const { points } = evidence.catalogueOf('head')
  if (reaches.length > 0) {
    if (reaches.some((reach) => [...reach.points].some((point) => points.has(point)))) return undefined
    const message =
      "No scenario runs any source. If source is compiled before it is tested, set build. If the steps load an installed copy, make them load the repository's. Otherwise check the source globs."
    return draft('inconclusive', 'unreached', message)
  }
  const passing = suite.find((scenario) => evidence.isReady(scenario))
  const why = passing && !selected.some(({ tried }) => tried) && whyUnmeasured(evidence, passing)
  return why
    ? draft('inconclusive', 'untraceable', `No scenario could be traced. Of ${passing.id}: ${why}.`)
    : undefined
}

/** A changed helper or hook is judged through the scenarios that it selects, and one of them is the least that will do. */
function ofAffected({ selected, evidence, change, untraced }: Comparison, sample: boolean): Draft | undefined {
  const affected = selected.filter((one) => !one.direct && !one.onlyFails && one.head)
  if (affected.some((one) => one.reference && one.tried && !(sample && awaitsEvidence(one, evidence)))) return undefined
  if (
    sample &&
    changesSharedCode(change) &&
    (untraced.length > 0 || affected.some((one) => awaitsEvidence(one, evidence)))
  ) {
    const message = `A limit ended the work before any scenario that the change may affect had tried a mutant on both sides: ${raiseLimit}.`
    return draft('inconclusive', 'budget', message)
  }
  if (selected.some((one) => one.direct)) return undefined

  // Scenarios that pass only since this change have nothing to lose, and show that it works.
  const isMended = affected.some(({ tried }) => tried)
  const obstacleOf = (one: SelectedScenario): { id: string; why: string; mild: boolean }[] => {
    const why = whyNoVerdict(one, evidence)
    if (why) return [{ id: one.id, why, mild: isMended }]
    const base = one.reference ? undefined : whereItRuns(evidence, one.base)
    const atBase = base && whyUnmeasured(evidence, base)
    return atBase ? [{ id: one.id, why: `at base, ${atBase}`, mild: isUnreliable(evidence, base) }] : []
  }
  const obstacles = affected.flatMap(obstacleOf)
  const worst = obstacles.find(({ mild }) => !mild) ?? obstacles[0]
  if (!worst) return undefined
  const message = `None of the affected scenarios could be compared. Of ${worst.id}: ${worst.why}.`
  return draft('inconclusive', 'unmeasured', message, { mild: worst.mild })
}
