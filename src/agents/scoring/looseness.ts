import type { Evidence } from '../../gate/evidence/evidence.js'
import { loosenessOf } from '../../gate/steps/looseness.js'
import { Trials } from '../../gate/steps/trials.js'
import type { ThenStep } from '../../model/answers.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'

/**
 * Holds a prediction's Then steps to the rule `loose-check`. There is no answer until the jobs have
 * run.
 */
export function tryLooseness(
  scenario: Scenario,
  thenSteps: ReadonlyMap<number, ThenStep>,
  evidence: Evidence,
): { isSound: boolean | null; jobs: Job[] } {
  const trials = new Trials(scenario, evidence)
  const kinds: string[] = []
  for (const [line, step] of thenSteps)
    if (!trials.isWaiting) kinds.push(loosenessOf(trials, line, step).kind)
  if (trials.isWaiting) return { isSound: null, jobs: trials.jobs }
  return { isSound: kinds.includes('loose') ? false : kinds.includes('sound') || null, jobs: [] }
}
