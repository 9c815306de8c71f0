import { idOf, type Substitution } from '../../model/answers.js'
import {
  isKill,
  type Job,
  type Observation,
  slowerOf,
  type Way,
  ways,
} from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { failedStep } from '../evidence/kills.js'
import { type Wanted, wanted } from '../jobs/wanted.js'

/**
 * What a step made of a replaced value. `void` says nothing: the step no longer bound, or never got
 * that answer.
 */
export type Reaction = 'unrun' | 'caught' | 'crashed' | 'ignored' | 'void'

export function isNoticed(reaction: Reaction): boolean {
  return reaction === 'caught' || reaction === 'crashed'
}

/**
 * A question about one scenario. It collects the runs that it lacks as it is asked, and has no
 * answer until they are made.
 */
export class Trials {
  readonly jobs: Wanted[] = []
  private readonly asked = new Set<string>()

  constructor(
    readonly scenario: Scenario,
    readonly evidence: Evidence,
  ) {}

  get isWaiting(): boolean {
    return this.jobs.length > 0
  }

  runs(substitution: Substitution): readonly Observation[] {
    const runs = this.evidence.substituted(this.scenario).get(idOf(substitution)) ?? []
    const least = ways.indexOf(this.wayFor(substitution))
    return runs.filter(({ way }) => ways.indexOf(way) >= least)
  }

  /**
   * The run that only watches is the control for altered values in fast mode, whose build has the
   * watches in it.
   */
  control(): void {
    if (this.altersQuickly) this.watch(1)
  }

  private get altersQuickly(): boolean {
    const { scenario, evidence } = this
    const watched = evidence.substituted(scenario).get('answers') ?? []
    return (
      evidence.shortcuts.rereadsFeatures === true &&
      evidence.wayOf(scenario) !== 'plain' &&
      !watched.some(({ status }) => status !== 'passed')
    )
  }

  private wayFor({ of }: Substitution): Way {
    return of === 'answer' || this.altersQuickly ? this.evidence.wayOf(this.scenario) : 'plain'
  }

  reaction(substitution: Substitution): Reaction {
    if (substitution.of === 'stated') this.control()
    const runs = this.runs(substitution)
    const reactions = runs.map((run) => this.reactionIn(run, substitution))
    const known = (['caught', 'crashed', 'ignored', 'void'] as const).find((one) =>
      reactions.includes(one),
    )
    if (known || runs.length > 1) return known ?? 'void'
    // A run that failed before the step may have met what another left in its process, such as a
    // row in a database.
    const job = this.jobFor(substitution)
    this.ask(idOf(substitution), [
      runs.length > 0 ? { ...job, way: slowerOf(job.way, 'fresh'), solo: true } : job,
    ])
    return 'unrun'
  }

  /**
   * Asks for the runs that bring a substitution up to a number, one of them in plain mode if
   * `plain`.
   */
  repeat(substitution: Substitution, total: number, plain: boolean): void {
    const runs = this.runs(substitution)
    const usual = this.jobFor(substitution)
    const wasSpoiled = runs.some((run) => run.way === 'warm' && !this.reactionIn(run, substitution))
    const job = wasSpoiled ? { ...usual, way: slowerOf(usual.way, 'fresh') } : usual
    const needsPlain = plain && job.way !== 'plain' && !runs.some(({ way }) => way === 'plain')
    const again = Array.from(
      { length: Math.max(0, total - runs.length - Number(needsPlain)) },
      () => job,
    )
    this.ask(
      `again ${idOf(substitution)}`,
      needsPlain ? [...again, { ...job, way: 'plain' }] : again,
    )
  }

  /** Asks for unmutated runs with the answers watched, unless one has failed. */
  watch(total: number): void {
    const { scenario, evidence } = this
    const runs = evidence.substituted(scenario).get('answers') ?? []
    const job: Job = {
      tree: scenario.tree,
      scenarios: [scenario],
      mutant: null,
      way: evidence.wayOf(scenario),
      trial: 'answers',
      watch: true,
    }
    if (runs.every(({ answers, status }) => answers && status === 'passed'))
      this.ask(
        'answers',
        Array.from({ length: Math.max(0, total - runs.length) }, () => job),
      )
  }

  private ask(key: string, jobs: readonly Job[]): void {
    if (!this.asked.has(key)) this.jobs.push(...wanted('Then steps', jobs))
    if (jobs.length > 0) this.asked.add(key)
  }

  private jobFor(substitution: Substitution): Job {
    const { scenario } = this
    const watch = substitution.of === 'answer'
    const way = this.wayFor(substitution)
    const substitutions = new Map([[scenario, substitution]])
    return {
      tree: scenario.tree,
      scenarios: [scenario],
      mutant: null,
      way,
      trial: 'substitution',
      substitutions,
      watch,
    }
  }

  private reactionIn(run: Observation, { of, line }: Substitution): Reaction | undefined {
    if (run.status === 'passed') return of === 'stated' || run.replaced ? 'ignored' : 'void'
    if (!isKill(run)) return run.status === 'harness' ? undefined : 'void'
    if ((failedStep(this.scenario, run)?.line ?? 0) < line) return undefined
    const isOnPurpose = run.status !== 'failed' || run.failure?.asserted || run.failure?.raised
    return isOnPurpose || of === 'answer' ? 'caught' : 'crashed'
  }
}
