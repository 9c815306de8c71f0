import { groupBy } from '../../model/collections.js'
import { isKill } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import { type Comparison, type SelectedScenario, triedAll } from '../comparison/comparison.js'
import { excuseFor } from '../comparison/excuses.js'
import {
  allLosses,
  confirmationsWhenRandom,
  isConfirmed,
  type Loss,
  lossesOf,
  lostKills,
} from '../comparison/losses.js'
import { killOf } from '../evidence/kills.js'
import { describeFailure } from '../evidence/outcome.js'
import { varies } from '../evidence/runs.js'
import { baselineJobs } from '../jobs/baseline.js'
import { catcherJobs, confirmJobs, repeatLossJobs } from '../jobs/confirm.js'
import { gateQuestionJobs } from '../jobs/gate-question.js'
import { repeatJobs } from '../jobs/jobs.js'
import { catchUpJobs } from '../jobs/pairs.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import { onlyRewritesChecks } from './same-checks.js'
import { shortWaitJobs } from './short-waits.js'
import {
  broken,
  exempt,
  met,
  open,
  type Remark,
  type Status,
  sampled,
  withRemarks,
} from './status.js'
import { obstacleAtBase, unlessShared } from './unmeasured.js'

/** The best loss of each of this many scenarios is confirmed. One confirmed loss fails the gate. */
const mostConfirmed = 3
/** Where steps were only rewritten, the verdict waits for this many of the values fixed at load. */
const fewAtLoad = 10

/** Each fault that the reference catches is still caught, by this scenario or by another. */
export function keepsItsKills(one: SelectedScenario, comparison: Comparison): Status {
  if (one.suppressed) return exempt('suppressed', { detail: one.id })
  if (!one.reference) return withoutReference(one, comparison)
  const losses = comparison.once(lostKills).get(one) ?? []
  const more = [...morePairs(one, comparison), ...shortWaitJobs(one, comparison)]
  const status =
    ofLosses(one, losses, comparison) ??
    ofDoubtfulKills(one, comparison) ??
    ofTheRest(one, more, comparison)
  const remarks = [...remarksOn(losses, comparison), ...behaviourRemarks(one, comparison)]
  return withRemarks(
    status.state === 'exempt' ? status : { ...status, jobs: [...status.jobs, ...more] },
    remarks,
  )
}

function withoutReference(one: SelectedScenario, comparison: Comparison): Status {
  const obstacle = obstacleAtBase(one, comparison)
  if (obstacle) return unlessShared(one, obstacle)
  const jobs = baselineJobs(
    comparison,
    [one.atBase],
    one.selection === 'direct' ? 'changed scenarios' : 'tracing',
  )
  return sampled('scenarios that did not run at base', jobs)
}

/** The obligation on shared code tries those of an affected scenario. */
function morePairs(one: SelectedScenario, comparison: Comparison): Wanted[] {
  if (one.selection !== 'direct') return []
  return [...catchUpJobs(comparison, one), ...(comparison.once(directQuestion).get(one) ?? [])]
}

function directQuestion(comparison: Comparison): Map<SelectedScenario, Wanted[]> {
  const direct = comparison.selected.filter(({ selection }) => selection === 'direct')
  const atLoad = comparison.once(onlyRewritesChecks) ? fewAtLoad : undefined
  return gateQuestionJobs(comparison, direct, 'changed scenarios', atLoad)
}

function ofTheRest(one: SelectedScenario, more: readonly Wanted[], { change }: Comparison): Status {
  if (more.length > 0) return sampled('some mutants of the changed scenarios', more)
  const { kept = [], lost = [] } = one.recall ?? {}
  if (lost.some((id) => change.suppressed.has(id)))
    return exempt('suppressed', { detail: `faults that ${one.id} caught` })
  const scope = triedAll(one) ? '' : ', of those that were tried'
  return met(
    `it keeps ${kept.length} of ${counted(kept.length + lost.length, 'kill')}${scope}, ` +
      'and none goes unnoticed',
  )
}

function isUnnoticed(loss: Loss, comparison: Comparison): boolean {
  return comparison.catchOf(loss.id) === 'none' && !excuseFor(loss, comparison)
}

/** Ask through `Comparison.once`. */
export function unnoticedLosses(comparison: Comparison): {
  losses: Loss[]
  isConfirmed: boolean
  jobs: Wanted[]
} {
  const losses = allLosses(comparison).filter((loss) => isUnnoticed(loss, comparison))
  return {
    losses,
    isConfirmed: losses.some((loss) => isConfirmed(loss, comparison)),
    jobs: confirmJobs(comparison, losses, mostConfirmed),
  }
}

function ofLosses(
  one: SelectedScenario,
  losses: readonly Loss[],
  comparison: Comparison,
): Status | undefined {
  // A loss is seen twice before it is mentioned at all.
  const jobsFor = (loss: Loss) => [
    ...(one.measured || comparison.catchOf(loss.id) === 'none'
      ? repeatLossJobs(comparison, loss, 2)
      : []),
    ...catcherJobs(comparison, loss.id),
  ]
  const unsettled = losses
    .map((loss) => ({ loss, jobs: jobsFor(loss) }))
    .filter(({ jobs }) => jobs.length > 0)
  const jobs = [...new Set(unsettled.flatMap((entry) => entry.jobs))]

  const unnoticed = losses.filter((loss) => isUnnoticed(loss, comparison))
  if (unnoticed.length > 0) {
    const all = comparison.once(unnoticedLosses)
    const facts = { about: one, losses: unnoticed }
    const pending = [...jobs, ...all.jobs]
    return all.isConfirmed
      ? broken(one.absent ? 'only-catcher-gone' : 'kill-lost', facts, pending)
      : open('loss-unsettled', { ...facts, detail: 'that could be confirmed' }, pending)
  }
  if (unsettled.length === 0) return undefined
  const { suite, untraced } = comparison
  const unknown = unsettled
    .map(({ loss }) => loss)
    .filter(({ id }) => comparison.catchOf(id) === 'unknown')
  const detail =
    unknown.length > 0
      ? `the other scenarios had all tried (${suite.length - untraced.length} of ` +
        `${suite.length} had run)`
      : 'another scenario had caught each more than once'
  const shown = unknown.length > 0 ? unknown : unsettled.map(({ loss }) => loss)
  return open('loss-unsettled', { about: one, losses: shown, detail }, jobs)
}

/**
 * Pairs that could hide a loss: one side gave no verdict, or the head's kill may have been chance.
 */
function ofDoubtfulKills(one: SelectedScenario, comparison: Comparison): Status | undefined {
  const { evidence, change } = comparison
  const { measured, recall } = one
  const reference = one.reference as Scenario
  if (!measured || !recall) return undefined

  const noLongerByAssertion = (id: string) =>
    killOf(evidence, reference, id)?.cause === 'assertion' &&
    killOf(evidence, measured, id)?.cause !== 'assertion'
  const repeats = recall.kept
    .filter(noLongerByAssertion)
    .flatMap((id) => repeatJobs(evidence, measured, id, 2))
  const mostlyKills = (id: string) => {
    const runs = evidence.runs(measured, id)
    return (
      varies(runs) &&
      runs.length >= confirmationsWhenRandom &&
      runs.filter(isKill).length > runs.length / 2
    )
  }
  const dropped = lossesOf(
    one,
    recall.dropped.filter((id) => !mostlyKills(id)),
    comparison,
  )
  const settling = dropped.flatMap((loss) => [
    ...(varies(evidence.runs(measured, loss.id))
      ? repeatLossJobs(comparison, loss, confirmationsWhenRandom)
      : []),
    ...catcherJobs(comparison, loss.id),
  ])
  const jobs = [...wanted('lost kills', repeats), ...settling]
  const uncaught = dropped.filter(({ id }) => !comparison.isCaught(id))
  if (uncaught.length > 0) return open('no-verdict-at-head', { about: one, losses: uncaught }, jobs)

  const brokeDown = (id: string) =>
    evidence.runs(reference, id).some(({ status }) => status === 'harness')
  const mutants = one.tally.survived.filter(
    (id) => brokeDown(id) && !change.suppressed.has(id) && !comparison.isCaught(id),
  )
  if (mutants.length > 0)
    return open('no-verdict-at-base', { about: one, mutants }, [
      ...jobs,
      ...mutants.flatMap((id) => catcherJobs(comparison, id)),
    ])
  return jobs.length > 0
    ? open('not-run', { about: one, detail: 'a doubtful kill was seen again' }, jobs)
    : undefined
}

function remarksOn(losses: readonly Loss[], comparison: Comparison): Remark[] {
  const about = losses[0]?.one
  const caught = losses.filter(({ id }) => comparison.isCaught(id))
  const excused = groupBy(
    losses.filter(({ id }) => comparison.catchOf(id) === 'none'),
    (loss) => excuseFor(loss, comparison),
  )
  excused.delete(undefined)
  const [detail] = excused.keys()
  return [
    ...(detail
      ? [{ reason: 'loss-excused' as const, about, losses: [...excused.values()].flat(), detail }]
      : []),
    ...(caught.length > 0 ? [{ reason: 'caught-by-others' as const, about, losses: caught }] : []),
  ]
}

function behaviourRemarks(one: SelectedScenario, { evidence, change }: Comparison): Remark[] {
  const tree = one.reference?.tree
  if (!one.measured || !tree?.endsWith('-own')) return []
  const old = tree === 'base-own' ? one.base : one.pinned
  if (!old || old.tree === tree) return [{ reason: 'reference-on-own-source' }]
  const failure = evidence.failure(old)
  const isHidden = !failure || (old.tree === 'pinned' && change.privateReference)
  const detail = isHidden ? '' : ` With the old steps, ${describeFailure(old, failure)}`
  return [{ reason: 'behaviour-changed', about: one, detail }]
}
