import { groupBy } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import { type Comparison, confirmationsWhenRandom, type Loss } from '../comparison.js'
import { killOf } from '../evidence/kills.js'
import { varies } from '../evidence/runs.js'
import { excuseFor } from '../excuses.js'
import { hollownessOf } from '../hollow.js'
import { mutantJob, repeatJobs } from './jobs.js'

const mostConfirmed = 3
const runsToExcuse = 3

/** A loss is seen twice before it is mentioned at all, and a kill that excuses one is seen three times. */
export function repeatLossJobs(comparison: Comparison): Job[] {
  const { evidence } = comparison
  const both = ({ reference, case: { measured }, id }: Loss, runs: number) =>
    [reference, measured].flatMap((scenario) => (scenario ? repeatJobs(evidence, scenario, id, runs) : []))
  const losses = comparison.losses()
  const excuses = [...new Set(losses.map(({ id }) => id))].flatMap((id) => {
    const caught = comparison.catchOf(id)
    if (typeof caught === 'string') return []
    return repeatJobs(evidence, caught.by, id, evidence.wayFor(caught.by, id) === 'warm' ? runsToExcuse : 2)
  })
  const varying = comparison
    .droppedKills()
    .filter((loss) => loss.case.measured && varies(evidence.runs(loss.case.measured, loss.id)))
  return [
    ...losses
      .filter((loss) => loss.case.measured || comparison.catchOf(loss.id) === 'none')
      .flatMap((loss) => both(loss, 2)),
    ...excuses,
    ...repeatUnlikeKillJobs(comparison),
    ...varying.flatMap((loss) => both(loss, confirmationsWhenRandom)),
  ]
}

/** An error or a time-out in place of the reference's assertion may be the machine's doing, and would hide a loss. */
function repeatUnlikeKillJobs({ selected, evidence }: Comparison): Job[] {
  return selected.flatMap(({ reference, measured, recall }) => {
    if (!reference || !measured) return []
    const isUnlike = (id: string) =>
      killOf(evidence, reference, id)?.cause === 'assertion' && killOf(evidence, measured, id)?.cause !== 'assertion'
    return (recall?.kept ?? []).filter(isUnlike).flatMap((id) => repeatJobs(evidence, measured, id, 2))
  })
}

/** Confirms the best lost kill of each of up to three scenarios. `hasty` takes in losses that another scenario may yet catch. */
export function confirmJobs(comparison: Comparison, hasty: boolean): Job[] {
  const { evidence } = comparison
  const isUncaught = ({ id }: Loss) =>
    comparison.catchOf(id) === 'none' || (hasty && comparison.catchOf(id) === 'unknown')
  const uncaught = comparison.losses().filter((loss) => isUncaught(loss) && !excuseFor(loss, evidence))
  const gutted = comparison.selected.flatMap((one) => {
    const hollowness = hollownessOf(one, comparison)
    return hollowness?.kind === 'gutted' ? hollowness.losses : []
  })
  // Each of the two rules needs evidence of its own, so the best case for either comes first.
  const [forLostKill = [], ...moreLostKills] = groupBy(uncaught, (loss) => loss.case).values()
  const [forHollow = [], ...moreHollow] = groupBy(gutted, (loss) => loss.case).values()
  const sameLoss = forHollow.filter(({ id }) =>
    forLostKill.some((loss) => loss.id === id && loss.case === forHollow[0]?.case),
  )
  const groups = [...(sameLoss.length > 0 ? [sameLoss] : [forLostKill, forHollow]), ...moreLostKills, ...moreHollow]
  const chosen = groups.flatMap((losses) => losses.find((loss) => comparison.isConfirmed(loss)) ?? losses.slice(0, 1))

  return [...groupBy(chosen, (loss) => `${loss.case.id} ${loss.id}`).values()]
    .slice(0, mostConfirmed)
    .flatMap(([loss]) => {
      if (!loss || comparison.isConfirmed(loss)) return []
      return [loss.reference, loss.case.measured].flatMap((scenario): Job[] => {
        if (!scenario) return []
        const runs = evidence.runs(scenario, loss.id)
        const needsPlain = !runs.some(({ way }) => way === 'plain')
        const repeat = comparison.runsToConfirm(loss) - runs.length - (needsPlain ? 1 : 0)
        const plain = mutantJob(evidence, scenario, loss.id, 'plain')
        // A kill in plain mode needs a control in plain mode. A survivor is its own: the scenario passed.
        const control: Job[] = scenario === loss.reference ? [{ ...plain, mutant: null }] : []
        return [
          ...(repeat > 0 ? [{ ...mutantJob(evidence, scenario, loss.id), repeat }] : []),
          ...(needsPlain ? [plain, ...control] : []),
        ]
      })
    })
}
