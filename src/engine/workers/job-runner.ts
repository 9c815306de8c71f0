import { remember } from '../../model/collections.js'
import { isKill, isWritten, type Job, type Observation } from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import type { Build } from '../../project/tree.js'
import type { Leftovers } from '../workspace/workspace.js'
import { FileCleaner } from './file-cleaner.js'
import { type JobResult, perform, type RunContext } from './perform.js'
import type { Probe } from './probe.js'
import { processOf } from './queues.js'

export interface JobRunnerOptions extends RunContext {
  emit(observation: Observation): void
  leftovers: Map<Scenario, Leftovers>
}

/** Results of one process that no control has vouched for yet. */
interface Batch {
  probe: Probe
  job: Job
  results: { job: Job; seen: JobResult['seen'] }[]
  killed: Set<Scenario>
  /** Killed after another mutant had run, and not seen to pass since. The latest come last. */
  doubted: Set<Scenario>
  pairs: number
}

/** A control is run once the pairs since the last one are this many times its own size. */
const pairsPerControl = 24

function controlFor(job: Job, scenarios: readonly Scenario[]): Job {
  return { tree: job.tree, way: job.way, written: isWritten(job), scenarios, mutant: null }
}

/**
 * Runs jobs on one worker, so that no state passes from one mutant to the next. Files are restored,
 * and unmutated controls stand before and after the mutants: a process that cannot fork is believed
 * only once one has passed.
 */
export class JobRunner {
  private readonly controlled = new Map<string, Set<Scenario>>()
  private readonly switchedBuilds = new Map<TreeName, Build>()
  private readonly pointsSeen = new WeakMap<Probe, Set<number>>()
  private batch: Batch | undefined
  private readonly cleaner: FileCleaner<Batch['results'][number]>

  constructor(private readonly options: JobRunnerOptions) {
    this.cleaner = new FileCleaner(options.launcher.workspace, options.leftovers)
  }

  sideFor({ tree }: Job): 'same' | 'other' | 'none' {
    return this.options.launcher.workspace.sideFor(tree)
  }

  /** Whether the job would be spared the start of a process. */
  isWarmFor(job: Job): boolean {
    const { launcher } = this.options
    const build = this.buildFor(job)
    return launcher.has(build, job.way) || (job.way !== 'plain' && launcher.hasSpare(build))
  }

  async run(asked: Job): Promise<void> {
    const builds = this.options.buildsOf(asked.tree)
    const cannotSwitch = (one: Job) =>
      one.mutant && !isWritten(one) && !builds.canSwitch(one.mutant)
    const job: Job = cannotSwitch(asked) ? { ...asked, way: 'plain' } : asked
    if (this.batch && (processOf(this.batch.job) !== processOf(job) || !job.mutant))
      await this.settle()
    if (job.trace && !job.trial) return this.trace(job)
    if (!job.mutant) return this.emit(await this.once(job))

    const scenarios = await this.controlFirst(job)
    // The control can have led to a repair of the build that left this mutant out.
    if (cannotSwitch(job)) return this.run(asked)
    if (scenarios.length === 0) return
    for (let turn = 0; turn < (job.repeat ?? 1); turn++) await this.collect({ ...job, scenarios })
    const { batch } = this
    if (batch && (job.repeat || batch.pairs >= pairsPerControl * Math.max(1, batch.killed.size)))
      await this.settle(true)
  }

  /**
   * Ends the batch. Without `always`, the control is only a sample, unless results are waiting for
   * it.
   */
  async settle(always = false): Promise<void> {
    await this.checkFiles()
    const { batch } = this
    this.batch = undefined
    if (!batch) return
    const control = controlFor(batch.job, [...batch.killed])
    if (batch.results.length === 0) {
      const isDue = always || !(await this.passesSample(batch, control))
      if (isDue && control.scenarios.length > 0) this.emit(await this.once(control))
      return
    }
    const { seen } =
      control.scenarios.length > 0
        ? await this.once(control)
        : { seen: new Map<Scenario, Observation>() }
    if (this.options.stop.aborted) return
    const spoiled = control.scenarios.filter((scenario) => seen.get(scenario)?.status !== 'passed')
    // It is the mutants before it that fail such a control, so it says nothing of the scenario.
    for (const run of seen.values())
      this.options.emit(run.status === 'passed' ? run : { ...run, rejected: true })
    if (spoiled.length > 0) await this.options.launcher.retire(batch.probe)
    for (const result of batch.results) {
      // A mutant that ran alone, straight after a control, spoiled the process itself and after its
      // own results.
      const doubtful =
        result.job.repeat !== 1 ? spoiled.filter((scenario) => result.seen.has(scenario)) : []
      for (const [scenario, observation] of result.seen)
        this.options.emit(
          doubtful.includes(scenario) ? { ...observation, rejected: true } : observation,
        )
      if (doubtful.length > 0) await this.run({ ...result.job, scenarios: doubtful, repeat: 1 })
    }
  }

  /**
   * A mutant can do damage that no fork contains, such as leaving a daemon, and all later ones
   * would seem killed.
   */
  private async passesSample({ doubted, pairs }: Batch, control: Job): Promise<boolean> {
    const scenarios = [...doubted].slice(-Math.ceil(pairs / pairsPerControl))
    if (scenarios.length === 0) return true
    const sample = await this.once({ ...control, scenarios })
    this.emit(sample)
    return [...sample.seen.values()].every(({ status }) => status === 'passed')
  }

  async release(tree: TreeName): Promise<void> {
    const { plain, traced } = this.options.buildsOf(tree)
    for (const build of [plain, traced, this.switchedBuilds.get(tree)])
      if (build) await this.options.launcher.discard(build)
    this.switchedBuilds.delete(tree)
  }

  private async collect(job: Job): Promise<void> {
    const { seen, probe } = await this.untilSure(job)
    if (!probe) return this.emit({ seen })
    const reused = job.way === 'warm' && !probe.forks
    if (this.batch && reused && this.batch.probe !== probe) {
      // The process died before a control could vouch for it, so what it said is asked again.
      const { results } = this.batch
      this.batch = undefined
      await this.runAgain(results)
    }
    if (reused && !probe.alive) return this.afterDeath(job, seen)
    this.batch ??= { probe, job, results: [], killed: new Set(), doubted: new Set(), pairs: 0 }
    for (const [scenario, observation] of seen) {
      this.batch.doubted.delete(scenario)
      if (!isKill(observation)) continue
      this.batch.killed.add(scenario)
      if (job.first && this.batch.pairs > 0) this.batch.doubted.add(scenario)
    }
    this.batch.pairs += seen.size
    if (reused) this.batch.results.push({ job, seen })
    else if (this.cleaner.searchesAfter(job)) this.emit({ seen })
    else if (this.cleaner.hold({ job, seen }, this.switchedBuilds.get(job.tree) as Build))
      await this.checkFiles()
  }

  /** A busy page can outlast a wait that was cut, and seldom does so twice running. */
  private async untilSure(job: Job): Promise<JobResult> {
    const first = await this.once(job)
    const scenarios = [...first.seen].flatMap(([scenario, { hurried, status }]) =>
      hurried && status === 'failed' ? [scenario] : [],
    )
    if (scenarios.length === 0) return first
    const second = await this.once({ ...job, scenarios })
    return { ...second, seen: new Map([...first.seen, ...second.seen]) }
  }

  private async checkFiles(): Promise<void> {
    const { sound, spoiled } = await this.cleaner.search()
    for (const result of sound) this.emit(result)
    for (const result of spoiled) {
      this.reject(result)
      await this.collect(result.job)
    }
  }

  private async afterDeath(job: Job, seen: JobResult['seen']): Promise<void> {
    const earlier = this.batch?.results ?? []
    this.batch = undefined
    if (earlier.length === 0) return this.emit({ seen })
    await this.runAgain([...earlier, { job, seen }])
  }

  private async runAgain(results: Batch['results']): Promise<void> {
    for (const result of results) {
      this.reject(result)
      await this.run({ ...result.job, repeat: 1 })
    }
  }

  /**
   * Runs unmutated the scenarios that this process has not run yet, and gives those that are fit to
   * go on.
   */
  private async controlFirst(job: Job): Promise<readonly Scenario[]> {
    if (job.way === 'plain' && !job.repeat) return job.scenarios
    const key = `${this.buildFor(job).name} ${job.way}`
    if (job.way === 'warm' && !this.options.launcher.has(this.buildFor(job), job.way))
      this.controlled.delete(key)
    const passed = remember(this.controlled, key, () => new Set())
    const scenarios = job.scenarios.filter((scenario) => !passed.has(scenario) || job.repeat)
    if (scenarios.length === 0) return job.scenarios
    const control = await this.once(controlFor(job, scenarios))
    this.emit(control)
    for (const scenario of scenarios) {
      if (control.seen.get(scenario)?.status === 'passed') passed.add(scenario)
      else passed.delete(scenario)
    }
    return job.scenarios.filter((scenario) => passed.has(scenario))
  }

  /**
   * A process that does not fork runs a scenario twice, to learn which code runs only the first
   * time.
   */
  private async trace(job: Job): Promise<void> {
    const first = await this.once(job)
    const { probe } = first
    const [observation] = first.seen.values()
    if (!probe?.alive || probe.forks || !observation?.trace) return this.emit(first)
    const known = this.pointsSeen.get(probe) ?? new Set()
    const { points } = observation.trace
    const isNew =
      probe.renews || !this.pointsSeen.has(probe) || points.some((point) => !known.has(point))
    this.pointsSeen.set(probe, new Set([...known, ...points]))
    const [second] =
      isNew && observation.status === 'passed' ? (await this.once(job)).seen.values() : []
    const again = new Set(second?.trace?.points)
    if (second?.status === 'passed' && !probe.reloads)
      observation.trace.once = points.filter((point) => !again.has(point))
    // Elsewhere a new path is mostly a value that was memoised, and starting afresh costs a whole
    // process.
    if (
      second &&
      probe.renews &&
      (second.status !== 'passed' || [...again].some((point) => !points.includes(point)))
    )
      observation.leavesState = true
    if (isNew && this.options.stop.aborted) return
    this.emit(first)
    if (second) this.options.emit(observation.leavesState ? { ...second, rejected: true } : second)
    if ((second ?? observation).status !== 'passed') await this.options.launcher.retire(probe)
  }

  private async once(job: Job): Promise<JobResult> {
    if (this.cleaner.searchesAfter(job) || this.buildFor(job) !== this.switchedBuilds.get(job.tree))
      await this.checkFiles()
    const build = await this.currentBuild(job)
    const result = await perform(job, build, this.options)
    const statuses = [...result.seen.values()].map(({ status }) => status)
    const builds = this.options.buildsOf(job.tree)
    if (!job.mutant && !job.trace && !isWritten(job) && statuses.includes('unloadable')) {
      await builds.repair(build, (trial) => this.works(job, trial))
      if (builds.switched !== build) return this.once(job)
    }
    await this.cleaner.cleanUpAfter(job, build)
    return result
  }

  private async works(job: Job, build: Build): Promise<boolean> {
    const { seen } = await perform(
      { ...job, scenarios: job.scenarios.slice(0, 1) },
      build,
      this.options,
    )
    await this.options.launcher.discard(build)
    return [...seen.values()].every(({ status }) => status !== 'unloadable')
  }

  private buildFor(job: Job): Build {
    const builds = this.options.buildsOf(job.tree)
    return job.trace ? builds.traced : isWritten(job) ? builds.plain : builds.switched
  }

  private async currentBuild(job: Job): Promise<Build> {
    const build = this.buildFor(job)
    if (job.trace || isWritten(job)) return build
    const previous = this.switchedBuilds.get(job.tree)
    if (previous && previous !== build) await this.options.launcher.discard(previous)
    this.switchedBuilds.set(job.tree, build)
    return build
  }

  private reject({ seen }: JobResult): void {
    for (const observation of seen.values()) this.options.emit({ ...observation, rejected: true })
  }

  private emit({ seen }: JobResult): void {
    for (const observation of seen.values()) this.options.emit(observation)
  }
}
