import type { Side } from '../../model/scenario.js'

/** The most that a scenario has taken without a mutant. */
export interface Cost {
  ms: number
  ticks: number
}

/** Time-outs, scaled from unmutated runs. A `patient` limit is for the second try, which decides. */
export class Limits {
  private slowestPause: number | undefined

  constructor(
    public unmutatedMs: number,
    private readonly costOf: (side: Side) => Cost | undefined,
  ) {}

  scenarioMs(side: Side, patient: boolean): number {
    const ms = this.costOf(side)?.ms
    if (ms === undefined) return this.unmutatedMs
    if (!patient) return 2000 + 5 * ms
    // A mutant can lead a scenario into code that has yet to be loaded.
    return 10 * ms + (this.slowestPause === undefined ? this.unmutatedMs : 5000 + 2 * this.slowestPause)
  }

  /** For starting, loading, building and the hooks between scenarios. */
  pauseMs(patient: boolean): number {
    if (this.slowestPause === undefined) return this.unmutatedMs
    return (5000 + 5 * this.slowestPause) * (patient ? 2 : 1)
  }

  /** From now on, what has not run yet is taken to be like these scenarios, so that one that hangs spares the budget. */
  expectNoSlowerThan(sides: readonly Side[]): void {
    const slowest = Math.max(0, ...sides.map((side) => this.costOf(side)?.ms ?? 0))
    this.unmutatedMs = Math.min(this.unmutatedMs, 30_000 + 10 * (slowest + (this.slowestPause ?? 0)))
  }

  sawPause(ms: number): void {
    this.slowestPause = Math.max(this.slowestPause ?? 0, ms)
  }

  /** Counting turns ends an endless loop long before the clock would, and does not depend on the machine's load. */
  maxTicks(side: Side): number | null {
    const ticks = this.costOf(side)?.ticks
    return ticks === undefined ? null : 200_000 + 100 * ticks
  }
}
