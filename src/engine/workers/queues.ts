import { groupBy, sortBy, sum } from '../../model/collections.js'
import { isWritten, type Job } from '../../model/observation.js'
import type { Costs } from '../costs.js'

/** Jobs that one process can run, in their order. */
export interface Queue {
  jobs: Job[]
  workers: number
}

interface Taker {
  isWarmFor(job: Job): boolean
  /** Whether it has a worker for the job's side, for other sides only, or none yet. */
  sideFor(job: Job): 'same' | 'other' | 'none'
}

/** A worker's own copy and controls cost this much, however quickly a process starts. */
const leastWorthJoiningMs = 1500

/** The same for jobs that one process can run. */
export function processOf(job: Job): string {
  return `${job.tree} ${job.way} ${Boolean(job.trace)} ${isWritten(job)}`
}

export function queuesOf(jobs: readonly Job[]): Queue[] {
  const groups = groupBy(jobs, processOf)
  return [...groups.values()].map((some) => ({ jobs: some, workers: 0 }))
}

export function usefulWorkers(queues: readonly Queue[], costs: Costs): number {
  const totalMs = sum(queues.flatMap(({ jobs }) => jobs).map(costs.estimator()))
  return Math.max(queues.length, Math.ceil(totalMs / leastWorthJoiningMs))
}

/**
 * A worker starts a process that another has already only if there is enough work to pay for that.
 */
export function nextQueue(
  queues: readonly Queue[],
  runner: Taker,
  all: readonly Taker[],
  costs: Costs,
): Queue | undefined {
  const estimateMs = costs.estimator()
  const open = queues.flatMap((queue) => {
    const [next] = queue.jobs
    if (!next) return []
    const leftMs = sum(queue.jobs.map(estimateMs))
    const isWarm = runner.isWarmFor(next)
    const takers = Math.max(queue.workers, Number(all.some((other) => other.isWarmFor(next))))
    const isWorthIt =
      takers === 0 || leftMs / takers > Math.max(leastWorthJoiningMs, 2 * costs.processMs)
    // A new worker has cold caches, so its first process is slower than most.
    const isForeign =
      runner.sideFor(next) === 'other' && all.some((other) => other.sideFor(next) === 'same')
    if (isForeign && leftMs < 2 * Math.max(leastWorthJoiningMs, 2 * costs.processMs)) return []
    return isWarm || next.way === 'plain' || isWorthIt ? [{ queue, isWarm, isForeign, leftMs }] : []
  })
  return sortBy(
    open,
    ({ isForeign }) => isForeign,
    ({ queue }) => queue.workers > 0,
    ({ isWarm }) => !isWarm,
    ({ leftMs }) => -leftMs,
  )[0]?.queue
}
