import { groupBy, remember, sortBy, sum } from '../../model/collections.js'
import type { Job, Observation } from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import type { Tree } from '../../project/tree.js'
import type { Sandbox } from '../sandbox/sandbox.js'
import { type Leftovers, Workspace, type WorkspaceOptions } from '../workspace/workspace.js'
import { JobRunner } from './job-runner.js'
import { Launcher, type LauncherOptions } from './launcher.js'
import { type Listing, list } from './listing.js'
import type { RunContext } from './perform.js'
import { TreeBuilds } from './tree-builds.js'

export interface WorkerPoolOptions extends WorkspaceOptions, LauncherOptions {
  sandbox: Sandbox
  size: number
  emit(observation: Observation): void
  onWorkerReady(): void
}

export interface Round {
  jobs: readonly Job[]
  /** What is left of a job now that others have run. */
  stillWanted(job: Job): Job | undefined
  estimateMs(job: Job): number
}

/** A worker joins another on the same jobs only if there is enough left to pay for starting its own processes. */
const worthJoiningMs = 1500

/** The workers of one run. Each starts when it is first needed. */
export class WorkerPool {
  private readonly builds = new Map<TreeName, TreeBuilds>()
  private readonly members = new Map<number, Promise<{ runner: JobRunner; context: RunContext }>>()
  private readonly leftovers = new Map<Scenario, Leftovers>()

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
    const queue = [...trees]
    await this.everyone(trees.length, async (number) => {
      for (let tree = queue.shift(); tree; tree = queue.shift()) {
        const { context } = await this.member(number)
        listings.set(tree, await list(this.buildsOf(tree).plain, context, this.options.framework.installHint))
      }
    })
    return listings
  }

  /** Jobs that share a process stay in order, and stay with the worker that has the process. */
  async run({ jobs, stillWanted, estimateMs }: Round): Promise<void> {
    const queues = [...groupBy(jobs, (job) => `${job.tree} ${job.way} ${job.trace}`).values()].map((queue) => ({
      jobs: queue,
      workers: 0,
      leftMs: sum(queue.map(estimateMs)),
    }))
    const choose = (runner: JobRunner) => {
      const open = queues.filter(({ jobs: [next], workers, leftMs }) => {
        if (!next) return false
        return workers === 0 || next.way === 'plain' || runner.isWarmFor(next) || leftMs / workers > worthJoiningMs
      })
      return sortBy(
        open,
        (queue) => queue.workers > 0,
        (queue) => !runner.isWarmFor(queue.jobs[0] as Job),
        (queue) => -queue.leftMs,
      )[0]
    }
    const useful = Math.max(
      queues.length,
      Math.ceil(sum(queues.map(({ leftMs }) => leftMs)) / worthJoiningMs),
      this.members.size,
    )
    await this.everyone(useful, async (number) => {
      const { runner } = await this.member(number)
      for (let queue = choose(runner); queue && !this.options.stop.aborted; queue = choose(runner)) {
        queue.workers++
        for (let job = queue.jobs.shift(); job && !this.options.stop.aborted; job = queue.jobs.shift()) {
          queue.leftMs -= estimateMs(job)
          const wanted = stillWanted(job)
          if (wanted) await runner.run(wanted)
        }
        await runner.settle()
        queue.workers--
      }
    })
  }

  private async everyone(most: number, work: (number: number) => Promise<void>): Promise<void> {
    await Promise.all(Array.from({ length: Math.min(most, this.options.size) }, (_, index) => work(index + 1)))
  }

  private member(number: number): Promise<{ runner: JobRunner; context: RunContext }> {
    return remember(this.members, number, async () => {
      const { sandbox, timeouts, stop, emit } = this.options
      const workspace = await Workspace.open(await sandbox.startWorker(number), this.options)
      this.options.onWorkerReady()
      const context = { launcher: new Launcher(workspace, this.options), timeouts, stop }
      const buildsOf = (tree: TreeName) => this.buildsOf(tree)
      return { context, runner: new JobRunner({ ...context, buildsOf, emit, leftovers: this.leftovers }) }
    })
  }
}
