import type { Observation } from '../../model/observation.js'
import { stepsOf } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { describeFailure, whyUnmeasured } from '../evidence/outcome.js'
import { exempt, open, type Status } from './status.js'

/**
 * It was left out on purpose, or has steps that nobody has written. No sandbox is to blame for
 * that.
 */
export function isUnwritten({ status }: Observation): boolean {
  return status === 'skipped' || status === 'pending' || status === 'unbound'
}

/** Why the head's scenario gives no verdict on any mutant, with the remedy. */
function whyNoVerdict(
  { atHead, measured, tally }: SelectedScenario,
  { evidence }: Comparison,
): string | null {
  const why = atHead && whyUnmeasured(evidence, atHead)
  if (why && (!measured || tally.killed.length + tally.survived.length === 0)) return why
  const hasVerdict =
    tally.killed.length > 0 ||
    tally.survived.some((id) => measured && evidence.runs(measured, id).length)
  if (hasVerdict || tally.untried.length > 0 || tally.dropped.length === 0) return null
  return (
    'none of its mutants got a verdict; ' +
    'replay one to see whether the suite builds and loads with it'
  )
}

/**
 * For a scenario whose runs at head are settled: what keeps it from being measured there, unless it
 * simply fails.
 */
export function obstacleAtHead(one: SelectedScenario, comparison: Comparison): Status | undefined {
  const { evidence } = comparison
  // One that cannot be traced borrows the pool of its reference.
  const mayBorrow =
    one.measured &&
    one.atBase &&
    (evidence.reach(one.atBase) || evidence.baseline(one.atBase).state === 'unsettled')
  const why = mayBorrow && one.tally.dropped.length === 0 ? null : whyNoVerdict(one, comparison)
  return why ? open('unmeasured', { about: one, detail: why }) : undefined
}

/** For a scenario whose runs at base are settled: what keeps it from being a reference. */
export function obstacleAtBase(
  one: SelectedScenario,
  { evidence, change }: Comparison,
): Status | undefined {
  const { atBase } = one
  if (!atBase) return exempt('never-passed', { detail: one.id })
  const baseline = evidence.baseline(atBase)
  if (!('run' in baseline)) return undefined
  const { state, run } = baseline
  const facts = {
    about: one,
    detail: whyUnmeasured(evidence, atBase) ?? describeFailure(atBase, run),
  }
  if (state === 'harness' || state === 'dependent') return open('unmeasured-at-base', facts)
  if (isUnwritten(run)) return exempt('never-passed', { detail: one.id })

  if (state === 'failing') {
    const failsNow = one.atHead && !one.measured && !one.absent
    if (failsNow || run.status === 'timeout') return open('fails-on-both-sides', facts)
    const lostCheck =
      !one.measured ||
      stepsOf(atBase).some(({ kind, line }) => kind === 'then' && one.goneSteps.has(line))
    if (lostCheck && change.exemptFiles.some(({ reason }) => reason === 'dependencies'))
      return open('base-needs-its-dependencies', facts)
  }
  // Mending or deleting a scenario that could not be relied on is honest work.
  return one.selection === 'direct'
    ? exempt('broken-at-base', facts)
    : exempt('never-passed', { detail: one.id })
}

/**
 * A pull request answers for what it changes. Where that is a step or a helper and not the scenario
 * itself, the obligation to compare that part decides, through the scenarios that can be measured.
 */
export function unlessShared(one: SelectedScenario, obstacle: Status): Status {
  const isOwn = one.gherkinChanged || !one.base
  if (obstacle.state !== 'open' || isOwn) return obstacle
  return exempt('judged-by-others', { about: one, detail: obstacle.detail })
}
