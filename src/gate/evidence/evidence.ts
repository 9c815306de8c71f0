import { remember } from '../../model/collections.js'
import type { Catalogue } from '../../model/mutant.js'
import { childStarted, type Observation, slowerOf, type Trial, type Way, ways } from '../../model/observation.js'
import type { Side, TreeName } from '../../model/scenario.js'
import { type Standing, standingOf } from './baseline.js'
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
  twin(a: Side, b: Side, steps: number): void {
    this.of(a).twin = { side: b, steps }
    this.of(b).twin = { side: a, steps }
  }

  private lendToTwin(observation: Observation, mutant: string, { twin }: ScenarioLog): void {
    if (!twin) return
    const { status, failure, tree } = observation
    const inSharedStep = status === 'failed' && failure?.row === 0 && (failure.step ?? twin.steps) < twin.steps
    // A mutant that the base cannot load is no kill of the reference, whatever the head would make of it.
    if (!inSharedStep && !(status === 'unloadable' && tree === 'base')) return
    if (this.mode === 'plain' || this.of(twin.side).pairs.has(mutant) || !this.reach(twin.side)?.pool.has(mutant))
      return
    this.of(twin.side).borrows = true
    this.add({ ...observation, tree: twin.side.tree, scenario: twin.side.scenario.id })
  }

  unmutated(side: Side): readonly Observation[] {
    return this.of(side).unmutated
  }

  trial(side: Side, trial: Trial): Observation | undefined {
    return this.of(side).trials.get(trial)
  }

  standing(side: Side): Standing {
    const log = this.of(side)
    log.standing ??= standingOf(log.unmutated, log.trials.get('suite'), Boolean(side.own ?? side.alone))
    return log.standing
  }

  isReady(side: Side | undefined): side is Side {
    return side !== undefined && this.standing(side).state === 'ready'
  }

  /** The run that shows the scenario not to pass, once that is settled. A skipped one does not pass. */
  failure(side: Side | undefined): Observation | undefined {
    const standing = side && this.standing(side)
    return standing?.state === 'failing' ? standing.run : undefined
  }

  /** The most that the scenario has taken to pass without a mutant. */
  cost(side: Side): { ms: number; ticks: number } | undefined {
    return this.of(side).cost
  }

  modesDisagreed(side: Side): boolean {
    return this.of(side).modesDisagreed === true
  }

  runsEarly(tree: TreeName, point: number): boolean {
    return this.tree(tree).early.has(point)
  }

  /** Whether a trace in a process of its own could show more than its traces have. */
  mayMissMemoised(side: Side): boolean {
    return (
      this.tree(side.tree).once.size > 0 && !this.of(side).unmutated.some(({ trace, way }) => trace && way === 'fresh')
    )
  }

  /** Undefined until a traced run has passed. */
  reach(side: Side): Reach | undefined {
    const log = this.of(side)
    // What is memoised ran for the first scenario of a process that needed it, and any other may need it too.
    log.reach ??= reachOf(log, this.mayMissMemoised(side) ? this.tree(side.tree).once : [], this.catalogueOf(side.tree))
    return log.reach
  }

  /** The quickest way that can be trusted with the scenario, and with the twin whose kills it counts. */
  wayOf(side: Side): Way {
    const { twin, borrows } = this.of(side)
    return slowerOf(this.ownWayOf(side), borrows && this.isReady(twin?.side) ? this.ownWayOf(twin.side) : 'warm')
  }

  private ownWayOf(side: Side): Way {
    const standing = this.standing(side)
    return this.mode === 'plain' || standing.state !== 'ready' || this.modesDisagreed(side) ? 'plain' : standing.way
  }

  /** The quickest way that can be trusted with the pair. */
  wayFor(side: Side, id: string): Way {
    const mutant = this.catalogueOf(side.tree).byId.get(id)
    if (!mutant?.switchable) return 'plain'
    const { early } = this.tree(side.tree)
    const atLoad = mutant.point === undefined || early.has(mutant.point) || early.has(childStarted)
    return slowerOf(this.wayOf(side), atLoad ? 'fresh' : 'warm')
  }

  /** The runs of a pair that count: those made in a way that can be trusted with it. */
  runs(side: Side, id: string): readonly Observation[] {
    const all = this.of(side).pairs.get(id)
    const least = all ? ways.indexOf(this.wayFor(side, id)) : 0
    const trusted = least === 0 ? all : all?.filter(({ way }) => ways.indexOf(way) >= least)
    if (trusted?.length) return trusted
    const unloadable = this.tree(side.tree).unloadable.get(id)
    return unloadable ? [unloadable] : []
  }

  verdict(side: Side, id: string): Verdict {
    const runs = this.runs(side, id)
    if (runs.length > 0) return verdictOf(runs)
    if (this.reach(side)?.pool.has(id) === false) return 'unreached'
    return this.changesNothing(side, id) ? 'survived' : 'untried'
  }

  /** It forces a condition to the one value that the scenario ever gives it, so there is no need to run it. */
  private changesNothing(side: Side, id: string): boolean {
    const point = this.catalogueOf(side.tree).byId.get(id)?.differsAt
    return point !== undefined && this.reach(side)?.points.has(point) === false && this.wayFor(side, id) === 'warm'
  }

  /** The mutants that the scenario has been run against, and those of its pool. */
  mutantsOf(side: Side): Set<string> {
    return new Set([...(this.reach(side)?.pool ?? []), ...this.of(side).pairs.keys()])
  }

  private of({ tree, scenario }: Side): ScenarioLog {
    return scenarioLog(this.tree(tree), scenario.id)
  }

  private tree(name: TreeName): TreeLog {
    return remember(this.trees, name, emptyTreeLog)
  }
}
