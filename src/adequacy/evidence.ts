import { remember } from '../model/collections.js'
import type { Catalogue } from '../model/mutant.js'
import { childStarted, isKill, type Observation, slowerOf, type Trial, type Way, ways } from '../model/observation.js'
import type { Side, TreeName } from '../model/scenario.js'
import { type Standing, standingOf } from './standing.js'

/** `unreached` is a survivor that was not run, since the scenario never comes near it. */
export type Verdict = 'killed' | 'survived' | 'dropped' | 'unreached' | 'untried'

interface ScenarioLog {
  unmutated: Observation[]
  trials: Map<Trial, Observation>
  pairs: Map<string, Observation[]>
  /** Fast and plain mode gave different answers, each of them steadily. */
  audited?: 'disagreed'
  /** The same scenario in another tree, whose first `steps` steps are the same code. */
  twin?: { side: Side; steps: number }
  /** Some of its kills were seen in its twin. */
  borrows?: boolean
  cost?: { ms: number; ticks: number }
  standing?: Standing
  reach?: Reach
}

interface TreeLog {
  scenarios: Map<string, ScenarioLog>
  unloadable: Map<string, Observation>
  /** Points that run before a warm worker could switch a mutant on. */
  early: Set<number>
  once: Set<number>
}

/** What a scenario runs. */
export interface Reach {
  /** In the order of their first hit. */
  points: ReadonlySet<number>
  calls: ReadonlySet<number>
  pool: ReadonlySet<string>
}

/** How often each mode must repeat itself before their disagreement is more than chance. */
export const disagreementRuns = 3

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
    const { mutant, trial, trace, status } = observation
    const tree = this.tree(observation.tree)
    const log = this.scenario(observation.tree, observation.scenario)
    if (mutant) {
      const runs = remember(log.pairs, mutant, () => [])
      runs.push(observation)
      if (status === 'unloadable') tree.unloadable.set(mutant, observation)
      if (modesDisagree(runs) && byMode(runs).every(({ length }) => length >= disagreementRuns))
        log.audited = 'disagreed'
      this.share(observation, mutant, log)
      return
    }
    log.standing = undefined
    if (trial) log.trials.set(trial, observation)
    else log.unmutated.push(observation)
    if (status === 'passed') {
      log.cost = {
        ms: Math.max(log.cost?.ms ?? 0, observation.ms),
        ticks: Math.max(log.cost?.ticks ?? 0, trace?.ticks ?? 0),
      }
    }
    if (!trace) return
    log.reach = undefined
    const known = tree.once.size
    for (const point of [...trace.loading, ...trace.once]) tree.early.add(point)
    const { points } = this.catalogueOf(observation.tree)
    for (const point of trace.once) {
      const routine = points.get(point)?.routine
      if (routine) tree.once.add(point)
      // The test that guards it runs every time, but decides something only the first.
      for (let guard = routine?.entry ?? point; guard < point; guard++) tree.early.add(guard)
    }
    if (tree.once.size > known) for (const other of tree.scenarios.values()) other.reach = undefined
  }

  /** From now on, a kill in the first steps of either scenario counts for both. */
  twin(a: Side, b: Side, steps: number): void {
    this.of(a).twin = { side: b, steps }
    this.of(b).twin = { side: a, steps }
  }

  private share(observation: Observation, mutant: string, { twin }: ScenarioLog): void {
    const { status, failure } = observation
    const inSharedStep =
      status === 'failed' && failure?.row === 0 && (failure.step ?? Number.POSITIVE_INFINITY) < (twin?.steps ?? 0)
    // A mutant that the base cannot load is no kill of the reference, whatever the head would make of it.
    if (!twin || !(inSharedStep || (status === 'unloadable' && observation.tree === 'base'))) return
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

  /** The most that the scenario has taken to pass without a mutant. */
  cost(side: Side): { ms: number; ticks: number } | undefined {
    return this.of(side).cost
  }

  modesDisagreed(side: Side): boolean {
    return this.of(side).audited === 'disagreed'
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
    if (log.reach) return log.reach
    const traces = log.unmutated.flatMap(({ trace, status }) => (trace && status === 'passed' ? [trace] : []))
    if (traces.length === 0) return undefined
    const catalogue = this.catalogueOf(side.tree)
    const points = new Set(traces.flatMap((trace) => trace.points))
    // What is memoised ran for the first scenario of a process that needed it, and any other may need it too.
    const shared = this.mayMissMemoised(side) ? this.tree(side.tree).once : []
    const pool = new Set(
      [...shared, ...points].flatMap((point) => catalogue.points.get(point)?.mutants.map(({ id }) => id) ?? []),
    )
    log.reach = { points, calls: new Set(traces.flatMap((trace) => trace.calls)), pool }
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
    if (runs.length === 0 && this.reach(side)?.pool.has(id) === false) return 'unreached'
    if (runs.length === 0) return this.changesNothing(side, id) ? 'survived' : 'untried'
    if (runs.some(hasNoVerdict)) return 'dropped'
    const kills = runs.filter(isKill).length
    return kills === 0 ? 'survived' : kills === runs.length ? 'killed' : 'dropped'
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
    return this.scenario(tree, scenario.id)
  }

  private scenario(tree: TreeName, id: string): ScenarioLog {
    return remember(this.tree(tree).scenarios, id, () => ({ unmutated: [], trials: new Map(), pairs: new Map() }))
  }

  private tree(name: TreeName): TreeLog {
    return remember(this.trees, name, () => ({
      scenarios: new Map(),
      unloadable: new Map(),
      early: new Set(),
      once: new Set(),
    }))
  }
}

function hasNoVerdict({ status }: Observation): boolean {
  return status === 'unloadable' || status === 'harness'
}

/** The fast runs and the plain ones. */
export function byMode(runs: readonly Observation[]): [Observation[], Observation[]] {
  return [runs.filter(({ way }) => way !== 'plain'), runs.filter(({ way }) => way === 'plain')]
}

/** Each mode has been steady so far, and only one of them kills. */
export function modesDisagree(runs: readonly Observation[]): boolean {
  if (runs.length < 2 || runs.some(hasNoVerdict)) return false
  const [fast, plain] = byMode(runs).map((some) => new Set(some.map(isKill))) as [Set<boolean>, Set<boolean>]
  return fast.size === 1 && plain.size === 1 && fast.has(true) !== plain.has(true)
}

export function varies(runs: readonly Observation[]): boolean {
  return !runs.some(hasNoVerdict) && new Set(runs.map(isKill)).size > 1
}
