import type { Debug } from '../engine/debug.js'
import { drive } from '../engine/drive.js'
import type { Session } from '../engine/session.js'
import { Comparison } from '../gate/comparison/comparison.js'
import { shareKills } from '../gate/evidence/shared-kills.js'
import { breaches } from '../gate/obligations/reasons.js'
import { type Assessed, assess, describeObligation } from '../gate/obligations/status-of.js'
import { planCheck } from '../gate/plan/plan.js'
import { shareOf } from '../gate/plan/share.js'
import type { Change } from '../model/change.js'
import type { Policy } from '../model/policy.js'
import { counted } from '../model/wording.js'
import { milliseconds } from '../project/settings/schema.js'

/** Runs what the change's obligations ask for, until nothing is left or a limit is reached. Says whether work was left. */
export function settle(change: Change, session: Session): Promise<boolean> {
  const { evidence, invocation, project, budget, debug } = session
  shareKills(change, evidence)
  const share = shareOf(invocation.shard, change.scenarios, evidence)
  const log = debug && statusLog(debug)
  return drive(session, (pace) => {
    const assessed = assess(new Comparison(change, evidence, invocation.shard && share.hasPair), project.settings)
    log?.(assessed)
    const stage = planCheck(assessed, evidence, pace, share)
    const isSettled = stage?.name === 'other measures' || assessed.some((one) => failsForGood(one, project.settings))
    // Shards must add up to one run, and one cannot tell what the others will find.
    if (isSettled && !invocation.shard) budget.closeWithin(milliseconds(project.settings['extra-time']))
    return stage
  })
}

/** A threshold is only broken so far, and more measures may mend it. */
function failsForGood({ obligation, status }: Assessed, { rules }: Policy): boolean {
  if (status.state !== 'broken' || obligation.kind === 'reaches threshold') return false
  return rules[breaches[status.reason].level.rule] === 'fail'
}

/** Shows each obligation when it arises, and again when its status changes. */
function statusLog(debug: Debug): (assessed: readonly Assessed[]) => void {
  const shown = new Map<string, string>()
  return (assessed) => {
    for (const { obligation, status } of assessed) {
      const what = describeObligation(obligation)
      const why = status.state === 'met' ? status.evidence : status.reason
      const text = `${status.state} (${why})${status.jobs.length > 0 ? `, asks for ${counted(status.jobs.length, 'job')}` : ''}`
      if (shown.get(what) !== text) debug(`obligation that ${what}: ${text}`)
      shown.set(what, text)
    }
  }
}
