import { unique } from '../../model/collections.js'
import { isWritten, type Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Build } from '../../project/tree.js'
import type { Leftovers, Workspace } from '../workspace/workspace.js'

/**
 * A scenario seldom writes more with a mutant than without, so the search for that can wait for
 * this long.
 */
const msPerSearch = 1500

/**
 * Keeps the files that one run wrote from the next, with as few searches of the tree as that
 * allows.
 */
export class FileCleaner<Result extends { job: Job }> {
  private held: { build: Build; results: Result[]; since: number } | undefined

  constructor(
    private readonly workspace: Workspace,
    /** What each scenario leaves behind. All workers share it. */
    private readonly leftovers: Map<Scenario, Leftovers>,
  ) {}

  /** Whether the tree is searched straight after the job, so that its result need not be held. */
  searchesAfter(job: Job): boolean {
    return (
      isWritten(job) ||
      !job.mutant ||
      job.scenarios.some((scenario) => this.leftovers.get(scenario) === 'anything')
    )
  }

  async cleanUpAfter(job: Job, build: Build): Promise<void> {
    const known = job.scenarios.flatMap((scenario) => this.leftovers.get(scenario) ?? [])
    if (!this.searchesAfter(job)) return this.workspace.removePaths(build, unique(known))
    const found = await this.workspace.restore(build)
    if (
      job.mutant ||
      job.trial ||
      (found !== 'anything' && found.every((path) => known.includes(path)))
    )
      return
    // Paths that differ from run to run cannot be listed ahead.
    for (const scenario of job.scenarios)
      this.leftovers.set(scenario, this.leftovers.has(scenario) ? 'anything' : found)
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
    if (!build || (await this.workspace.restore(build)).length === 0)
      return { sound: results, spoiled: [] }
    const spoiled = results.slice(1)
    for (const scenario of spoiled.flatMap(({ job }) => job.scenarios))
      this.leftovers.set(scenario, 'anything')
    return { sound: results.slice(0, 1), spoiled }
  }
}
