import { availableParallelism } from 'node:os'
import { setFlagsFromString } from 'node:v8'
import { Evidence } from '../gate/evidence/evidence.js'
import type { Observation } from '../model/observation.js'
import type { Scenario, TreeName } from '../model/scenario.js'
import type { Invocation } from '../project/invocation.js'
import { startsOwnServer } from '../project/own-server.js'
import { hasPages, type Project } from '../project/project.js'
import { milliseconds } from '../project/settings/schema.js'
import type { Tree } from '../project/tree.js'
import { Budget } from './budget.js'
import { Cache } from './cache/cache.js'
import type { Debug } from './debug.js'
import { hasOwnNetwork, sandboxFor } from './sandbox/from-settings.js'
import type { Sandbox } from './sandbox/sandbox.js'
import { redactor } from './secrets.js'
import type { Broken } from './workers/broken.js'
import { WorkerPool } from './workers/pool.js'
import type { ListedScenario } from './workers/protocol.js'
import { Timeouts } from './workers/timeouts.js'

// Most of the heap is the log, which stays. By default V8 would let it grow up to fourfold between
// collections.
setFlagsFromString('--heap-growing-percent=20')

/** A server that keeps the mutant with which it started is started for each. */
function modeOf({ settings, framework }: Project): Project['settings']['mode'] {
  return settings.serve && !framework.language.followsSwitch ? 'plain' : settings.mode
}

/** The sandbox, the workers and the evidence of one command. */
export class Session {
  readonly evidence: Evidence
  readonly pool: WorkerPool
  readonly budget: Budget
  readonly timeouts: Timeouts
  readonly workers: number
  readonly cache: Cache | undefined
  readonly debug: Debug | undefined
  /** Runs of test code that the project does not have. */
  readonly fixRuns: Observation[] = []
  /** Hears of each observation as it is made. */
  onObservation: () => void = () => {}
  private readonly sandbox: Sandbox
  private readonly trees = new Map<TreeName, Tree>()
  private readonly listed = new Map<TreeName, ListedScenario[]>()

  private constructor(
    readonly invocation: Invocation,
    readonly project: Project,
    request: unknown,
  ) {
    const { settings, framework, repository } = project
    const { signal, onProgress, cacheDirectory } = invocation
    this.debug = invocation.debug ? (text) => onProgress({ type: 'debug', text }) : undefined
    this.evidence = new Evidence(
      (name) => this.tree(name).source,
      modeOf(project),
      framework.shortcuts,
    )
    this.budget = new Budget(milliseconds(settings.budget), signal)
    const mayCollide = !hasOwnNetwork(invocation, project)
    const isOne = settings.network || (mayCollide && (settings.serve || startsOwnServer(project)))
    this.workers = settings.jobs ?? (isOne ? 1 : availableParallelism())
    this.sandbox = sandboxFor(invocation, project)
    const parts = { invocation, project, sandbox: this.sandbox, evidence: this.evidence, request }
    this.cache = cacheDirectory
      ? new Cache({ directory: cacheDirectory, ...parts }, this.listed)
      : undefined
    this.timeouts = new Timeouts(milliseconds(settings['scenario-timeout']), (scenario) =>
      this.evidence.cost(scenario),
    )
    this.pool = new WorkerPool({
      sandbox: this.sandbox,
      size: this.workers,
      mayCollide,
      runsSource: new Set(),
      hasPages: hasPages(project),
      suiteOf: (tree) => this.listingOf(tree),
      redact: redactor(project, invocation.env),
      wayOf: (scenario) => this.evidence.wayOf(scenario),
      debug: this.debug,
      framework,
      directory: repository.directory,
      timeouts: this.timeouts,
      stop: this.budget.stop,
      reset: settings.reset,
      onOutput: (text) => onProgress({ type: 'output', text }),
      onWorkerReady: () => this.budget.start(),
      emit: (observation) => {
        if (observation.trial?.startsWith('fix')) return void this.fixRuns.push(observation)
        this.evidence.add(observation)
        this.onObservation()
        this.cache?.saw(observation)
      },
    })
  }

  static async during<Result>(
    invocation: Invocation,
    project: Project,
    work: (session: Session) => Promise<Result>,
    request?: unknown,
  ): Promise<Result> {
    const session = new Session(invocation, project, request)
    const dispose = () => session.sandbox.dispose()
    invocation.signal.addEventListener('abort', dispose)
    try {
      return await work(session)
    } catch (error) {
      throw (await session.sandbox.loss?.()) ?? error
    } finally {
      invocation.signal.removeEventListener('abort', dispose)
      session.budget.end()
      session.cache?.close()
      await dispose()
      // Whatever an abort broke on its way is of no interest.
      invocation.signal.throwIfAborted()
    }
  }

  tree(name: TreeName): Tree {
    return this.trees.get(name) as Tree
  }

  listingOf(name: TreeName): readonly ListedScenario[] {
    return this.listed.get(name) ?? []
  }

  /** Lists the scenarios of each tree, and takes in what the cache knows of it. */
  async open(trees: readonly Tree[]): Promise<Map<TreeName, Scenario[] | Broken>> {
    for (const tree of trees) await this.add(tree)
    const missing = trees.flatMap(({ name }) => (this.listed.has(name) ? [] : [name]))
    const opened = new Map<TreeName, Scenario[] | Broken>()
    const [listings] = await Promise.all([this.pool.list(missing), trees[0]?.source.readAhead()])
    for (const [name, listing] of listings) {
      if ('broken' in listing) opened.set(name, listing)
      else this.listed.set(name, listing.scenarios)
    }
    for (const tree of trees) {
      const { name } = tree
      const scenarios = this.listed
        .get(name)
        ?.map((one, order) => ({ ...one, tree: name, id: `${one.file}:${one.line}`, order }))
      if (!scenarios) continue
      opened.set(name, scenarios)
      await this.cache?.share(tree, scenarios)
    }
    return opened
  }

  /** Adds a tree with the same test code as one that is listed, and so the same scenarios. */
  async openLike(tree: Tree, like: TreeName): Promise<void> {
    await this.add(tree)
    if (!this.listed.has(tree.name)) this.listed.set(tree.name, this.listed.get(like) ?? [])
  }

  private async add(tree: Tree): Promise<void> {
    this.trees.set(tree.name, tree)
    this.pool.add(tree)
    const scenarios = await this.cache?.recall(tree)
    if (scenarios) this.listed.set(tree.name, scenarios)
  }
}
