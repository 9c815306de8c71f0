import type { Answer, Substitution } from './answers.js'
import type { Files } from './file.js'
import type { Mutant } from './mutant.js'
import type { Scenario, TreeName } from './scenario.js'

/**
 * How a job runs, from the quickest to the most trusted. `warm` switches a mutant on in code that
 * is already loaded, `fresh` switches it on before loading, and `plain` writes it into the file and
 * starts a new process.
 */
export const ways = ['warm', 'fresh', 'plain'] as const
export type Way = (typeof ways)[number]

/** What a framework's probe can do without a new process. */
export interface Shortcuts {
  /** Run a scenario whose feature file was altered after the suite loaded. */
  rereadsFeatures?: boolean
  /** Build and load a mutant that cannot be switched. */
  rebuilds?: boolean
  /** End a scenario that waits too long. */
  interrupts?: boolean
}

/** An unmutated run that asks something other than whether the scenario passes as it is. */
export type Trial =
  /** With the rest of its suite before it. */
  | 'suite'
  /**
   * Traced, in one process with the changed scenarios before it, to see what those leave behind.
   */
  | 'sequence'
  /** With the answers that its steps get watched. */
  | 'answers'
  /** With one value of a Then step replaced. */
  | 'substitution'
  /** With source that reads differently and behaves the same. */
  | 'touched'
  /** With an edit that may mend a finding. These two are no evidence, and stay out of the log. */
  | 'fix'
  | 'fix with fault'

export interface Job {
  tree: TreeName
  /** They run in one process. */
  scenarios: readonly Scenario[]
  mutant: Mutant | null
  way: Way
  trace?: boolean
  /** A control for mutants that are written into their files, in a `fresh` way. */
  written?: boolean
  /** It is needed only for scenarios that have no verdict on the mutant yet. */
  first?: boolean
  /** Stop at the first kill. */
  bail?: boolean
  /** With `bail`: scenarios in other jobs whose kill makes this one needless. */
  rivals?: readonly Scenario[]
  /** Run this many times, between two unmutated controls. */
  repeat?: number
  /** No other worker may run meanwhile. */
  solo?: boolean
  /** Let the runner print its own output. */
  show?: boolean
  trial?: Trial
  /** Files that a trial replaces. */
  files?: Files
  /** The value that a trial replaces, for those of its scenarios that have one. */
  substitutions?: ReadonlyMap<Scenario, Substitution>
  /** Watch the answers even in plain mode, which otherwise leaves the test code as it is. */
  watch?: boolean
}

export type Status =
  | 'passed'
  | 'failed'
  | 'skipped'
  /** A step says that it is not written yet. */
  | 'pending'
  /** An undefined or ambiguous step. */
  | 'unbound'
  | 'timeout'
  /** The loop guard ended it: a time-out that does not depend on the clock. */
  | 'looped'
  /** The tree did not build or load. */
  | 'unloadable'
  | 'harness'

export interface Failure {
  row: number
  /** Null for a hook. */
  step: number | null
  /** Whether test code signalled it, rather than source or the runtime. */
  asserted: boolean
  /** Source or a library raised it on purpose. */
  raised?: boolean
  /** Only unmutated runs keep it. */
  message: string
}

export interface Trace {
  /** In the order of their first hit. */
  points: number[]
  /** The entries of the public functions that test code called. */
  calls: number[]
  /** Those of them that a When or Then step called. */
  targets: number[]
  /** Hit while the suite loaded. */
  loading: number[]
  /**
   * Hit by a first run and not by a second in the same process: lazy imports, and what is memoised.
   */
  once: number[]
  /** The mutants that act while the suite loads, and that the scenario may depend on. */
  loadTimeMutants: string[]
  /** Turns of guarded loops. */
  ticks: number
}

/**
 * What a scenario takes to pass without a mutant: the most time, the least, and the most turns of
 * loops.
 */
export interface Cost {
  ms: number
  leastMs: number
  ticks: number
}

/** A process that the steps start reports this point. */
export const childStarted = 0
/** Points from here on stand for the mutants, by their number. */
export const firstMutantPoint = 50_000_000
/** Points from here on are in test code: the first stands for a tree's first watch. */
export const firstWatchPoint = 100_000_000

/** What a probe saw of one scenario. */
export interface Observation {
  tree: TreeName
  scenario: string
  /** As in `Scenario`. Its trace and its time then take in those of the scenarios before it. */
  after?: readonly number[]
  mutant: string | null
  way: Way
  status: Status
  ms: number
  /** Waiting that a warm run passed over, and that `ms` leaves out. */
  skippedMs?: number
  failure?: Failure
  /**
   * It timed out after a short wait, since the mutant had kept another scenario waiting for the
   * full time.
   */
  hurried?: boolean
  /**
   * With a mutant on: the functions that it entered and the unmutated scenario does not, if that
   * was seen.
   */
  strayed?: readonly number[]
  /** It was made on another commit. One that is `to audit` is run again. */
  reused?: 'trusted' | 'to audit'
  /**
   * Run again in the same application, it failed or took a new path, so the suite does not reset
   * what it stores.
   */
  leavesState?: boolean
  /** It left its process unfit for another run. */
  spoils?: boolean
  /** Other workers ran meanwhile, and could reach the same ports and services. */
  shared?: boolean
  /** Something else may have spoiled it, so it counts for nothing. */
  rejected?: boolean
  trace?: Trace
  trial?: Trial
  /** The id of the value that was replaced. */
  substitution?: string
  /**
   * An answer as it was and as it was made, in JSON. Missing if the step never got one that could
   * be replaced.
   */
  replaced?: [string, string]
  /** What its When and Then steps got from the system, if that was watched. */
  answers?: readonly Answer[]
}

/** Whether it runs on the source as the user wrote it, with no switch. */
export function isWritten({ way, mutant, written }: Job): boolean {
  return way === 'plain' || (way === 'fresh' && (mutant ? !mutant.switchable : Boolean(written)))
}

export function isKill({ status }: Observation): boolean {
  return status === 'failed' || status === 'timeout' || status === 'looped'
}

export function slowerOf(a: Way, b: Way): Way {
  return ways.indexOf(a) >= ways.indexOf(b) ? a : b
}
