import type { Change } from '../../model/change.js'
import { remember, unique } from '../../model/collections.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { type Recall, recallOf, type Tally, tally } from '../evidence/kills.js'
import { whereItRuns, withPrerequisites } from '../evidence/versions.js'
import { type Follower, followersOf } from './followers.js'
import { baseOf, type SelectedChange, select } from './selection.js'

/** A selected scenario with what has been measured of it. */
export interface SelectedScenario extends SelectedChange {
  /** The head's scenario as it is run, which may be after others. */
  atHead: Scenario | undefined
  /**
   * The same for the scenario that it is judged against: the pinned one unless that fails, or else
   * the base's.
   */
  atBase: Scenario | undefined
  /** `atHead`, if it passes. */
  measured: Scenario | undefined
  /** `atBase`, if it passes. */
  reference: Scenario | undefined
  /** Deleted, tagged out, skipped or pending, so that it has lost all its kills. */
  absent: boolean
  recall: Recall | undefined
  tally: Tally
  /** For a follower: the only mutants whose kills it may have lost. */
  doubted?: ReadonlySet<string> | undefined
}

/** Whether a scenario at head kills a mutant. `unknown` means that some have yet to try. */
export type Catch = { by: Scenario } | 'none' | 'unknown'

/** The two sides of a change, set against each other by the evidence of one moment. */
export class Comparison {
  readonly selected: readonly SelectedScenario[]
  /** A follower is among the selected scenarios only once it has lost a kill. */
  readonly followers: readonly SelectedScenario[]
  /** Every scenario at head, as it is run. */
  readonly suite: readonly Scenario[]
  /** Scenarios at head whose reach is not known yet. */
  readonly untraced: readonly Scenario[]
  private readonly untraceable: readonly Scenario[]
  private readonly catches = new Map<string, Catch>()
  private readonly answers = new Map<unknown, unknown>()
  private reachers: Map<string, Scenario[]> | undefined

  constructor(
    readonly change: Change,
    readonly evidence: Evidence,
    /**
     * For one shard: the pairs that are its own. It asks of those all that the judge could ask once
     * shards are merged.
     */
    private readonly hasPair?: (scenario: Scenario, id: string) => boolean,
  ) {
    this.suite = change.scenarios.flatMap(({ head }) =>
      head ? [withPrerequisites(evidence, head)] : [],
    )
    this.untraced = this.suite.filter(
      (scenario) => evidence.baseline(scenario).state === 'unsettled',
    )
    this.untraceable = this.suite.filter(
      (scenario) => evidence.isReady(scenario) && !evidence.reach(scenario),
    )
    const chosen = select(change, evidence)
    this.followers = followersOf(change, evidence, chosen).map((follower) =>
      this.measureFollower(follower),
    )
    const weakened = this.followers.filter(({ recall }) => recall?.lost.length)
    const others = chosen.filter((one) => !weakened.some(({ id }) => id === one.id))
    this.selected = [
      ...others.map((one) => this.measure(one, whereItRuns(evidence, one.head))),
      ...weakened,
    ]
  }

  private measure(one: SelectedChange, atHead: Scenario | undefined): SelectedScenario {
    const { evidence } = this
    const pinned = whereItRuns(evidence, one.pinned)
    const isPinnedUsable =
      pinned && ['ready', 'unsettled'].includes(evidence.baseline(pinned).state)
    const atBase = isPinnedUsable ? pinned : baseOf(one, evidence)
    const reference = evidence.isReady(atBase) ? atBase : undefined
    const measured = evidence.isReady(atHead) ? atHead : undefined
    const absent =
      !atHead || ['skipped', 'pending'].includes(evidence.failure(atHead)?.status ?? '')
    const isComparable = reference && one.selection !== 'failing' && (absent || measured)
    const recall = isComparable ? recallOf(evidence, reference, measured, 'head') : undefined
    const kills = tally(evidence, measured)
    const { hasPair } = this
    if (hasPair) {
      kills.untried = kills.untried.filter((id) => hasPair(measured as Scenario, id))
      if (recall) recall.open = recall.open.filter((id) => hasPair(reference as Scenario, id))
    }
    return { ...one, atHead, atBase, reference, measured, absent, recall, tally: kills }
  }

  /** Other shards hold the rest of the evidence. */
  get isPartial(): boolean {
    return this.hasPair !== undefined
  }

  private measureFollower({ one, chain, doubted }: Follower): SelectedScenario {
    const earlier = this.change.scenarios.flatMap(({ head }) =>
      head && chain.after?.includes(head.order) ? head.id : [],
    )
    const who = earlier.length === 1 ? earlier[0] : 'changed scenarios'
    const reasons = [
      `it runs after ${who}, and a stub or other state that is left behind changes what it tests`,
    ]
    return { ...this.measure({ ...one, reasons, selection: 'follower' }, chain), doubted }
  }

  /** Works out an answer about the whole comparison once, however many ask. */
  once<Answer>(question: (comparison: Comparison) => Answer): Answer {
    return remember(this.answers, question, () => question(this)) as Answer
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
    const all = this.untraceable.length > 0 ? unique([...reachers, ...this.untraceable]) : reachers
    return this.followers.length > 0 ? all.map((scenario) => this.asInSuite(scenario, id)) : all
  }

  /** What a follower would catch alone is no help, since the suite does not run it alone. */
  private asInSuite(scenario: Scenario, id: string): Scenario {
    const follower = this.followers.find(
      (one) => one.head?.id === scenario.id && one.doubted?.has(id) !== false,
    )
    return follower?.measured ?? scenario
  }

  catchOf(id: string): Catch {
    return remember(this.catches, id, () => {
      const by = this.reaching(id).find(
        (scenario) => this.evidence.verdict(scenario, id) === 'killed',
      )
      if (by) return { by }
      const open = this.reaching(id).some(
        (scenario) => this.evidence.verdict(scenario, id) === 'untried',
      )
      return open || this.untraced.length > 0 ? 'unknown' : 'none'
    })
  }

  isCaught(id: string): boolean {
    return typeof this.catchOf(id) !== 'string'
  }
}

/**
 * Whether the scenario has met every mutant that bears on it. One that cannot be traced goes by the
 * reference's pool.
 */
export function triedAll({ tally, recall }: SelectedScenario): boolean {
  return tally.untried.length === 0 && !recall?.open.length
}
