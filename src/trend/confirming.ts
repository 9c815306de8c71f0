import type { Comparison } from '../gate/comparison/comparison.js'
import { confirmations } from '../gate/comparison/losses.js'
import { mutantJob, repeatJobs } from '../gate/jobs/jobs.js'
import type { Job } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import { compare } from './history/compare.js'
import type { Measurement } from './history/measurement.js'
import type { Matrix } from './history/record.js'
import { testedIn } from './history/verdicts.js'

/** In this many scenarios one loss is also run in plain mode. */
const mostPlain = 3

/**
 * The runs that confirm each kill that a record had and the measurement lacks. One that varies has
 * no verdict.
 */
export function confirmingJobs(
  earlier: Matrix,
  now: Measurement,
  { evidence, selected }: Comparison,
): Job[] {
  const byId = new Map(selected.map(({ id, measured }) => [id, measured as Scenario]))
  const losses = compare(earlier, now.mutants, testedIn(now)).scenarios.flatMap(
    ({ after, lost }) => {
      const scenario = after && byId.get(after.id)
      const ids = scenario ? lost.filter((id) => evidence.runs(scenario, id).length > 0) : []
      return scenario && ids.length > 0 ? [{ scenario, ids }] : []
    },
  )
  return losses.flatMap(({ scenario, ids }, at) => {
    const [first = ''] = ids
    const needsPlain =
      at < mostPlain && !evidence.runs(scenario, first).some(({ way }) => way === 'plain')
    const runsOf = (id: string) =>
      evidence.wayFor(scenario, id) === 'warm' || id === first ? confirmations : 2
    return [
      ...ids.flatMap((id) => repeatJobs(evidence, scenario, id, runsOf(id))),
      ...(needsPlain ? [mutantJob(evidence, scenario, first, 'plain')] : []),
    ]
  })
}
