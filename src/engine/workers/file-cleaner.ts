import { unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Side } from '../../model/scenario.js'
import type { Build } from '../../project/tree.js'
import type { Litter, Workspace } from '../workspace/workspace.js'

/** A scenario seldom writes more with a mutant than without, so the search for that can wait for this long. */
const msPerSearch = 1500

/** Keeps the files that one run wrote from the next, with as few searches of the tree as that allows. */
export class Housekeeping<Result extends { job: Job }> {
  private held: { build: Build; results: Result[]; since: number } | undefined

  constructor(
    private readonly workspace: Workspace,
    /** What each scenario leaves behind. All workers share it. */
    private readonly litter: Map<Side, Litter>,
  ) {}

  /** Whether the tree is searched straight after the job, so that its result need not be held. */
  searchesAfter({ way, mutant, sides }: Job): boolean {
    return way === 'plain' || !mutant || sides.some((side) => this.litter.get(side) === 'anything')
  }

  async cleanUpAfter(job: Job, build: Build): Promise<void> {
    const known = job.sides.flatMap((side) => this.litter.get(side) ?? [])
    if (!this.searchesAfter(job)) return this.workspace.removePaths(build, unique(known))
    const found = await this.workspace.restore(build)
    if (job.mutant || job.trial || (found !== 'anything' && found.every((path) => known.includes(path)))) return
    // Paths that differ from run to run cannot be listed ahead.
    for (const side of job.sides) this.litter.set(side, this.litter.has(side) ? 'anything' : found)
  }

  /** Holds a result until the next search, and says whether that is due. */
  hold(result: Result, build: Build): boolean {
    this.held ??= { build, results: [], since: performance.now() }
    this.held.results.push(result)
    return performance.now() - this.held.since >= msPerSearch
  }

  /** If a mutant has written after all, the results that may have seen its files are spoiled. */
  async search(): Promise<{ sound: Result[]; spoiled: Result[] }> {
    const { build, results = [] } = this.held ?? {}
    this.held = undefined
    if (!build || (await this.workspace.restore(build)).length === 0) return { sound: results, spoiled: [] }
    const spoiled = results.slice(1)
    for (const side of spoiled.flatMap(({ job }) => job.sides)) this.litter.set(side, 'anything')
    return { sound: results.slice(0, 1), spoiled }
  }
}
