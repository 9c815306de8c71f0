import { availableParallelism } from 'node:os'
import { Evidence } from '../../adequacy/evidence.js'
import { keyOf, readEntry, writeEntry } from '../../execution/cache.js'
import { Crew } from '../../execution/crew.js'
import type { Broken } from '../../execution/launcher.js'
import { Limits } from '../../execution/limits.js'
import type { ListedScenario } from '../../execution/protocol.js'
import { sortBy } from '../../model/collections.js'
import { messageOf } from '../../model/problem.js'
import { isPrediction, type Side, type TreeName } from '../../model/scenario.js'
import type { Sandbox } from '../../sandbox/sandbox.js'
import { milliseconds } from '../../settings/schema.js'
import type { Tree } from '../../workspace/tree.js'
import type { Invocation } from '../invocation.js'
import type { Project } from '../project.js'
import { Budget } from './budget.js'
import { sandboxFor } from './sandbox.js'

const leastMsBetweenSaves = 2000
/** Saving takes longer as the log grows, and is held to about this share of the time. */
const savingShare = 0.02

/** The sandbox, the workers and the evidence of one command. */
export class Session {
  readonly evidence: Evidence
  readonly crew: Crew
  readonly budget: Budget
  readonly limits: Limits
  readonly workers: number
  /** Hears of each observation as it is made. */
  onObservation: () => void = () => {}
  private readonly sandbox: Sandbox
  private readonly trees = new Map<TreeName, Tree>()
  private readonly listed = new Map<TreeName, { key: string; scenarios: ListedScenario[]; cached: number }>()
  private nextSave = performance.now() + leastMsBetweenSaves

  private constructor(
    readonly invocation: Invocation,
    readonly project: Project,
    private readonly request: unknown,
  ) {
    const { settings, framework, repository } = project
    const { signal, onProgress } = invocation
    this.evidence = new Evidence((name) => this.tree(name).source, settings.mode)
    this.budget = new Budget(milliseconds(settings.budget), signal)
    this.workers = settings.jobs ?? (settings.network ? 1 : availableParallelism())
    this.sandbox = sandboxFor(invocation, project)
    this.limits = new Limits(milliseconds(settings['scenario-timeout']), (side) => this.evidence.cost(side))
    this.crew = new Crew({
      sandbox: this.sandbox,
      size: this.workers,
      framework,
      directory: repository.directory,
      limits: this.limits,
      stop: this.budget.stop,
      reset: settings.reset,
      onOutput: (text) => onProgress({ type: 'output', text }),
      onWorkerReady: () => this.budget.start(),
      emit: (observation) => {
        this.evidence.add(observation)
        this.onObservation()
        // A run that is killed outright resumes from here.
        if (performance.now() > this.nextSave) this.save()
      },
    })
  }

  /** `request` is what decides the mutants that a run under `max-mutants` tries. Without it such a run cannot resume. */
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
    } finally {
      invocation.signal.removeEventListener('abort', dispose)
      session.budget.end()
      session.save()
      await dispose()
      // Whatever an abort broke on its way is of no interest.
      invocation.signal.throwIfAborted()
    }
  }

  tree(name: TreeName): Tree {
    return this.trees.get(name) as Tree
  }

  /** Lists the scenarios of each tree, and takes in what the cache knows of it. */
  async open(trees: readonly Tree[]): Promise<Map<TreeName, Side[] | Broken>> {
    const missing = new Map<TreeName, string>()
    for (const tree of trees) {
      const key = await this.add(tree)
      if (!this.listed.has(tree.name)) missing.set(tree.name, key)
    }
    const opened = new Map<TreeName, Side[] | Broken>()
    const [listings] = await Promise.all([this.crew.list([...missing.keys()]), trees[0]?.source.readAhead()])
    for (const [name, listing] of listings) {
      if ('broken' in listing) opened.set(name, listing)
      else this.listed.set(name, { key: missing.get(name) as string, scenarios: listing.scenarios, cached: -1 })
    }
    for (const { name } of trees) {
      const sides = this.listed
        .get(name)
        ?.scenarios.map((one, order) => ({ tree: name, scenario: { ...one, id: `${one.file}:${one.line}`, order } }))
      if (sides) opened.set(name, sides)
    }
    return opened
  }

  /** Adds a tree with the same test code as one that is listed, and so the same scenarios. */
  async openLike(tree: Tree, like: TreeName): Promise<void> {
    const key = await this.add(tree)
    if (!this.listed.has(tree.name))
      this.listed.set(tree.name, { key, scenarios: this.listed.get(like)?.scenarios ?? [], cached: 0 })
  }

  private async add(tree: Tree): Promise<string> {
    this.trees.set(tree.name, tree)
    this.crew.add(tree)
    const { cacheDirectory } = this.invocation
    if (!cacheDirectory) return ''
    const { framework, settings, repository } = this.project
    const { network, memory, mode } = settings
    const context = [
      await this.sandbox.identity(),
      repository.directory,
      network,
      memory,
      mode,
      // A shard's log goes into the merge, where another shard's runs would count twice.
      this.invocation.shard,
      settings['max-mutants'] && [settings['max-mutants'], this.request],
      // The project's own steps as a prediction must run, and not be looked up under the head's key.
      isPrediction(tree.name),
    ]
    const key = keyOf(tree, framework, context)
    const entry = readEntry(cacheDirectory, key)
    if (!entry) return key
    this.listed.set(tree.name, { key, scenarios: entry.scenarios, cached: entry.observations.length })
    for (const observation of entry.observations) this.evidence.add({ ...observation, tree: tree.name })
    return key
  }

  private save(): void {
    const { cacheDirectory, onProgress } = this.invocation
    if (!cacheDirectory) return
    const started = performance.now()
    // With max-mutants, kills from another request would change which mutants this one tries.
    const keepsKills = this.project.settings['max-mutants'] === undefined || this.request !== undefined
    const entries = [...this.listed].map(([name, listed]) => ({
      ...listed,
      observations: this.evidence.log.filter(({ tree, mutant }) => tree === name && (keepsKills || !mutant)),
    }))
    try {
      // Trees with the same files share a key, so the fullest is written last.
      for (const { key, cached, ...entry } of sortBy(entries, ({ observations }) => observations.length)) {
        if (entry.observations.length > cached) writeEntry(cacheDirectory, key, entry)
      }
      const now = performance.now()
      this.nextSave = now + Math.max(leastMsBetweenSaves, (now - started) / savingShare)
    } catch (error) {
      this.nextSave = Number.POSITIVE_INFINITY
      onProgress({ type: 'note', text: `The cache could not be written: ${messageOf(error)}` })
    }
  }
}
