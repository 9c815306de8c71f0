import type { Files } from '../../model/file.js'
import type { Trial } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Alteration } from '../comparison/alteration.js'
import type { Comparison } from '../comparison/comparison.js'
import { type Wanted, wanted } from './wanted.js'

export function trialJobs(scenario: Scenario, trial: Trial, files: Files | undefined): Wanted[] {
  return wanted('confirming', [
    { tree: scenario.tree, scenarios: [scenario], mutant: null, way: 'plain', trial, files },
  ])
}

export function alterationJobs({ change }: Comparison, { steps, result }: Alteration): Wanted[] {
  return result === 'unrun' ? trialJobs(steps.scenario, 'altered', change.altered([steps])) : []
}
