import { remember } from '../../model/collections.js'
import type { Catalogue } from '../../model/mutant.js'
import {
  type Cost,
  childStarted,
  isKill,
  type Observation,
  type Shortcuts,
  slowerOf,
  type Trial,
  type Way,
  ways,
} from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import { type Baseline, baselineOf } from './baseline.js'
import { showCollision } from './collisions.js'
import {
  emptyTreeLog,
  logEarlyPoints,
  logPair,
  logUnmutated,
  type Reach,
  reachOf,
  type ScenarioLog,
  scenarioLog,
  type TreeLog,
  timesOutWhereItFailed,
} from './logs.js'
import { varies, verdictOf } from './runs.js'

/** `unreached` is a survivor that was not run, since the scenario never comes near it. */
export type Verdict = 'killed' | 'survived' | 'dropped' | 'unreached' | 'untried'

const nowhere: readonly number[] = []

/** The log of observations, indexed for the questions that the planner and the judge ask. */
export class Evidence {
  readonly log: Observation[] = []
  /**
   * Workers were seen to get in each other's way. From then on only runs with no other worker
   * count.
   */
  workersCollide = false
  /**
   * A result from another commit did not hold when it was run again. From then on none of them
   * counts.
   */
  reuseFailed = false
  private trees = new Map<TreeName, TreeLog>()
  /** The planner asks for a scenario's log millions of times. */
  private logs = new WeakMap<Scenario, ScenarioLog>()
  private readonly partners: [Scenario, Scenario, number][] = []
  private readonly chains = new Map<Scenario, Map<string, Scenario>>()

  constructor(
    readonly catalogueOf: (tree: TreeName) => Catalogue,
    readonly mode: 'fast' | 'plain',
    readonly shortcuts: Shortcuts = {},
  ) {}

  /**
   * Of the points that a run with a mutant has entered, only those are kept that are new to its
   * scenario.
   */
  add(observation: Observation): void {
    const { strayed, reused, scenario, after } = observation
    if (strayed && !reused) {
      const { early } = this.tree(observation.tree)
      const known = scenarioLog(this.tree(observation.tree), scenario, after).reach?.points
      const rest = strayed.filter((point) => !known?.has(point) && !early.has(point))
      observation.strayed = rest.length > 0 ? rest : nowhere
    }
    this.log.push(observation)
    this.index(observation)
  }

  private index(observation: Observation): void {
    const { scenario, after, mutant, trace, trial, rejected, shared } = observation
    if (rejected) return
    if (shared && this.workersCollide) return
    if (observation.reused && this.reuseFailed) return
    const tree = this.tree(observation.tree)
    const [first] = (mutant && scenarioLog(tree, scenario, after).pairs.get(mutant)) || []
    if (first?.reused && varies([first, observation])) {
      this.reuseFailed = true
      this.reindex()
      return
    }
    if (mutant) logPair(tree, observation, mutant)
    else logUnmutated(tree, observation)
    if (trace && !trial) logEarlyPoints(tree, trace, this.catalogueOf(observation.tree))

    if (this.workersCollide || shared || observation.status !== 'passed') return
    const log = scenarioLog(tree, scenario, after)
    if (showCollision(mutant ? (log.pairs.get(mutant) ?? []) : log.unmutated)) {
      this.workersCollide = true
      this.reindex()
    }
  }

  private reindex(): void {
    this.trees = new Map()
    this.logs = new WeakMap()
    for (const partners of this.partners.splice(0)) this.shareFirstSteps(...partners)
    for (const observation of this.log) this.index(observation)
  }

  /** A kill in the first steps of either scenario counts for both. */
  shareFirstSteps(a: Scenario, b: Scenario, steps: number): void {
    this.partners.push([a, b, steps])
    this.of(a).partner = { scenario: b, steps }
    this.of(b).partner = { scenario: a, steps }
  }

  /** The scenario as it runs after others of its tree, which are given by their order. */
  after(scenario: Scenario, after: readonly number[]): Scenario {
    const known = remember(this.chains, scenario, () => new Map())
    return remember(known, after.join(), () => ({
      ...scenario,
      own: undefined,
      alone: true,
      after,
    }))
  }

  unmutated(scenario: Scenario): readonly Observation[] {
    return this.of(scenario).unmutated
  }

  trial(scenario: Scenario, trial: Trial): Observation | undefined {
    return this.of(scenario).trials.get(trial)
  }

  /** The runs with a value replaced, by its id, and under `answers` those that only watched. */
  substituted(scenario: Scenario): ReadonlyMap<string, readonly Observation[]> {
    return this.of(scenario).substituted
  }

  baseline(scenario: Scenario): Baseline {
    const log = this.of(scenario)
    log.baseline ??= baselineOf(
      log.unmutated,
      log.trials.get('suite'),
      Boolean(scenario.own ?? scenario.alone),
    )
    const { baseline } = log
    const needsSuite =
      baseline.state === 'unsettled' && baseline.needs.some((need) => 'trial' in need)
    // One that runs by itself, or after others already, has no suite to be tried in.
    if (needsSuite && scenario.alone)
      return { state: 'flaky', run: log.unmutated.findLast(isKill) as Observation }
    if (
      baseline.state !== 'ready' ||
      baseline.way !== 'warm' ||
      !this.tree(scenario.tree).keepsState
    )
      return baseline
    return log.unmutated.some(({ way, trace }) => trace && way === 'fresh')
      ? { state: 'ready', way: 'fresh' }
      : { state: 'unsettled', needs: [{ way: 'fresh', trace: true }] }
  }

  isReady(scenario: Scenario | undefined): scenario is Scenario {
    return scenario !== undefined && this.baseline(scenario).state === 'ready'
  }

  /**
   * The run that shows the scenario not to pass, once that is settled. A skipped one does not pass.
   */
  failure(scenario: Scenario | undefined): Observation | undefined {
    const baseline = scenario && this.baseline(scenario)
    return baseline?.state === 'failing' ? baseline.run : undefined
  }

  cost(scenario: Scenario): Cost | undefined {
    return this.of(scenario).cost
  }

  modesDisagreed(scenario: Scenario): boolean {
    return this.of(scenario).modesDisagreed === true
  }

  /** The sample of its results from other commits that has yet to be run again. */
  unaudited(scenario: Scenario): string[] {
    return this.of(scenario).toAudit.filter(
      (id) => this.runs(scenario, id).length === 1 && this.runs(scenario, id)[0]?.reused,
    )
  }

  /** The points that run before a warm process could switch a mutant on. */
  earlyPoints(tree: TreeName): ReadonlySet<number> {
    return this.tree(tree).early
  }

  /** Whether a trace in a process of its own could show more than its traces have. */
  mayMissMemoised(scenario: Scenario): boolean {
    return (
      this.tree(scenario.tree).once.size > 0 &&
      !this.of(scenario).unmutated.some(({ trace, way }) => trace && way === 'fresh')
    )
  }

  /** Undefined until a traced run has passed. */
  reach(scenario: Scenario): Reach | undefined {
    const log = this.of(scenario)
    // What is memoised ran for the first scenario of a process that needed it, and any other may
    // need it too.
    log.reach ??= reachOf(
      log,
      this.mayMissMemoised(scenario) ? this.tree(scenario.tree).once : [],
      this.catalogueOf(scenario.tree),
    )
    return log.reach
  }

  /** The quickest way that can be trusted with the scenario. */
  wayOf(scenario: Scenario): Way {
    const baseline = this.baseline(scenario)
    if (this.mode === 'plain' || baseline.state !== 'ready' || this.modesDisagreed(scenario))
      return 'plain'
    return slowerOf(baseline.way, scenario.after ? 'fresh' : 'warm')
  }

  /** The quickest way that can be trusted with the pair. */
  wayFor(scenario: Scenario, id: string): Way {
    const mutant = this.catalogueOf(scenario.tree).byId.get(id)
    if (!mutant?.switchable)
      return mutant && this.shortcuts.rebuilds ? slowerOf(this.wayOf(scenario), 'fresh') : 'plain'
    const { early } = this.tree(scenario.tree)
    const atLoad = mutant.point === undefined || early.has(mutant.point) || early.has(childStarted)
    return slowerOf(this.wayOf(scenario), atLoad ? 'fresh' : 'warm')
  }

  /** The runs of a pair that count: its own, or else those that show the same for its partner. */
  runs(scenario: Scenario, id: string): readonly Observation[] {
    const own = this.ownRuns(scenario, id)
    const [first] = own
    if (!first) return this.partnersRuns(scenario, id)
    const [shared] = first.status === 'timeout' ? this.partnersRuns(scenario, id) : []
    return shared?.hurried && timesOutWhereItFailed(first, shared) ? [shared, ...own] : own
  }

  /** Those that were made in a way that can be trusted with the pair. */
  private ownRuns(scenario: Scenario, id: string): readonly Observation[] {
    const all = this.of(scenario).pairs.get(id)
    const least = all ? ways.indexOf(this.wayFor(scenario, id)) : 0
    const trusted = least === 0 ? all : all?.filter(({ way }) => ways.indexOf(way) >= least)
    if (trusted?.length) return trusted
    const unloadable = this.tree(scenario.tree).unloadable.get(id)
    return unloadable ? [unloadable] : []
  }

  private hasRuns(scenario: Scenario, id: string): boolean {
    return this.of(scenario).pairs.has(id) || this.tree(scenario.tree).unloadable.has(id)
  }

  private partnersRuns(scenario: Scenario, id: string): readonly Observation[] {
    const { partner } = this.of(scenario)
    if (!partner || !this.hasRuns(partner.scenario, id)) return []
    if (this.wayOf(scenario) === 'plain' || !this.reach(scenario)?.pool.has(id)) return []
    const runs = this.ownRuns(partner.scenario, id)
    const holdsForBoth = ({ status, failure, tree }: Observation) =>
      // A mutant that the base cannot load is no kill of the reference, whatever the head would
      // make of it.
      (status === 'unloadable' && tree === 'base') ||
      (status === 'failed' && failure?.row === 0 && (failure.step ?? partner.steps) < partner.steps)
    return runs.every(holdsForBoth) ? runs : []
  }

  verdict(scenario: Scenario, id: string): Verdict {
    const runs = this.runs(scenario, id)
    if (runs.length > 0) return verdictOf(runs)
    if (this.reach(scenario)?.pool.has(id) === false) return 'unreached'
    return this.changesNothing(scenario, id) ? 'survived' : 'untried'
  }

  /**
   * It forces a condition to the one value that the scenario ever gives it, so there is no need to
   * run it.
   */
  private changesNothing(scenario: Scenario, id: string): boolean {
    const point = this.catalogueOf(scenario.tree).byId.get(id)?.differsAt
    return (
      point !== undefined &&
      this.reach(scenario)?.points.has(point) === false &&
      this.wayFor(scenario, id) === 'warm'
    )
  }

  /** The mutants that the scenario has been run against, and those of its pool. */
  mutantsOf(scenario: Scenario): Set<string> {
    return new Set([...(this.reach(scenario)?.pool ?? []), ...this.of(scenario).pairs.keys()])
  }

  private of(scenario: Scenario): ScenarioLog {
    const known = this.logs.get(scenario)
    return (
      known ??
      remember(this.logs, scenario, () =>
        scenarioLog(this.tree(scenario.tree), scenario.id, scenario.after),
      )
    )
  }

  private tree(name: TreeName): TreeLog {
    return remember(this.trees, name, emptyTreeLog)
  }
}
