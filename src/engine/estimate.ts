import prettyMs from 'pretty-ms'
import { estimator } from '../gate/plan/rounds.js'
import type { Stage } from '../gate/plan/stages.js'
import { groupBy, sum, unique } from '../model/collections.js'
import type { Job } from '../model/observation.js'
import { counted } from '../model/wording.js'
import type { Costs } from './costs.js'
import type { Session } from './session.js'

/** Enough jobs of one way to tell what the rest will take. */
const enoughSeen = 12
const longestWaitMs = 10_000

export function runsIn(jobs: readonly Job[]): number {
  return sum(jobs.map(({ scenarios, repeat = 1 }) => scenarios.length * repeat))
}

/**
 * Says once how long the run will take. A baseline cannot show what a mutant costs, so it times the
 * first few.
 */
export class Estimate {
  private readonly seen: { job: Job; ms: number }[] = []
  private readonly started = performance.now()
  private readonly jobs: Job[]
  private readonly ways: Job['way'][]
  private isSaid = false

  constructor(
    private readonly stage: Stage,
    private readonly costs: Costs,
    private readonly session: Session,
  ) {
    this.jobs = [...stage.jobs, ...(stage.later ?? [])]
    this.ways = unique(this.jobs.map(({ way }) => way)).filter((way) => way !== 'plain')
  }

  saw(job: Job, ms: number, wasWarm: boolean): void {
    if (this.isSaid) return
    if (wasWarm || job.way === 'plain') this.seen.push({ job, ms })
    const isKnown = this.ways.every(
      (way) => this.seen.filter((one) => one.job.way === way).length >= enoughSeen,
    )
    if (isKnown || performance.now() - this.started > longestWaitMs) this.say()
  }

  say(): void {
    if (this.isSaid) return
    this.isSaid = true
    const { workers, budget, project, invocation } = this.session
    const listedMs = Math.max(0, this.workMs() / workers - (performance.now() - this.started))
    const ms = Math.max(1000, this.stage.forecast?.(listedMs, this.costs.starts) ?? listedMs)
    const time = prettyMs(ms, { unitCount: 2, secondsDecimalDigits: 0 })
    const limit =
      ms > budget.totalMs
        ? `, of which the budget of ${project.settings.budget} allows a sample`
        : ''
    const text =
      `${counted(runsIn(this.jobs), 'pair')} to run first: ` +
      `about ${time} to go on ${counted(workers, 'worker')}${limit}.`
    invocation.onProgress({ type: 'note', text })
  }

  private workMs(): number {
    const roughMs = estimator(this.session.evidence, this.costs.starts)
    const byWay = [...groupBy(this.jobs, ({ way }) => way)].map(([way, jobs]) => {
      const seen = this.seen.filter(({ job }) => job.way === way)
      const scale =
        seen.length > 0
          ? sum(seen.map(({ ms }) => ms)) / sum(seen.map(({ job }) => roughMs(job)))
          : 1
      return scale * sum(jobs.map(roughMs))
    })
    return sum(byWay)
  }
}
