import type { Cost } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'

/**
 * Time-outs, scaled from unmutated runs. A `patient` limit is for the second try, which decides.
 */
export class Timeouts {
  private slowestPause: number | undefined

  constructor(
    public unmutatedMs: number,
    private readonly costOf: (scenario: Scenario) => Cost | undefined,
  ) {}

  scenarioMs(scenario: Scenario, patient: boolean): number {
    const ms = this.costOf(scenario)?.ms
    if (ms === undefined) return this.unmutatedMs
    if (!patient) return 2000 + 5 * ms
    // A mutant can lead a scenario into code that has yet to be loaded.
    return (
      10 * ms + (this.slowestPause === undefined ? this.unmutatedMs : 5000 + 2 * this.slowestPause)
    )
  }

  /** For a scenario whose mutant has kept another waiting for the full time. */
  hurriedMs(scenario: Scenario): number {
    const cost = this.costOf(scenario)
    return cost ? 1000 + 5 * cost.leastMs : this.unmutatedMs
  }

  /** For starting, loading, building and the hooks between scenarios. */
  pauseMs(patient: boolean): number {
    if (this.slowestPause === undefined) return this.unmutatedMs
    return (5000 + 5 * this.slowestPause) * (patient ? 2 : 1)
  }

  /**
   * From now on, what has not run yet is taken to be like these scenarios, so that one that hangs
   * spares the budget.
   */
  expectNoSlowerThan(scenarios: readonly Scenario[]): void {
    const slowest = Math.max(0, ...scenarios.map((scenario) => this.costOf(scenario)?.ms ?? 0))
    this.unmutatedMs = Math.min(
      this.unmutatedMs,
      30_000 + 10 * (slowest + (this.slowestPause ?? 0)),
    )
  }

  sawPause(ms: number): void {
    this.slowestPause = Math.max(this.slowestPause ?? 0, ms)
  }

  /**
   * Counting turns ends an endless loop long before the clock would, and does not depend on the
   * machine's load.
   */
  maxTicks(scenario: Scenario): number | null {
    const ticks = this.costOf(scenario)?.ticks
    return ticks === undefined ? null : 200_000 + 100 * ticks
  }
}
