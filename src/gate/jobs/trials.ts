import type { Files } from '../../model/file.js'
import type { Trial } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import { type Wanted, wanted } from './wanted.js'

export function trialJobs(scenario: Scenario, trial: Trial, files: Files | undefined): Wanted[] {
  return wanted('confirming', [
    { tree: scenario.tree, scenarios: [scenario], mutant: null, way: 'plain', trial, files },
  ])
}
