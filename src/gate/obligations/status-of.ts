import type { Policy } from '../../model/policy.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { afterFailure } from './after-failure.js'
import { checksSomething } from './checks-something.js'
import { checksWhatItStates } from './checks-what-it-states.js'
import { isCompared } from './compared.js'
import { fastModeAgrees, measuresAreTaken } from './extra-runs.js'
import { keepsItsKills } from './keeps-kills.js'
import { leavesNothingBehind } from './leaves-nothing.js'
import { type Obligation, obligationsOf } from './obligations.js'
import { passes } from './passes.js'
import { resultIsRead } from './result-is-read.js'
import { whereCodeIsSame } from './same-code.js'
import { sharedCodeLosesNothing } from './shared-code.js'
import { changedSourceIsTried, reachesThreshold } from './source.js'
import { type Assessed, exempt, type Status } from './status.js'
import { bothSidesLoad, suiteRunsSource } from './suite.js'
import { keepsItsMutants, testsReadableSource } from './unreadable.js'

function selectedById({ selected }: Comparison): Map<string, SelectedScenario> {
  return new Map(selected.map((one) => [one.id, one]))
}

/** The one place that decides what the log shows. The planner and the judge both go by it. */
export function statusOf(obligation: Obligation, comparison: Comparison): Status {
  const scenario = (id: string) => comparison.once(selectedById).get(id) as SelectedScenario
  switch (obligation.kind) {
    case 'both sides load':
      return bothSidesLoad(comparison)
    case 'suite runs source':
      return suiteRunsSource(comparison)
    case 'passes':
      return passes(scenario(obligation.scenario), comparison)
    case 'keeps its kills':
      return keepsItsKills(scenario(obligation.scenario), comparison)
    case 'checks something':
      return checksSomething(scenario(obligation.scenario), comparison)
    case 'checks what it states':
      return checksWhatItStates(obligation.scenario, obligation.line, comparison)
    case 'result is read':
      return resultIsRead(obligation.added, comparison)
    case 'compared':
      return isCompared(obligation.part, obligation.part.scenarios.map(scenario), comparison)
    case 'shared code loses nothing':
      return sharedCodeLosesNothing(comparison)
    case 'leaves nothing behind':
      return leavesNothingBehind(comparison)
    case 'tests readable source':
      return testsReadableSource(comparison)
    case 'keeps its mutants':
      return keepsItsMutants(obligation.source)
    case 'changed source is tried':
      return changedSourceIsTried(obligation.gated, comparison)
    case 'dependencies change':
      return exempt('dependencies', { detail: obligation.file })
    case 'source is deleted':
      return exempt('deleted-source', { detail: obligation.file })
    case 'reaches threshold':
      return reachesThreshold(obligation.rule, obligation.least, comparison)
    case 'fast mode agrees':
      return fastModeAgrees(comparison)
    case 'measures are taken':
      return measuresAreTaken(obligation.gated, comparison)
  }
}

export function assess(comparison: Comparison, policy: Policy): Assessed[] {
  const assessed = obligationsOf(comparison, policy).map((obligation) => ({
    obligation,
    status: statusOf(obligation, comparison),
  }))
  return afterFailure(whereCodeIsSame(assessed, comparison), comparison, policy)
}

/** An obligation as a clause. */
export function describeObligation(obligation: Obligation): string {
  if (obligation.kind === 'checks what it states')
    return `the step on line ${obligation.line} of ${obligation.scenario} ${obligation.kind}`
  if (obligation.kind === 'result is read')
    return (
      'a step reads the result of the function at ' +
      `${obligation.added.file}:${obligation.added.line}`
    )
  if ('scenario' in obligation) return `${obligation.scenario} ${obligation.kind}`
  if ('file' in obligation) return `${obligation.kind}: ${obligation.file}`
  if (obligation.kind === 'compared') return `there is evidence for ${obligation.part.name}`
  if (obligation.kind === 'keeps its mutants') return `${obligation.source.file} keeps its mutants`
  if (obligation.kind === 'reaches threshold') return `${obligation.rule} is reached`
  const subjects: Partial<Record<Obligation['kind'], string>> = {
    'suite runs source': 'the ',
    'leaves nothing behind': 'each changed scenario ',
    'tests readable source': 'each changed scenario ',
  }
  return (subjects[obligation.kind] ?? '') + obligation.kind
}
