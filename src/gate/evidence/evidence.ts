import { remember } from '../../model/collections.js'
import type { Catalogue } from '../../model/mutant.js'
import { childStarted, type Observation, slowerOf, type Trial, type Way, ways } from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import { type Baseline, baselineOf } from './baseline.js'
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
} from './logs.js'
import { verdictOf } from './runs.js'

/** `unreached` is a survivor that was not run, since the scenario never comes near it. */
export type Verdict = 'killed' | 'survived' | 'dropped' | 'unreached' | 'untried'

/** The log of observations, indexed for the questions that the planner and the judge ask. */
export class Evidence {
  readonly log: Observation[] = []
  private readonly trees = new Map<TreeName, TreeLog>()

  constructor(
    readonly catalogueOf: (tree: TreeName) => Catalogue,
    readonly mode: 'fast' | 'plain',
  ) {}

  add(observation: Observation): void {
    this.log.push(observation)
    const { mutant, trace } = observation
    const tree = this.tree(observation.tree)
    if (mutant) {
      logPair(tree, observation, mutant)
      this.lendToTwin(observation, mutant, scenarioLog(tree, observation.scenario))
    } else {
      logUnmutated(tree, observation)
      if (trace) logEarlyPoints(tree, trace, this.catalogueOf(observation.tree))
    }
  }

  /** From now on, a kill in the first steps of either scenario counts for both. */
  twin(a: Scenario, b: Scenario, steps: number): void {
    this.of(a).twin = { scenario: b, steps }
    this.of(b).twin = { scenario: a, steps }
  }

  private lendToTwin(observation: Observation, mutant: string, { twin }: ScenarioLog): void {
    if (!twin) return
    const { status, failure, tree } = observation
    const inSharedStep = status === 'failed' && failure?.row === 0 && (failure.step ?? twin.steps) < twin.steps
    // A mutant that the base cannot load is no kill of the reference, whatever the head would make of it.
    if (!inSharedStep && !(status === 'unloadable' && tree === 'base')) return
    if (
      this.mode === 'plain' ||
      this.of(twin.scenario).pairs.has(mutant) ||
      !this.reach(twin.scenario)?.pool.has(mutant)
    )
      return
    this.of(twin.scenario).borrows = true
    this.add({ ...observation, tree: twin.scenario.tree, scenario: twin.scenario.id })
  }

  unmutated(scenario: Scenario): readonly Observation[] {
    return this.of(scenario).unmutated
  }

  trial(scenario: Scenario, trial: Trial): Observation | undefined {
    return this.of(scenario).trials.get(trial)
  }

  baseline(scenario: Scenario): Baseline {
    const log = this.of(scenario)
    log.baseline ??= baselineOf(log.unmutated, log.trials.get('suite'), Boolean(scenario.own ?? scenario.alone))
    return log.baseline
  }

  isReady(scenario: Scenario | undefined): scenario is Scenario {
    return scenario !== undefined && this.baseline(scenario).state === 'ready'
  }

  /** The run that shows the scenario not to pass, once that is settled. A skipped one does not pass. */
  failure(scenario: Scenario | undefined): Observation | undefined {
    const baseline = scenario && this.baseline(scenario)
    return baseline?.state === 'failing' ? baseline.run : undefined
  }

  /** The most that the scenario has taken to pass without a mutant. */
  cost(scenario: Scenario): { ms: number; ticks: number } | undefined {
    return this.of(scenario).cost
  }

  modesDisagreed(scenario: Scenario): boolean {
    return this.of(scenario).modesDisagreed === true
  }

  runsEarly(tree: TreeName, point: number): boolean {
    return this.tree(tree).early.has(point)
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
    // What is memoised ran for the first scenario of a process that needed it, and any other may need it too.
    log.reach ??= reachOf(
      log,
      this.mayMissMemoised(scenario) ? this.tree(scenario.tree).once : [],
      this.catalogueOf(scenario.tree),
    )
    return log.reach
  }

  /** The quickest way that can be trusted with the scenario, and with the twin whose kills it counts. */
  wayOf(scenario: Scenario): Way {
    const { twin, borrows } = this.of(scenario)
    return slowerOf(
      this.ownWayOf(scenario),
      borrows && this.isReady(twin?.scenario) ? this.ownWayOf(twin.scenario) : 'warm',
    )
  }

  private ownWayOf(scenario: Scenario): Way {
    const baseline = this.baseline(scenario)
    return this.mode === 'plain' || baseline.state !== 'ready' || this.modesDisagreed(scenario) ? 'plain' : baseline.way
  }

  /** The quickest way that can be trusted with the pair. */
  wayFor(scenario: Scenario, id: string): Way {
    const mutant = this.catalogueOf(scenario.tree).byId.get(id)
    if (!mutant?.switchable) return 'plain'
    const { early } = this.tree(scenario.tree)
    const atLoad = mutant.point === undefined || early.has(mutant.point) || early.has(childStarted)
    return slowerOf(this.wayOf(scenario), atLoad ? 'fresh' : 'warm')
  }

  /** The runs of a pair that count: those made in a way that can be trusted with it. */
  runs(scenario: Scenario, id: string): readonly Observation[] {
    const all = this.of(scenario).pairs.get(id)
    const least = all ? ways.indexOf(this.wayFor(scenario, id)) : 0
    const trusted = least === 0 ? all : all?.filter(({ way }) => ways.indexOf(way) >= least)
    if (trusted?.length) return trusted
    const unloadable = this.tree(scenario.tree).unloadable.get(id)
    return unloadable ? [unloadable] : []
  }

  verdict(scenario: Scenario, id: string): Verdict {
    const runs = this.runs(scenario, id)
    if (runs.length > 0) return verdictOf(runs)
    if (this.reach(scenario)?.pool.has(id) === false) return 'unreached'
    return this.changesNothing(scenario, id) ? 'survived' : 'untried'
  }

  /** It forces a condition to the one value that the scenario ever gives it, so there is no need to run it. */
  private changesNothing(scenario: Scenario, id: string): boolean {
    const point = this.catalogueOf(scenario.tree).byId.get(id)?.differsAt
    return (
      point !== undefined && this.reach(scenario)?.points.has(point) === false && this.wayFor(scenario, id) === 'warm'
    )
  }

  /** The mutants that the scenario has been run against, and those of its pool. */
  mutantsOf(scenario: Scenario): Set<string> {
    return new Set([...(this.reach(scenario)?.pool ?? []), ...this.of(scenario).pairs.keys()])
  }

  private of(scenario: Scenario): ScenarioLog {
    return scenarioLog(this.tree(scenario.tree), scenario.id)
  }

  private tree(name: TreeName): TreeLog {
    return remember(this.trees, name, emptyTreeLog)
  }
}
