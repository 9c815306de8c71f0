import type { Evidence } from '../gate/evidence/evidence.js'
import { withPrerequisites } from '../gate/evidence/versions.js'
import { auditJobs, disagreementJobs, reuseAuditJobs } from '../gate/jobs/audit.js'
import { inSuiteJobs, jobsFor, retraceJobs, settleJobs } from '../gate/jobs/jobs.js'
import type { Pace } from '../gate/plan/rounds.js'
import { everything, pairsIn, type Share } from '../gate/plan/share.js'
import { firstStage, type Stage } from '../gate/plan/stages.js'
import { remember, sortBy, sum } from '../model/collections.js'
import type { Scenario } from '../model/scenario.js'

/**
 * A plain run costs as much as hundreds of fast ones, so the audit grows with the work that it
 * vouches for.
 */
const pairsPerAuditedScenario = 4000
const mostAudited = 16

/**
 * The next work of `measure`. Ids are hashes, so mutants in their order make an unbiased sample at
 * any moment.
 */
export function planMeasure(
  asked: readonly Scenario[],
  suite: readonly Scenario[],
  evidence: Evidence,
  pace: Pace,
  share: Share = everything,
): Stage | undefined {
  const scenarios = asked.map((scenario) => withPrerequisites(evidence, scenario))
  const ready = scenarios.filter((scenario) => evidence.isReady(scenario))
  const pairs = sum(
    ready.map(
      (scenario) =>
        [...(evidence.reach(scenario)?.pool ?? [])].filter((id) => share.hasPair(scenario, id))
          .length,
    ),
  )
  const audit = () =>
    auditJobs(
      evidence,
      ready,
      Math.min(mostAudited, Math.ceil(pairs / pairsPerAuditedScenario)),
      () => [],
    )
  const mutate = () => {
    const reaching = new Map<string, Scenario[]>()
    for (const scenario of ready)
      for (const id of evidence.reach(scenario)?.pool ?? [])
        remember(reaching, id, () => []).push(scenario)
    const jobs = sortBy(reaching, ([id]) => id).flatMap(([id, some]) => jobsFor(evidence, id, some))
    return [...reuseAuditJobs(evidence, ready), ...pairsIn(share, pace.allowed(jobs))]
  }
  return firstStage([
    ['baseline', () => settleJobs(evidence, scenarios)],
    [
      'baseline',
      () => [...retraceJobs(evidence, ready), ...inSuiteJobs(evidence, scenarios, () => suite)],
    ],
    ['audit', () => [...disagreementJobs(evidence, ready), ...(pace.closing ? audit() : [])]],
    ['mutants', mutate],
    ['audit', audit],
  ])
}
