import { remember } from '../../model/collections.js'
import type { Job, Observation } from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import type { Tree } from '../../project/tree.js'
import type { Costs } from '../costs.js'
import { type Debug, loggingCommands } from '../debug.js'
import type { Sandbox } from '../sandbox/sandbox.js'
import { type Leftovers, Workspace, type WorkspaceOptions } from '../workspace/workspace.js'
import { JobRunner } from './job-runner.js'
import { Launcher, type LauncherOptions } from './launcher.js'
import { type Listing, list } from './listing.js'
import type { RunContext } from './perform.js'
import { nextQueue, queuesOf, usefulWorkers } from './queues.js'
import { TreeBuilds } from './tree-builds.js'

export interface WorkerPoolOptions extends WorkspaceOptions, LauncherOptions {
  sandbox: Sandbox
  size: number
  suiteOf: RunContext['suiteOf']
  redact: RunContext['redact']
  wayOf: RunContext['wayOf']
  debug: Debug | undefined
  emit(observation: Observation): void
  onWorkerReady(): void
}

export interface Round {
  jobs: readonly Job[]
  /** What is left of a job now that others have run. */
  stillWanted(job: Job): Job | undefined
  costs: Costs
  /** `wasWarm` says that the job found its process running. */
  onRun(job: Job, ms: number, wasWarm: boolean): void
}

/** The workers of one run. Each starts when it is first needed. */
export class WorkerPool {
  private readonly builds = new Map<TreeName, TreeBuilds>()
  private readonly members = new Map<number, Promise<{ runner: JobRunner; context: RunContext }>>()
  private readonly leftovers = new Map<Scenario, Leftovers>()
  /** Other workers may be running, or holding on to a port. */
  private shared = false

  constructor(private readonly options: WorkerPoolOptions) {}

  add(tree: Tree): void {
    this.builds.set(tree.name, new TreeBuilds(tree))
  }

  /** Frees a tree's processes and copies. They are made again if it runs again. */
  async release(name: TreeName): Promise<void> {
    for (const member of this.members.values()) await (await member).runner.release(name)
    this.add(this.buildsOf(name).tree)
  }

  buildsOf(tree: TreeName): TreeBuilds {
    return this.builds.get(tree) as TreeBuilds
  }

  async list(trees: readonly TreeName[]): Promise<Map<TreeName, Listing>> {
    const listings = new Map<TreeName, Listing>()
    const listOn = async (number: number, tree: TreeName) => {
      const { context } = await this.member(number)
      listings.set(
        tree,
        await list(this.buildsOf(tree).plain, context, this.options.framework.installHint),
      )
    }
    const queue = [...trees]
    await this.everyone(trees.length, async (number) => {
      for (let tree = queue.shift(); tree; tree = queue.shift()) await listOn(number, tree)
    })
    // A suite that opens a port as it loads cannot load twice at once.
    const mayHaveCollided = this.options.mayCollide && trees.length > 1 && this.options.size > 1
    for (const [tree, listing] of listings)
      if (mayHaveCollided && 'broken' in listing) await listOn(1, tree)
    return listings
  }

  async run(round: Round): Promise<void> {
    const { size, mayCollide } = this.options
    const solo = round.jobs.filter((job) => job.solo && mayCollide)
    this.shared = mayCollide && size > 1
    await this.runOn(size, {
      ...round,
      jobs: round.jobs.filter((job) => !(job.solo && mayCollide)),
    })
    if (solo.length === 0) return
    for (const [number, member] of this.members)
      if (number > 1) await (await member).context.launcher.endHolders()
    this.shared = false
    await this.runOn(1, { ...round, jobs: solo })
  }

  /** Jobs that share a process stay in order, and stay with the worker that has the process. */
  private async runOn(workers: number, { jobs, stillWanted, costs, onRun }: Round): Promise<void> {
    if (jobs.length === 0) return
    const queues = queuesOf(jobs)
    const runners = await Promise.all(
      [...this.members].flatMap(([number, member]) =>
        number <= workers ? member.then(({ runner }) => runner) : [],
      ),
    )
    const useful = Math.max(usefulWorkers(queues, costs), this.members.size)
    const choose = (runner: JobRunner) => nextQueue(queues, runner, runners, costs)
    await this.everyone(Math.min(useful, workers), async (number) => {
      const { runner, context } = await this.member(number)
      for (
        let queue = choose(runner);
        queue && !this.options.stop.aborted;
        queue = choose(runner)
      ) {
        queue.workers++
        for (
          let job = queue.jobs.shift();
          job && !this.options.stop.aborted;
          job = queue.jobs.shift()
        ) {
          const wanted = stillWanted(job)
          if (!wanted) continue
          // A worker's start is no cost of the job.
          await context.launcher.workspace.open(wanted.tree)
          const [started, wasWarm] = [performance.now(), runner.isWarmFor(wanted)]
          await runner.run(wanted)
          onRun(wanted, performance.now() - started, wasWarm)
        }
        await runner.settle()
        queue.workers--
      }
    })
  }

  private async everyone(most: number, work: (number: number) => Promise<void>): Promise<void> {
    await Promise.all(
      Array.from({ length: Math.min(most, this.options.size) }, (_, index) => work(index + 1)),
    )
  }

  private member(number: number): Promise<{ runner: JobRunner; context: RunContext }> {
    return remember(this.members, number, async () => {
      const { sandbox, timeouts, stop, suiteOf, redact, wayOf, debug } = this.options
      const workspace = new Workspace(async () => {
        const worker = await sandbox.startWorker(number)
        this.options.onWorkerReady()
        return debug ? loggingCommands(worker, number, debug) : worker
      }, this.options)
      const buildsOf = (tree: TreeName) => this.buildsOf(tree)
      const launcher = new Launcher(workspace, this.options)
      const context = { launcher, timeouts, stop, suiteOf, buildsOf, redact, wayOf }
      const emit = (observation: Observation) => {
        // A copy made by spreading would take several times the memory.
        if (this.shared) observation.shared = true
        this.options.emit(observation)
      }
      return { context, runner: new JobRunner({ ...context, emit, leftovers: this.leftovers }) }
    })
  }
}
