import type { Evidence } from '../../gate/evidence/evidence.js'
import type { Judgement } from '../../gate/judge/judge.js'
import { groupBy, sortBy } from '../../model/collections.js'
import { hash } from '../../model/hash.js'
import type { Observation } from '../../model/observation.js'
import { messageOf } from '../../model/problem.js'
import { isPrediction, type Scenario, type TreeName } from '../../model/scenario.js'
import type { Invocation } from '../../project/invocation.js'
import type { Project } from '../../project/project.js'
import type { Tree } from '../../project/tree.js'
import type { Sandbox } from '../sandbox/sandbox.js'
import type { ListedScenario } from '../workers/protocol.js'
import { keyOf, readEntry, removeOldEntries, repeatable, writeEntry } from './entries.js'
import { Reuse } from './reuse.js'

const leastMsBetweenSaves = 2000
/** Saving takes longer as the log grows, and is held to about this share of the time. */
const savingShare = 0.02

/** What is kept of one tree. */
interface Entry {
  scenarios: ListedScenario[]
  observations: Observation[]
  /**
   * The trees of the run that made them. What a trial alters, and who takes part in it, depends on
   * them all.
   */
  company: string | undefined
}

export interface CacheOptions {
  directory: string
  invocation: Invocation
  project: Project
  sandbox: Sandbox
  evidence: Evidence
  /**
   * What decides the mutants that a run under `max-mutants` tries. Without it such a run cannot
   * resume.
   */
  request: unknown
}

/** What one command takes from earlier runs, and leaves to later ones. */
export class Cache {
  /** Only for a command whose verdict never rests on a time-out. */
  reusesHangs = false
  private readonly trees = new Map<TreeName, { key: string; known: number }>()
  private readonly reuses = new Map<TreeName, () => Reuse>()
  private nextSave = performance.now() + leastMsBetweenSaves
  private company: string | undefined
  private identity: Promise<string> | undefined

  constructor(
    private readonly options: CacheOptions,
    private readonly listings: ReadonlyMap<TreeName, ListedScenario[]>,
  ) {
    this.company = options.request === undefined ? undefined : hash(JSON.stringify(options.request))
  }

  /** Adds the tree's observations to the evidence, and gives its scenarios if they are known. */
  async recall(tree: Tree): Promise<ListedScenario[] | undefined> {
    const { directory, evidence } = this.options
    const key = await this.keyOf(tree)
    const entry = readEntry<Entry>(directory, key)
    const hasSameCompany = this.company !== undefined && entry?.company === this.company
    const observations = entry?.observations.filter(({ trial }) => !trial || hasSameCompany)
    this.trees.set(tree.name, { key, known: observations?.length ?? -1 })
    for (const observation of observations ?? [])
      evidence.add(Object.assign(observation, { tree: tree.name }))
    return entry?.scenarios
  }

  /**
   * From now on the tree's scenarios take results from other commits, and leave theirs to later
   * ones.
   */
  async share(tree: Tree, suite: readonly Scenario[]): Promise<void> {
    if (isPrediction(tree.name) || this.options.project.settings['max-mutants'] !== undefined)
      return
    const context = await this.context()
    let reuse: Reuse | undefined
    this.reuses.set(tree.name, () => {
      reuse ??= new Reuse(tree, suite, context, this.options)
      return reuse
    })
  }

  /**
   * Hears of each new observation. A trace shows what a scenario runs, and so which of its old
   * results can hold.
   */
  saw({ tree, scenario, trace, trial, after }: Observation): void {
    const { evidence } = this.options
    if (trace && !trial && !after)
      for (const old of this.reuses.get(tree)?.().recall(scenario, this.reusesHangs) ?? [])
        evidence.add(old)
    // A run that is killed outright resumes from its last save.
    if (performance.now() > this.nextSave) this.save()
  }

  close(): void {
    this.save()
    const byTree = groupBy(this.counted(), ({ tree }) => tree)
    // Trees that share a scenario share its entry, and the head's is the one to keep.
    for (const [name, reuse] of sortBy(this.reuses, ([name]) => name === 'head')) {
      const observations = byTree.get(name) ?? []
      if (!observations.some(({ strayed }) => strayed)) continue
      for (const [key, entry] of reuse().entriesFor(observations)) this.write(key, entry)
    }
    this.tolerantly(() => removeOldEntries(this.options.directory))
  }

  /**
   * The place for the judgement of a finished run, which spares the next from parsing the source.
   * `question` is all that it depends on besides the trees.
   */
  async judgementOf(trees: readonly Tree[], question: unknown) {
    const { directory } = this.options
    this.company = hash(...(await Promise.all(trees.map((tree) => this.keyOf(tree)))))
    const key = hash(this.company, JSON.stringify(question))
    const keep = (judgement: Judgement): void => {
      // It is kept only if the cached observations would lead to it again.
      const allLoaded = [...this.trees.keys()].every((name) => this.listings.has(name))
      const runs = this.counted()
      if (allLoaded && repeatable(runs).length === runs.length) this.write(key, judgement)
    }
    return { known: readEntry<Judgement>(directory, key), keep }
  }

  private save(): void {
    const { project, request } = this.options
    const counted = this.counted()
    const started = performance.now()
    // With max-mutants, kills from another request would change which mutants this one tries.
    const keepsKills = project.settings['max-mutants'] === undefined || request !== undefined
    const entries = [...this.trees].map(([name, { key, known }]) => {
      const observations = counted.filter(
        ({ tree, mutant }) => tree === name && (keepsKills || !mutant),
      )
      return { key, known, scenarios: this.listings.get(name), observations }
    })
    // Trees with the same files share a key, so the fullest is written last.
    for (const { key, known, scenarios, observations } of sortBy(
      entries,
      (entry) => entry.observations.length,
    )) {
      if (scenarios && observations.length > known)
        this.write(key, {
          scenarios,
          observations: repeatable(observations),
          company: this.company,
        })
    }
    const now = performance.now()
    this.nextSave = Math.max(
      this.nextSave,
      now + leastMsBetweenSaves,
      now + (now - started) / savingShare,
    )
  }

  /**
   * The runs that show workers to collide are not kept, so neither may those be that they
   * discredit.
   */
  private counted(): Observation[] {
    const { log, workersCollide, reuseFailed } = this.options.evidence
    return log.filter(
      ({ rejected, shared, reused }) =>
        !rejected && !(shared && workersCollide) && !(reused && reuseFailed),
    )
  }

  private write(key: string, entry: object): void {
    this.tolerantly(() => writeEntry(this.options.directory, key, entry))
  }

  private tolerantly(work: () => void): void {
    try {
      work()
    } catch (error) {
      if (this.nextSave === Number.POSITIVE_INFINITY) return
      this.nextSave = Number.POSITIVE_INFINITY
      this.options.invocation.onProgress({
        type: 'note',
        text: `The cache could not be written: ${messageOf(error)}`,
      })
    }
  }

  private async keyOf(tree: Tree): Promise<string> {
    const { project, request } = this.options
    const most = project.settings['max-mutants']
    // The project's own steps as a prediction must run, and not be looked up under the head's key.
    return keyOf(tree, [await this.context(), most && [most, request], isPrediction(tree.name)])
  }

  /** What an observation depends on besides its tree. */
  private async context(): Promise<unknown> {
    const { invocation, project, sandbox } = this.options
    const { framework, network, memory, mode } = project.settings
    this.identity ??= sandbox.identity()
    // A shard's log goes into the merge, where another shard's runs would count twice.
    return [
      await this.identity,
      framework,
      project.repository.directory,
      network,
      memory,
      mode,
      invocation.shard,
    ]
  }
}
