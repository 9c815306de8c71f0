import { remember, unique } from '../../model/collections.js'
import type { Catalogue } from '../../model/mutant.js'
import type { Cost, Observation, Trace, Trial } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Baseline } from './baseline.js'
import { disagreementRuns, modesDisagree } from './runs.js'

/** What a scenario runs. */
export interface Reach {
  /** In the order of their first hit. */
  points: ReadonlySet<number>
  calls: ReadonlySet<number>
  pool: ReadonlySet<string>
  /** The part of the pool that no statement of its own leads to, the nearest first. */
  atLoad: readonly string[]
}

/** The observations of one scenario in one tree. */
export interface ScenarioLog {
  unmutated: Observation[]
  trials: Map<Trial, Observation>
  /** The runs with a value replaced, by its id, and under `answers` those that only watched. */
  substituted: Map<string, Observation[]>
  pairs: Map<string, Observation[]>
  /** The mutants whose results from another commit are to be run again. */
  toAudit: string[]
  /** Fast and plain mode gave different answers, each of them steadily. */
  modesDisagreed?: boolean
  /** The same scenario in another tree, whose first `steps` steps are the same code. */
  partner?: { scenario: Scenario; steps: number }
  cost?: Cost
  /**
   * These two are worked out when asked for, and forgotten when a new observation could change
   * them.
   */
  baseline?: Baseline
  reach?: Reach
}

export interface TreeLog {
  scenarios: Map<string, ScenarioLog>
  /** The mutants with which the tree does not build or load. */
  unloadable: Map<string, Observation>
  /** Points that run before a warm worker could switch a mutant on. */
  early: Set<number>
  /** Points that run only once in a process. */
  once: Set<number>
  /** Some scenario leaves state behind, which any other may meet. */
  keepsState?: boolean
}

export function emptyTreeLog(): TreeLog {
  return { scenarios: new Map(), unloadable: new Map(), early: new Set(), once: new Set() }
}

/** A scenario that runs after others has a log of its own. */
export function scenarioLog(
  { scenarios }: TreeLog,
  id: string,
  after: Scenario['after'],
): ScenarioLog {
  return remember(scenarios, after ? `${id} after ${after.join()}` : id, () => ({
    unmutated: [],
    trials: new Map(),
    substituted: new Map(),
    pairs: new Map(),
    toAudit: [],
  }))
}

/**
 * A runner often allows a step no longer than its matcher waits. The full wait then ends as a
 * time-out, which bears out the short one, and only the short one has the matcher's own failure.
 */
export function timesOutWhereItFailed(
  full: Observation,
  { status, failure }: Observation,
): boolean {
  if (full.status !== 'timeout' || status !== 'failed' || !failure) return false
  return failure.row === full.failure?.row && failure.step === full.failure.step
}

export function logPair(tree: TreeLog, observation: Observation, mutant: string): void {
  const log = scenarioLog(tree, observation.scenario, observation.after)
  const earlier = log.pairs.get(mutant) ?? []
  // A short wait says nothing once the pair has had the full one.
  if (observation.hurried && earlier.some(({ hurried }) => !hurried)) return
  const stands = (run: Observation) =>
    !run.hurried || observation.hurried || timesOutWhereItFailed(observation, run)
  const runs = earlier.filter(stands).concat(observation)
  log.pairs.set(mutant, runs)
  if (observation.reused === 'to audit') log.toAudit.push(mutant)
  if (observation.status === 'unloadable') tree.unloadable.set(mutant, observation)
  log.modesDisagreed ||= modesDisagree(runs, disagreementRuns)
}

export function logUnmutated(tree: TreeLog, observation: Observation): void {
  const { scenario, trial, trace, status } = observation
  // The other ways take the whole time.
  const ms = observation.ms + (observation.skippedMs ?? 0)
  const log = scenarioLog(tree, scenario, observation.after)
  log.baseline = undefined
  tree.keepsState ||= observation.leavesState
  if (trace) log.reach = undefined
  if (trial === 'answers' || trial === 'substitution')
    remember(log.substituted, observation.substitution ?? trial, () => []).push(observation)
  else if (trial) log.trials.set(trial, observation)
  else log.unmutated.push(observation)
  if (status !== 'passed') return
  const known = log.cost ?? { ms, leastMs: ms, ticks: 0 }
  const ticks = Math.max(known.ticks, trace?.ticks ?? 0)
  log.cost = { ms: Math.max(known.ms, ms), leastMs: Math.min(known.leastMs, ms), ticks }
}

/** What one scenario's trace shows of early code holds for all the scenarios of its tree. */
export function logEarlyPoints(
  tree: TreeLog,
  { loading, once }: Trace,
  { points }: Catalogue,
): void {
  const known = tree.once.size
  for (const point of [...loading, ...once]) tree.early.add(point)
  for (const point of once) {
    const routine = points.get(point)?.routine
    if (!routine) continue
    tree.once.add(point)
    // The test that guards it runs every time, but decides something only the first.
    for (let guard = routine.entry; guard < point; guard++) tree.early.add(guard)
  }
  if (tree.once.size > known) for (const log of tree.scenarios.values()) log.reach = undefined
}

/** Undefined until a traced run has passed. The mutants at `memoised` points join the pool. */
export function reachOf(
  log: ScenarioLog,
  memoised: Iterable<number>,
  catalogue: Catalogue,
): Reach | undefined {
  const traces = log.unmutated.flatMap(({ trace, status }) =>
    trace && status === 'passed' ? [trace] : [],
  )
  if (traces.length === 0) return undefined
  const points = new Set(traces.flatMap((trace) => trace.points))
  const idsAt = (point: number) => catalogue.points.get(point)?.mutants.map(({ id }) => id) ?? []
  const ran = new Set([...memoised, ...points].flatMap(idsAt))
  const atLoad = unique(traces.flatMap((trace) => trace.loadTimeMutants)).filter(
    (id) => !ran.has(id),
  )
  return {
    points,
    atLoad,
    calls: new Set(traces.flatMap((trace) => trace.calls)),
    pool: new Set([...atLoad, ...ran]),
  }
}
