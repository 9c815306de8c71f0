import type { Observation } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { failsPlainly } from '../comparison/failures.js'
import { baseOf } from '../comparison/selection.js'
import { describeFailure } from '../evidence/outcome.js'
import { baselineJobs } from '../jobs/baseline.js'
import type { Wanted } from '../jobs/wanted.js'
import { broken, exempt, met, open, type Status, sampled } from './status.js'
import { isUnwritten, obstacleAtHead, unlessShared } from './unmeasured.js'

/** This many run before anything else, so that one build can hold the mutants of them all. */
const fewScenarios = 6

const directCount = ({ selected }: Comparison) =>
  selected.filter(({ selection }) => selection === 'direct').length

/** The scenario passes at head, in a way that can be measured. */
export function passes(one: SelectedScenario, comparison: Comparison): Status {
  const { evidence } = comparison
  const head = one.atHead as Scenario
  const { state } = evidence.baseline(head)
  if (state === 'unsettled') return unsettled(one, head, comparison)
  const failure = evidence.failure(head)
  if (failure) return failing(one, head, failure, comparison)

  const obstacle = obstacleAtHead(one, comparison)
  if (!obstacle) return met('it passed without a mutant')
  if (one.suppressed) return exempt('suppressed', { detail: one.id })
  if (state === 'flaky' || state === 'ready') return unlessShared(one, obstacle)
  // A scenario that could be measured at base and cannot be now may be hiding what it lost.
  const atBase = baseOf(one, evidence)
  return atBase && evidence.baseline(atBase).state === state
    ? unlessShared(one, obstacle)
    : obstacle
}

function unsettled(one: SelectedScenario, head: Scenario, comparison: Comparison): Status {
  const { evidence } = comparison
  const isOwn = one.gherkinChanged || !one.base
  const isDirect = one.selection === 'direct'
  const isFirst = isOwn || (isDirect && comparison.once(directCount) <= fewScenarios)
  const laterPurpose = isDirect ? 'changed scenarios' : 'tracing'
  const purpose = isFirst ? 'baseline' : laterPurpose
  const jobs =
    one.selection === 'failing'
      ? blameJobs(one, head, comparison)
      : baselineJobs(comparison, [head, one.atBase], purpose)
  if (evidence.unmutated(one.head as Scenario).length > 0)
    return open(
      'not-run',
      {
        about: one,
        detail: 'it was known whether the scenario passes, which it has failed to once',
      },
      jobs,
    )
  return isOwn
    ? open('not-run', { about: one, detail: 'the scenario ran' }, jobs)
    : sampled('scenarios that did not run', jobs)
}

/** A failure that only fast mode shows needs no run at base. */
function blameJobs(one: SelectedScenario, head: Scenario, comparison: Comparison): Wanted[] {
  const { evidence } = comparison
  const before = failsPlainly(one.head, evidence) ? baseOf(one, evidence) : undefined
  return baselineJobs(comparison, [head, before], 'baseline')
}

function failing(
  one: SelectedScenario,
  head: Scenario,
  run: Observation,
  comparison: Comparison,
): Status {
  const { evidence } = comparison
  const facts = {
    about: one,
    detail: describeFailure(head, run),
    place: { file: head.file, line: head.line },
  }
  const atBase = baseOf(one, evidence)
  if (!atBase && one.absent) return exempt('not-written-yet', facts)
  if (!atBase) return broken(one.change === 'added' ? 'new-scenario-fails' : 'does-not-pass', facts)

  const before = evidence.baseline(atBase)
  if (before.state === 'unsettled') {
    const jobs = baselineJobs(comparison, [atBase], 'baseline')
    return open(
      'not-run',
      { about: one, detail: `the scenario ran at base. It does not pass now: ${facts.detail}` },
      jobs,
    )
  }
  if (before.state === 'ready' || before.state === 'dependent')
    return broken('scenario-broken', facts)
  if (one.suppressed) return exempt('suppressed', { detail: one.id })
  if (one.selection !== 'direct' || one.absent) return exempt('never-passed', { detail: one.id })
  if (isUnwritten(before.run)) return exempt('not-written-yet', facts)
  return unlessShared(one, open('fails-on-both-sides', { about: one, detail: facts.detail }))
}
