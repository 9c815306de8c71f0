import type { Study } from '../model/change.js'
import { remember, sortBy, unique } from '../model/collections.js'
import { operators } from '../model/mutant.js'
import { isKill } from '../model/observation.js'
import type { Side } from '../model/scenario.js'
import type { Evidence } from './evidence/evidence.js'
import { killOf, type Recall, recallOf, type Tally, tally } from './evidence/kills.js'
import { varies } from './evidence/runs.js'
import { type Subject, select, whereItRuns } from './selection.js'

/** A selected scenario with what has been measured of it. */
export interface Case extends Subject {
  /** The trusted scenario to judge it against, if there is one that passes. */
  reference: Side | undefined
  /** The head's scenario, if it passes. */
  measured: Side | undefined
  /** Deleted, tagged out or skipped, so that it has lost all its kills. */
  absent: boolean
  recall: Recall | undefined
  tally: Tally
  /** It has met a mutant, or has none left to meet. Survivors that needed no run are no evidence by themselves. */
  tried: boolean
}

/** A lost kill. */
export interface Loss {
  case: Case
  reference: Side
  id: string
}

/** Whether a scenario at head kills a mutant. `unknown` means that some have yet to try. */
export type Catch = { by: Side } | 'none' | 'unknown'

/** How often each side must agree with itself before the gate fails on a lost kill. */
const confirmations = 5
/** The same for a scenario whose results have been seen to vary, where five in a row can be luck. */
export const confirmationsWhenRandom = 12

/** What the evidence amounts to at one moment. The planner asks it what is open, and the judge what is settled. */
export class Situation {
  readonly cases: readonly Case[]
  /** Every scenario at head. */
  readonly suite: readonly Side[]
  /** Scenarios at head whose reach is not known yet. */
  readonly untraced: readonly Side[]
  /** No scenario at head is known to pass. */
  readonly nonePasses: boolean
  private readonly untraceable: readonly Side[]
  private readonly catches = new Map<string, Catch>()
  private readonly randomness = new Map<Side, boolean>()
  private sortedLosses: Loss[] | undefined
  private reachers: Map<string, Side[]> | undefined

  constructor(
    readonly study: Study,
    readonly evidence: Evidence,
  ) {
    this.suite = study.candidates.flatMap(({ head }) => head ?? [])
    this.untraced = this.suite.filter((side) => evidence.standing(side).state === 'unsettled')
    this.nonePasses = !this.suite.some((side) => evidence.isReady(side))
    this.untraceable = this.suite.filter((side) => evidence.isReady(side) && !evidence.reach(side))
    this.cases = select(study, evidence).map((subject) => this.caseOf(subject))
  }

  private caseOf(subject: Subject): Case {
    const { evidence } = this
    const { head, onlyFails } = subject
    const trusted = [subject.pinned, subject.base].map((side) => whereItRuns(evidence, side))
    const first = trusted.find((side) => side && ['ready', 'unsettled'].includes(evidence.standing(side).state))
    const reference = evidence.isReady(first) ? first : undefined
    const absent = !head || evidence.failure(head)?.status === 'skipped'
    const measured = evidence.isReady(head) ? head : undefined
    const compared = reference && !onlyFails && (absent || measured)
    const recall = compared ? recallOf(evidence, reference, measured, 'head') : undefined
    const kills = tally(evidence, measured)
    const isWhole = kills.untried.length + kills.dropped.length === 0
    const counts = (id: string) => isWhole || evidence.runs(measured as Side, id).length > 0
    const tried = kills.killed.length > 0 || kills.survived.some(counts)
    return { ...subject, reference, measured, absent, recall, tally: kills, tried }
  }

  /** Lost kills that no suppression covers, the most telling first. */
  losses(): readonly Loss[] {
    this.sortedLosses ??= this.sortLosses()
    return this.sortedLosses
  }

  private sortLosses(): Loss[] {
    const all = this.cases.flatMap((one) =>
      one.suppressed ? [] : (one.recall?.lost ?? []).map((id) => ({ case: one, reference: one.reference as Side, id })),
    )
    const { byId } = this.evidence.catalogueOf('head')
    const kill = ({ reference, id }: Loss) => killOf(this.evidence, reference, id)
    return sortBy(
      all.filter(({ id }) => !this.study.suppressed.has(id)),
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
  reaching(id: string): readonly Side[] {
    if (!this.reachers) {
      this.reachers = new Map()
      for (const side of this.suite.filter((side) => this.evidence.isReady(side))) {
        for (const reached of this.evidence.mutantsOf(side)) remember(this.reachers, reached, () => []).push(side)
      }
    }
    const reachers = this.reachers.get(id) ?? []
    return this.untraceable.length > 0 ? unique([...reachers, ...this.untraceable]) : reachers
  }

  catchOf(id: string): Catch {
    return remember(this.catches, id, () => {
      const by = this.reaching(id).find((side) => this.evidence.verdict(side, id) === 'killed')
      if (by) return { by }
      const open = this.reaching(id).some((side) => this.evidence.verdict(side, id) === 'untried')
      return open || this.untraced.length > 0 ? 'unknown' : 'none'
    })
  }

  isCaught(id: string): boolean {
    return typeof this.catchOf(id) !== 'string'
  }

  private isRandom(side: Side): boolean {
    return remember(this.randomness, side, () =>
      [...this.evidence.mutantsOf(side)].some((id) => varies(this.evidence.runs(side, id))),
    )
  }

  runsToConfirm({ reference, case: { measured } }: Loss): number {
    return [reference, measured].some((side) => side && this.isRandom(side)) ? confirmationsWhenRandom : confirmations
  }

  isConfirmed(loss: Loss): boolean {
    return [loss.reference, loss.case.measured].every((side) => {
      const runs = side && this.evidence.runs(side, loss.id)
      return !runs || (runs.length >= this.runsToConfirm(loss) && runs.some(({ way }) => way === 'plain'))
    })
  }

  /** Reference kills that have no verdict at head, other than by the luck of random data. */
  droppedKills(): Loss[] {
    return this.cases.flatMap((one) =>
      (one.recall?.dropped ?? []).flatMap((id) => {
        const runs = this.evidence.runs(one.measured as Side, id)
        const mostlyKills =
          varies(runs) && runs.length >= confirmationsWhenRandom && runs.filter(isKill).length > runs.length / 2
        return mostlyKills || one.suppressed || this.study.suppressed.has(id)
          ? []
          : [{ case: one, reference: one.reference as Side, id }]
      }),
    )
  }

  /** Mutants that ought to be killed by someone: on changed lines, or in functions that an added scenario calls. */
  expectedKills(): Set<string> {
    if (!this.study.seekSurvivors) return new Set()
    const { points } = this.evidence.catalogueOf('head')
    const called = this.cases.flatMap(({ change, measured }) => {
      const calls = change === 'added' && measured ? this.evidence.reach(measured)?.calls : undefined
      return [...(calls ?? [])].flatMap((point) => points.get(point)?.routine.mutants.map(({ id }) => id) ?? [])
    })
    return new Set([...this.study.patch, ...called].filter((id) => !this.study.suppressed.has(id)))
  }
}
