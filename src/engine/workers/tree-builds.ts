import { remember, sortBy, unique } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import type { Scenario } from '../../model/scenario.js'
import { type Reading, watchedReadings } from '../../project/steps/reading.js'
import type { Site } from '../../project/steps/sites.js'
import {
  type Build,
  plainBuild,
  switchedBuild,
  type Tree,
  tracedBuild,
} from '../../project/tree.js'

const mostRepairBuilds = 24

/**
 * The builds of one tree, which all workers share. The switched one holds only the mutants and
 * watches that are asked for.
 */
export class TreeBuilds {
  readonly plain: Build
  readonly traced: Build
  switched: Build
  private readonly included = new Set<Mutant>()
  private readonly demoted = new Set<Mutant>()
  private readonly watched = new Map<Scenario, Reading[]>()
  /** Definitions that do not build with their answers watched. */
  private readonly unwatchable = new Set<Reading>()
  private readonly repairs = new Map<Build, Promise<void>>()
  private generation = 0

  constructor(readonly tree: Tree) {
    this.plain = plainBuild(tree)
    this.traced = tracedBuild(tree)
    this.switched = this.buildOf([], [])
  }

  canSwitch(mutant: Mutant): boolean {
    return mutant.switchable && !this.demoted.has(mutant)
  }

  isWatched(scenario: Scenario): boolean {
    return this.watched.get(scenario)?.every((reading) => !this.unwatchable.has(reading)) ?? false
  }

  sitesOf(scenarios: readonly Scenario[]): Site[] {
    return this.readingsOf(scenarios).flatMap(({ sites }) => sites)
  }

  /**
   * `watched` says of some scenarios whether their answers are wanted from now on. A new build
   * takes in `later` too.
   */
  include(
    mutants: readonly Mutant[],
    watched: ReadonlyMap<Scenario, boolean>,
    later: () => Mutant[],
  ): void {
    const before = new Set(this.readingsOf())
    for (const [scenario, isWanted] of watched) {
      if (isWanted) remember(this.watched, scenario, () => watchedReadings(scenario, this.tree))
      else this.watched.delete(scenario)
    }
    const readings = this.readingsOf()
    const isSame =
      readings.length === before.size && readings.every((reading) => before.has(reading))
    if (isSame && mutants.every((mutant) => !this.canSwitch(mutant) || this.included.has(mutant)))
      return
    for (const mutant of [...mutants, ...later()])
      if (this.canSwitch(mutant)) this.included.add(mutant)
    this.switched = this.buildOf(this.included, readings)
  }

  /**
   * Finds what keeps a switched build from working. Such mutants are left to plain mode, and such
   * steps unwatched.
   */
  repair(broken: Build, works: (build: Build) => Promise<boolean>): Promise<void> {
    return remember(this.repairs, broken, async () => {
      const [mutants, readings] = [
        sortBy(this.included, (mutant) => mutant.number),
        this.readingsOf(),
      ]
      if (broken !== this.switched || mutants.length + readings.length === 0) return
      if (!(await works(this.buildOf([], [])))) return
      const worksWatching = (some: readonly Reading[]) => works(this.buildOf([], some))
      const worksSwitching = (some: readonly Mutant[]) => works(this.buildOf(some, []))
      const isWatching =
        readings.length > 0 && (mutants.length === 0 || !(await worksWatching(readings)))
      if (isWatching)
        for (const reading of await offenders(readings, worksWatching))
          this.unwatchable.add(reading)
      for (const mutant of isWatching ? [] : await offenders(mutants, worksSwitching)) {
        this.demoted.add(mutant)
        this.included.delete(mutant)
      }
      this.switched = this.buildOf(this.included, this.readingsOf())
    })
  }

  private readingsOf(scenarios: Iterable<Scenario> = this.watched.keys()): Reading[] {
    const readings = [...scenarios].flatMap((scenario) => this.watched.get(scenario) ?? [])
    return unique(readings).filter((reading) => !this.unwatchable.has(reading))
  }

  private buildOf(mutants: Iterable<Mutant>, readings: readonly Reading[]): Build {
    const sites = readings.flatMap((reading) => reading.sites)
    return switchedBuild(this.tree, [...mutants], sites, ++this.generation)
  }
}

/** Halves the suspects until those are left with which a build does not work. */
async function offenders<Item>(
  suspects: readonly Item[],
  works: (some: readonly Item[]) => Promise<boolean>,
  spent = { builds: 0 },
): Promise<readonly Item[]> {
  if (suspects.length === 1 || spent.builds >= mostRepairBuilds) return suspects
  const found: Item[] = []
  const middle = suspects.length >> 1
  for (const half of [suspects.slice(0, middle), suspects.slice(middle)]) {
    spent.builds++
    if (!(await works(half))) found.push(...(await offenders(half, works, spent)))
  }
  return found.length > 0 ? found : suspects
}
