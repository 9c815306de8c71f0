import { groupBy, remember } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'

const mostInBatch = 32

/**
 * Trials of different scenarios share a process, each with its own value replaced. The rest stay as
 * they are.
 */
export function batched(jobs: readonly Job[], evidence: Evidence): Job[] {
  const canShare = ({ trial, solo, scenarios }: Job) =>
    (trial === 'answers' || trial === 'substitution') &&
    !solo &&
    scenarios.every((scenario) => !scenario.after && evidence.wayOf(scenario) !== 'plain')
  const kinds = groupBy(
    jobs.filter(canShare),
    ({ tree, way, trial, watch }) => `${tree} ${way} ${trial} ${watch}`,
  )
  const batches = [...kinds.values()].flatMap((same) => {
    const counts = new Map<Scenario | undefined, number>()
    const turnOf = ({ scenarios: [scenario] }: Job) => {
      counts.set(scenario, remember(counts, scenario, () => 0) + 1)
      return counts.get(scenario)
    }
    return [...groupBy(same, turnOf).values()].flatMap((turn) => {
      const size = Math.ceil(turn.length / Math.ceil(turn.length / mostInBatch))
      return [...groupBy(turn.entries(), ([index]) => Math.floor(index / size)).values()].map(
        (some) => joined(some.map(([, job]) => job)),
      )
    })
  })
  return [...batches, ...jobs.filter((job) => !canShare(job))]
}

function joined(jobs: readonly Job[]): Job {
  // Frameworks run scenarios in their own order, whatever they are asked.
  const scenarios = jobs.flatMap((job) => job.scenarios).sort((a, b) => a.order - b.order)
  const substitutions = new Map(jobs.flatMap((job) => [...(job.substitutions ?? [])]))
  return { ...(jobs[0] as Job), scenarios, substitutions }
}
