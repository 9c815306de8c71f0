import type { Change } from '../model/change.js'
import { remember, sortBy, unique } from '../model/collections.js'
import { operators } from '../model/mutant.js'
import { isKill } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import type { Evidence } from './evidence/evidence.js'
import { killOf, type Recall, recallOf, type Tally, tally } from './evidence/kills.js'
import { varies } from './evidence/runs.js'
import { type Subject, select, whereItRuns } from './selection.js'

/** A selected scenario with what has been measured of it. */
export interface SelectedScenario extends Subject {
  /** The trusted scenario to judge it against, if there is one that passes. */
  reference: Scenario | undefined
  /** The head's scenario, if it passes. */
  measured: Scenario | undefined
  /** Deleted, tagged out or skipped, so that it has lost all its kills. */
  absent: boolean
  recall: Recall | undefined
  tally: Tally
  /** It has met a mutant, or has none left to meet. Survivors that needed no run are no evidence by themselves. */
  tried: boolean
}

/** A lost kill. */
export interface Loss {
  case: SelectedScenario
  reference: Scenario
  id: string
}

/** Whether a scenario at head kills a mutant. `unknown` means that some have yet to try. */
export type Catch = { by: Scenario } | 'none' | 'unknown'

/** How often each side must agree with itself before the gate fails on a lost kill. */
const confirmations = 5
/** The same for a scenario whose results have been seen to vary, where five in a row can be luck. */
export const confirmationsWhenRandom = 12

/** What the evidence amounts to at one moment. The planner asks it what is open, and the judge what is settled. */
export class Comparison {
  readonly selected: readonly SelectedScenario[]
  /** Every scenario at head. */
  readonly suite: readonly Scenario[]
  /** Scenarios at head whose reach is not known yet. */
  readonly untraced: readonly Scenario[]
  /** No scenario at head is known to pass. */
  readonly nonePasses: boolean
  private readonly untraceable: readonly Scenario[]
  private readonly catches = new Map<string, Catch>()
  private readonly randomness = new Map<Scenario, boolean>()
  private sortedLosses: Loss[] | undefined
  private reachers: Map<string, Scenario[]> | undefined

  constructor(
    readonly change: Change,
    readonly evidence: Evidence,
  ) {
    this.suite = change.scenarios.flatMap(({ head }) => head ?? [])
    this.untraced = this.suite.filter((scenario) => evidence.baseline(scenario).state === 'unsettled')
    this.nonePasses = !this.suite.some((scenario) => evidence.isReady(scenario))
    this.untraceable = this.suite.filter((scenario) => evidence.isReady(scenario) && !evidence.reach(scenario))
    this.selected = select(change, evidence).map((subject) => this.caseOf(subject))
  }

  private caseOf(subject: Subject): SelectedScenario {
    const { evidence } = this
    const { head, onlyFails } = subject
    const trusted = [subject.pinned, subject.base].map((scenario) => whereItRuns(evidence, scenario))
    const first = trusted.find(
      (scenario) => scenario && ['ready', 'unsettled'].includes(evidence.baseline(scenario).state),
    )
    const reference = evidence.isReady(first) ? first : undefined
    const absent = !head || evidence.failure(head)?.status === 'skipped'
    const measured = evidence.isReady(head) ? head : undefined
    const compared = reference && !onlyFails && (absent || measured)
    const recall = compared ? recallOf(evidence, reference, measured, 'head') : undefined
    const kills = tally(evidence, measured)
    const isWhole = kills.untried.length + kills.dropped.length === 0
    const counts = (id: string) => isWhole || evidence.runs(measured as Scenario, id).length > 0
    const tried = kills.killed.length > 0 || kills.survived.some(counts)
    return { ...subject, reference, measured, absent, recall, tally: kills, tried }
  }

  /** Lost kills that no suppression covers, the most telling first. */
  losses(): readonly Loss[] {
    this.sortedLosses ??= this.sortLosses()
    return this.sortedLosses
  }

  private sortLosses(): Loss[] {
    const all = this.selected.flatMap((one) =>
      one.suppressed
        ? []
        : (one.recall?.lost ?? []).map((id) => ({ case: one, reference: one.reference as Scenario, id })),
    )
    const { byId } = this.evidence.catalogueOf('head')
    const kill = ({ reference, id }: Loss) => killOf(this.evidence, reference, id)
    return sortBy(
      all.filter(({ id }) => !this.change.suppressed.has(id)),
      (loss) => kill(loss)?.cause !== 'assertion',
      (loss) => kill(loss)?.step?.kind !== 'then',
      // A slip of one token is the likeliest fault in real code, and the easiest to read.
      (loss) =>
        operators.indexOf(byId.get(loss.id)?.operator ?? 'SwapArguments') > operators.indexOf('ArithmeticOperator'),
      (loss) => this.evidence.wayFor(loss.reference, loss.id) !== 'warm',
      // Code that is still reached shows a weaker check, which is the clearer story.
      (loss) => !(loss.case.measured && this.evidence.reach(loss.case.measured)?.pool.has(loss.id)),
    )
  }

  /** The passing scenarios at head that reach a mutant. One that cannot be traced may reach any. */
  reaching(id: string): readonly Scenario[] {
    if (!this.reachers) {
      this.reachers = new Map()
      for (const scenario of this.suite.filter((scenario) => this.evidence.isReady(scenario))) {
        for (const reached of this.evidence.mutantsOf(scenario))
          remember(this.reachers, reached, () => []).push(scenario)
      }
    }
    const reachers = this.reachers.get(id) ?? []
    return this.untraceable.length > 0 ? unique([...reachers, ...this.untraceable]) : reachers
  }

  catchOf(id: string): Catch {
    return remember(this.catches, id, () => {
      const by = this.reaching(id).find((scenario) => this.evidence.verdict(scenario, id) === 'killed')
      if (by) return { by }
      const open = this.reaching(id).some((scenario) => this.evidence.verdict(scenario, id) === 'untried')
      return open || this.untraced.length > 0 ? 'unknown' : 'none'
    })
  }

  isCaught(id: string): boolean {
    return typeof this.catchOf(id) !== 'string'
  }

  private isRandom(scenario: Scenario): boolean {
    return remember(this.randomness, scenario, () =>
      [...this.evidence.mutantsOf(scenario)].some((id) => varies(this.evidence.runs(scenario, id))),
    )
  }

  runsToConfirm({ reference, case: { measured } }: Loss): number {
    return [reference, measured].some((scenario) => scenario && this.isRandom(scenario))
      ? confirmationsWhenRandom
      : confirmations
  }

  isConfirmed(loss: Loss): boolean {
    return [loss.reference, loss.case.measured].every((scenario) => {
      const runs = scenario && this.evidence.runs(scenario, loss.id)
      return !runs || (runs.length >= this.runsToConfirm(loss) && runs.some(({ way }) => way === 'plain'))
    })
  }

  /** Reference kills that have no verdict at head, other than by the luck of random data. */
  droppedKills(): Loss[] {
    return this.selected.flatMap((one) =>
      (one.recall?.dropped ?? []).flatMap((id) => {
        const runs = this.evidence.runs(one.measured as Scenario, id)
        const mostlyKills =
          varies(runs) && runs.length >= confirmationsWhenRandom && runs.filter(isKill).length > runs.length / 2
        return mostlyKills || one.suppressed || this.change.suppressed.has(id)
          ? []
          : [{ case: one, reference: one.reference as Scenario, id }]
      }),
    )
  }

  /** Mutants that ought to be killed by someone: on changed lines, or in functions that an added scenario calls. */
  expectedKills(): Set<string> {
    if (!this.change.seekSurvivors) return new Set()
    const { points } = this.evidence.catalogueOf('head')
    const called = this.selected.flatMap(({ change, measured }) => {
      const calls = change === 'added' && measured ? this.evidence.reach(measured)?.calls : undefined
      return [...(calls ?? [])].flatMap((point) => points.get(point)?.routine.mutants.map(({ id }) => id) ?? [])
    })
    return new Set([...this.change.patch, ...called].filter((id) => !this.change.suppressed.has(id)))
  }
}
