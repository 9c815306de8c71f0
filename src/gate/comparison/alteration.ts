import type { ScenarioChange } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import type { Wanted } from '../jobs/wanted.js'
import { tryUntilNoticed } from '../steps/stated.js'
import { isNoticed, Trials } from '../steps/trials.js'
import type { Comparison } from './comparison.js'

/**
 * What a scenario made of other expected values. `none` means that it states none, or that they did
 * not bind.
 */
export interface Alteration {
  result: 'noticed' | 'ignored' | 'none' | 'unrun'
  jobs: readonly Wanted[]
}

/**
 * The Then steps whose definition differs from the other side's, or all if none does, so that no
 * other step hides them.
 */
function linesToAlter(
  { changedDefinitions, goneSteps }: ScenarioChange,
  scenario: Scenario,
): number[] {
  const differs = (line: number, index: number) =>
    scenario.tree === 'head'
      ? changedDefinitions.has(index)
      : scenario.tree !== 'pinned' && goneSteps.has(line)
  const all = stepsOf(scenario)
  const changed = all.filter(({ kind, line }, index) => kind === 'then' && differs(line, index))
  const steps = changed.length > 0 ? changed : all.filter(({ kind }) => kind === 'then')
  return unique(steps.map(({ line }) => line))
}

export function alterationOf(
  one: ScenarioChange,
  scenario: Scenario,
  { evidence, change }: Comparison,
): Alteration {
  const trials = new Trials(scenario, evidence)
  // The values of a private reference stay where they are, so shards could not tell what was tried.
  const lines =
    change.privateReference && scenario.tree === 'pinned' ? [] : linesToAlter(one, scenario)
  const tried = lines.flatMap((line) =>
    tryUntilNoticed(trials, line, change.thenStep(scenario, line)),
  )
  if (tried.some(({ reaction }) => isNoticed(reaction))) return { result: 'noticed', jobs: [] }
  if (trials.isWaiting) return { result: 'unrun', jobs: trials.jobs }
  return { result: tried.length > 0 ? 'ignored' : 'none', jobs: trials.jobs }
}
