import { remember, sortBy } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import { type Build, plainBuild, switchedBuild, type Tree, tracedBuild } from '../../project/tree.js'

const mostRepairBuilds = 24

/** The builds of one tree, which all workers share. Only the mutants that are asked for go behind the switch. */
export class TreeBuilds {
  readonly plain: Build
  readonly traced: Build
  switched: Build
  private readonly included = new Set<Mutant>()
  private readonly demoted = new Set<Mutant>()
  private readonly repairs = new Map<Build, Promise<void>>()
  private generation = 0

  constructor(readonly tree: Tree) {
    this.plain = plainBuild(tree)
    this.traced = tracedBuild(tree)
    this.switched = this.buildOf([])
  }

  canSwitch(mutant: Mutant): boolean {
    return mutant.switchable && !this.demoted.has(mutant)
  }

  include(mutants: readonly Mutant[]): void {
    const missing = mutants.filter((mutant) => this.canSwitch(mutant) && !this.included.has(mutant))
    if (missing.length === 0) return
    for (const mutant of missing) this.included.add(mutant)
    this.switched = this.buildOf(this.included)
  }

  /** Finds the mutants that keep a switched build from working, and leaves them to plain mode. */
  repair(broken: Build, works: (build: Build) => Promise<boolean>): Promise<void> {
    return remember(this.repairs, broken, async () => {
      if (broken !== this.switched) return
      let builds = 0
      const search = async (suspects: Mutant[]): Promise<Mutant[]> => {
        if (suspects.length === 1 || builds >= mostRepairBuilds) return suspects
        const offenders: Mutant[] = []
        const middle = suspects.length >> 1
        for (const half of [suspects.slice(0, middle), suspects.slice(middle)]) {
          builds++
          if (!(await works(this.buildOf(half)))) offenders.push(...(await search(half)))
        }
        return offenders.length > 0 ? offenders : suspects
      }
      const suspects = sortBy(this.included, (mutant) => mutant.number)
      if (suspects.length === 0 || !(await works(this.buildOf([])))) return
      for (const mutant of await search(suspects)) {
        this.demoted.add(mutant)
        this.included.delete(mutant)
      }
      this.switched = this.buildOf(this.included)
    })
  }

  private buildOf(mutants: Iterable<Mutant>): Build {
    return switchedBuild(this.tree, [...mutants], ++this.generation)
  }
}
