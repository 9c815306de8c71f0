import type { Evidence } from '../gate/evidence/evidence.js'
import { estimator, guessedStarts, type Starts } from '../gate/plan/rounds.js'
import type { Job, Way } from '../model/observation.js'

const kept = 9
const none: Starts = { warm: 0, fresh: 0, plain: 0 }

const median = (all: readonly number[]) => all.toSorted((a, b) => a - b)[(all.length - 1) >> 1]

/**
 * What jobs have been seen to cost on top of their scenarios. Medians, since the odd job pays for a
 * control.
 */
export class Costs {
  private readonly seen: Record<Way | 'process', number[]> = {
    warm: [],
    fresh: [],
    plain: [],
    process: [],
  }
  private scenariosMs: (job: Job) => number

  constructor(private readonly evidence: Evidence) {
    this.scenariosMs = estimator(evidence, none)
  }

  saw(job: Job, ms: number, wasWarm: boolean): void {
    const kind = job.way === 'plain' || wasWarm ? job.way : 'process'
    // Other warm jobs write and restore files, and most of the work to come is mutants.
    if (!job.mutant && kind === 'warm') return
    // A trace shows how long its scenario takes, and may run it twice.
    if (job.trace) this.scenariosMs = estimator(this.evidence, none)
    const rest = (ms - this.scenariosMs(job)) / (job.repeat ?? 1)
    this.seen[kind] = [...this.seen[kind], Math.max(1, rest)].slice(-kept)
  }

  /** Building a copy, starting a process there and loading the suite. */
  get processMs(): number {
    return median(this.seen.process) ?? guessedStarts.plain
  }

  get starts(): Starts {
    const { warm, fresh, plain } = this.seen
    return {
      warm: (warm.length > 2 && median(warm)) || guessedStarts.warm,
      fresh: median(fresh) ?? this.processMs,
      plain: median(plain) ?? this.processMs,
    }
  }

  /** By all that is known now. */
  estimator(): (job: Job) => number {
    this.scenariosMs = estimator(this.evidence, none)
    return estimator(this.evidence, this.starts)
  }
}
