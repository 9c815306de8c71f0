import type { Debug } from '../engine/debug.js'
import { drive } from '../engine/drive.js'
import type { Session } from '../engine/session.js'
import { Comparison } from '../gate/comparison/comparison.js'
import { shareKills } from '../gate/evidence/shared-kills.js'
import { draftOf } from '../gate/judge/statements.js'
import { confirmedFailures } from '../gate/obligations/after-failure.js'
import type { Assessed } from '../gate/obligations/status.js'
import { assess, describeObligation } from '../gate/obligations/status-of.js'
import { planCheck } from '../gate/plan/plan.js'
import { estimator, type Pace } from '../gate/plan/rounds.js'
import { shareOf } from '../gate/plan/share.js'
import type { Stage } from '../gate/plan/stages.js'
import type { Change } from '../model/change.js'
import { sum } from '../model/collections.js'
import type { Job } from '../model/observation.js'
import { counted } from '../model/wording.js'
import { milliseconds } from '../project/settings/schema.js'

const mostExtraMs = 30_000
const searchMs = 60_000
/**
 * After a failure the measures are finished only if those in a warm process, and a new process,
 * each take no longer.
 */
const worthFinishingMs = 4000
/** Measures that cannot be finished get this share of the time that the verdict took. */
const extraShare = 1 / 10

/**
 * Runs what the change's obligations ask for, until nothing is left or a limit is reached. Says
 * whether work was left.
 */
export function settle(change: Change, session: Session): Promise<boolean> {
  const { evidence, invocation, project, budget, debug } = session
  shareKills(change, evidence)
  const share = shareOf(invocation.shard, change.scenarios, evidence)
  const log = debug && statusLog(debug)
  let isAnnounced = false
  let closesFor: 'search' | 'measures' | undefined
  return drive(session, (pace) => {
    const comparison = new Comparison(change, evidence, invocation.shard && share.hasPair)
    const assessed = assess(comparison, project.settings)
    log?.(assessed)
    const stage = planCheck(assessed, evidence, pace, share)
    // Shards must add up to one run, and one cannot tell what the others will find.
    if (!stage || invocation.shard || budget.stop.aborted) return stage
    const [failure] = confirmedFailures(assessed, project.settings)
    const draft = failure && !isAnnounced && draftOf(failure, comparison)
    if (draft) {
      isAnnounced = true
      const text = [draft.scenario ?? [], draft.message].flat().join(': ')
      invocation.onProgress({ type: 'failure', text, name: project.settings.name })
    }
    if (stage.isExtra && closesFor !== 'measures') {
      const ms = searchMsFor(stage, failure !== undefined, session)
      if (!ms) budget.closeWithin(extraMs(stage, pace, failure !== undefined, session))
      else if (!closesFor) budget.closeWithin(ms)
      closesFor = ms ? 'search' : 'measures'
    }
    const planned = stage.isExtra ? whatFits(stage, pace, failure !== undefined, session) : stage
    return planned && { ...planned, forecast: forecastOf(planned, session) }
  })
}

/**
 * The time for a search that the verdict does not rest on: for the fault that the finding on a
 * loosened step shows, or for one that a step has lost although its code is the same.
 */
function searchMsFor(
  { name }: Stage,
  hasFailed: boolean,
  { project, budget: { spentMs } }: Session,
): number | undefined {
  if (project.settings['extra-time'] || name === 'other measures') return undefined
  if (name === 'a fault to show') return Math.max(searchMs, spentMs / 2)
  return hasFailed ? undefined : Math.max(searchMs - spentMs, spentMs * extraShare)
}

/** Extra work is not begun unless it can end in the time that is left for it. */
function whatFits(
  stage: Stage,
  pace: Pace,
  hasFailed: boolean,
  session: Session,
): Stage | undefined {
  const { extraMs } = session.budget
  // Half a confirmation shows nothing.
  if (hasFailed && stage.name === 'confirming')
    return msOf(stage.jobs, pace, session) > extraMs ? undefined : stage
  if (stage.name !== 'other measures') return stage
  const msOfJob = estimator(session.evidence, pace.starts)
  const jobs = stage.jobs.filter((job) => msOfJob(job) <= extraMs / 2)
  return jobs.length > 0 ? { ...stage, jobs } : undefined
}

/** Only the next step of each search is listed, and the audit and the measures come after them. */
function forecastOf({ isExtra }: Stage, { budget }: Session): Stage['forecast'] {
  return (listedMs, starts) =>
    isExtra
      ? Math.min(2 * listedMs + starts.plain, budget.extraMs)
      : (2 * listedMs + 2 * starts.plain) * (1 + extraShare)
}

function msOf(jobs: readonly Job[], { starts }: Pace, { evidence, workers }: Session): number {
  return sum(jobs.map(estimator(evidence, starts))) / workers
}

function extraMs(
  { jobs, later = [] }: Stage,
  pace: Pace,
  hasFailed: boolean,
  session: Session,
): number {
  const { project, budget } = session
  const asked = project.settings['extra-time']
  if (asked !== undefined) return milliseconds(asked)
  const left = [...jobs, ...later]
  const warm = left.filter(({ way }) => way === 'warm')
  const canFinish = hasFailed
    ? Math.max(msOf(warm, pace, session), pace.starts?.plain ?? 0) <= worthFinishingMs
    : msOf(left, pace, session) <= mostExtraMs
  return canFinish ? mostExtraMs : Math.min(mostExtraMs, budget.spentMs * extraShare)
}

/** Shows each obligation when it arises, and again when its status changes. */
function statusLog(debug: Debug): (assessed: readonly Assessed[]) => void {
  const shown = new Map<string, string>()
  return (assessed) => {
    for (const { obligation, status } of assessed) {
      const what = describeObligation(obligation)
      const why = status.state === 'met' ? status.evidence : status.reason
      const asks = status.jobs.length > 0 ? `, asks for ${counted(status.jobs.length, 'job')}` : ''
      const text = `${status.state} (${why})${asks}`
      if (shown.get(what) !== text) debug(`obligation that ${what}: ${text}`)
      shown.set(what, text)
    }
  }
}
