import { groupBy, unique } from '../../model/collections.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { whereItRuns } from '../evidence/versions.js'
import { baselineJobs } from '../jobs/baseline.js'
import { gateQuestionJobs } from '../jobs/gate-question.js'
import { scenariosPerDefinition } from '../steps/judged.js'
import { changedParts } from './obligations.js'
import { met, open, type Status, sampled } from './status.js'

/**
 * Each scenario that runs a changed helper or hook is found, and what their references catch is
 * caught at head.
 */
export function sharedCodeLosesNothing(comparison: Comparison): Status {
  const { change, evidence, selected, untraced } = comparison
  const atBase =
    change.watches.base.length > 0
      ? change.scenarios.map(({ base }) => whereItRuns(evidence, base))
      : []
  const tracing = [
    ...baselineJobs(comparison, likeliestUsers(comparison), 'Then steps'),
    ...baselineJobs(comparison, [...untraced, ...atBase], 'tracing'),
  ]
  if (tracing.length > 0) {
    // A changed helper has its minimum of evidence only through a scenario that runs it.
    const known = comparison.once(changedParts).flatMap(({ reason }) => reason ?? [])
    const unplaced = (['head', 'base'] as const).some((side) => {
      const hasLoaded = change.scenarios.some((one) => {
        const scenario = whereItRuns(evidence, one[side])
        return scenario && evidence.reach(scenario)
      })
      return change.watches[side].some(
        ({ reason, isApart }) => !known.includes(reason) && !(isApart && hasLoaded),
      )
    })
    return unplaced
      ? open(
          'not-run',
          { detail: 'it was known which scenarios run the test code that changed' },
          tracing,
        )
      : sampled('scenarios that did not run', tracing)
  }
  const affected = selected.filter(({ selection }) => selection === 'affected')
  const jobs = unique(
    [...gateQuestionJobs(comparison, affected, 'affected scenarios').values()].flat(),
  )
  if (jobs.length > 0)
    return sampled('some mutants of the scenarios that the change may affect', jobs)
  return met(
    affected.length > 0
      ? 'each fault that their references catch was tried at head'
      : 'no other scenario runs it',
  )
}

/**
 * Both sides of the first scenarios whose Then steps name a changed helper. A loosened one then
 * shows before the rest of the suite has run.
 */
function likeliestUsers({ change, evidence }: Comparison): (Scenario | undefined)[] {
  const uses = change.scenarios.flatMap((one) =>
    (one.changedHelpers ?? []).map(({ place }) => ({ one, place })),
  )
  const first = [...groupBy(uses, ({ place }) => place).values()].flatMap((some) =>
    some.slice(0, scenariosPerDefinition).map(({ one }) => one),
  )
  return unique(first).flatMap(({ head, base }) => [head, whereItRuns(evidence, base)])
}
