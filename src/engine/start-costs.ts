import { guessedStarts, type Starts } from '../gate/plan/rounds.js'
import type { Job, Way } from '../model/observation.js'

const kept = 9

/** What a job has been seen to cost on top of its scenarios, in each way. */
export class StartCosts {
  private readonly seen: Record<Way | 'trace', number[]> = { warm: [], fresh: [], plain: [], trace: [] }

  saw({ way, trace }: Job, ms: number): void {
    const kind = trace ? 'trace' : way
    // Only the first trace is sure to have started a process.
    if (kind !== 'trace' || this.seen.trace.length === 0) this.seen[kind] = [...this.seen[kind], ms].slice(-kept)
  }

  /** Medians, since the odd job pays for a build or a control. */
  get current(): Starts {
    const { warm, fresh, plain, trace } = this.seen
    const median = (all: number[]) => all.toSorted((a, b) => a - b)[(all.length - 1) >> 1]
    return {
      warm: (warm.length > 2 && median(warm)) || guessedStarts.warm,
      fresh: median(fresh) ?? median(plain) ?? trace[0] ?? guessedStarts.fresh,
      plain: median(plain) ?? trace[0] ?? guessedStarts.plain,
    }
  }
}
