import type { ScenarioChange, StepsOf } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import { isKill } from '../../model/observation.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { failedStep } from '../evidence/kills.js'
import type { Comparison } from './comparison.js'

/** What a scenario made of other expected values. `none` means that it states none, or that they did not bind. */
export interface Alteration {
  steps: StepsOf
  result: 'noticed' | 'ignored' | 'none' | 'unrun'
}

/** The Then steps whose definition differs from the other side's, or all if none does, so that no other step hides them. */
export function stepsToAlter({ changedDefinitions, goneSteps }: ScenarioChange, scenario: Scenario): StepsOf {
  const differs = (line: number, index: number) =>
    scenario.tree === 'head' ? changedDefinitions.has(index) : scenario.tree !== 'pinned' && goneSteps.has(line)
  const all = stepsOf(scenario)
  const changed = all.filter(({ kind, line }, index) => kind === 'then' && differs(line, index))
  const steps = changed.length > 0 ? changed : all.filter(({ kind }) => kind === 'then')
  return { scenario, lines: unique(steps.map(({ line }) => line)) }
}

export function alterationOf(one: ScenarioChange, scenario: Scenario, { evidence, change }: Comparison): Alteration {
  const steps = stepsToAlter(one, scenario)
  const trial = evidence.trial(scenario, 'altered')
  if (!trial) return { steps, result: change.altered([steps]) ? 'unrun' : 'none' }
  if (trial.status === 'passed') return { steps, result: 'ignored' }
  // A failure anywhere else may be chance.
  const isNoticed = isKill(trial) && steps.lines.includes(failedStep(scenario, trial)?.line ?? 0)
  return { steps, result: isNoticed ? 'noticed' : 'none' }
}
