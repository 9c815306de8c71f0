import { groupBy } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Comparison } from '../comparison/comparison.js'
import { isConfirmed, type Loss, runsToConfirm, witnessesOf } from '../comparison/losses.js'
import { baselineJobs } from './baseline.js'
import { mutantJob, repeatJobs, searchJobs } from './jobs.js'
import { likeliestCatchers } from './tracing.js'
import { type Wanted, wanted } from './wanted.js'

export function repeatLossJobs({ evidence }: Comparison, loss: Loss, runs: number): Wanted[] {
  const jobs = witnessesOf(loss).flatMap((scenario) =>
    repeatJobs(evidence, scenario, loss.id, runs),
  )
  return wanted('lost kills', jobs)
}

/**
 * Finds out whether a scenario at head catches the mutant. A kill that excuses a loss is seen more
 * than once.
 */
export function catcherJobs(comparison: Comparison, id: string): Wanted[] {
  const { evidence } = comparison
  const caught = comparison.catchOf(id)
  if (caught === 'none') return []
  if (caught !== 'unknown') {
    const runs = evidence.wayFor(caught.by, id) === 'warm' ? 3 : 2
    return wanted('lost kills', repeatJobs(evidence, caught.by, id, runs))
  }
  const search = searchJobs(evidence, id, comparison.reaching(id))
  return search.length > 0 ? wanted('lost kills', search) : comparison.once(traceMoreJobs)
}

function traceMoreJobs(comparison: Comparison): Wanted[] {
  return baselineJobs(comparison, likeliestCatchers(comparison), 'other catchers')
}

/** Confirms the best of these losses in each of the first `most` scenarios that have one. */
export function confirmJobs(
  comparison: Comparison,
  losses: readonly Loss[],
  most: number,
): Wanted[] {
  const groups = [...groupBy(losses, ({ one }) => one).values()].slice(0, most)
  const open = groups.filter((group) => !group.some((loss) => isConfirmed(loss, comparison)))
  return wanted(
    'confirming',
    open.flatMap(([best]) => confirmationOf(best as Loss, comparison)),
  )
}

function confirmationOf(loss: Loss, comparison: Comparison): Job[] {
  const { evidence } = comparison
  return witnessesOf(loss).flatMap((scenario): Job[] => {
    const runs = evidence.runs(scenario, loss.id)
    const needsPlain = !runs.some(({ way }) => way === 'plain')
    const repeat = runsToConfirm(loss, comparison) - runs.length - (needsPlain ? 1 : 0)
    const plain = mutantJob(evidence, scenario, loss.id, 'plain')
    // A kill in plain mode needs a control in plain mode. A survivor is its own: the scenario
    // passed.
    const control: Job[] = scenario === loss.reference ? [{ ...plain, mutant: null }] : []
    return [
      ...(repeat > 0 ? [{ ...mutantJob(evidence, scenario, loss.id), repeat }] : []),
      ...(needsPlain ? [plain, ...control] : []),
    ]
  })
}
