import type { Evidence } from '../adequacy/evidence.js'
import { groupBy, sortBy, unique } from '../model/collections.js'
import type { Mutant } from '../model/mutant.js'
import type { Job, Way } from '../model/observation.js'
import type { Side } from '../model/scenario.js'

export interface Stage {
  name: string
  jobs: Job[]
}

/** The first stage that has anything to do. Later ones are not even worked out. */
export function firstStage(stages: readonly [string, () => Job[]][]): Stage | undefined {
  for (const [name, plan] of stages) {
    const jobs = plan()
    if (jobs.length > 0) return { name, jobs }
  }
  return undefined
}

/** The unmutated runs that scenarios still need before anything can be said of them. */
export function settleJobs(
  evidence: Evidence,
  sides: readonly Side[],
  suiteOf: (side: Side) => readonly Side[],
): Job[] {
  const inSuite = new Map<Side['tree'], Job>()
  const jobs = unique(sides).flatMap((side): Job[] => {
    const standing = evidence.standing(side)
    if (standing.state !== 'unsettled') return []
    return standing.needs.flatMap((need) => {
      if (!('trial' in need)) return [{ tree: side.tree, sides: [side], mutant: null, ...need }]
      inSuite.set(side.tree, { tree: side.tree, sides: suiteOf(side), mutant: null, way: 'plain', trial: 'suite' })
      return []
    })
  })
  return [...jobs, ...inSuite.values()]
}

export function mutantJob(evidence: Evidence, side: Side, id: string, way: Way = evidence.wayFor(side, id)): Job {
  return { tree: side.tree, sides: [side], mutant: evidence.catalogueOf(side.tree).byId.get(id) as Mutant, way }
}

/** Runs one mutant against those of the scenarios that have not tried it, sharing processes where that is allowed. */
export function jobsFor(evidence: Evidence, id: string, sides: readonly Side[], bail = false): Job[] {
  const untried = sides.filter(
    (side) => evidence.catalogueOf(side.tree).byId.has(id) && evidence.runs(side, id).length === 0,
  )
  const processOf = (side: Side) =>
    evidence.wayOf(side) === 'plain' ? side : `${side.tree} ${evidence.wayFor(side, id)}`
  return [...groupBy(untried, processOf).values()].map((group) => ({
    ...mutantJob(evidence, group[0] as Side, id),
    sides: group,
    first: true,
    ...(bail && { bail, rivals: untried }),
  }))
}

/** Brings a pair up to a number of runs. */
export function repeatJobs(evidence: Evidence, side: Side, id: string, total: number): Job[] {
  const missing = total - evidence.runs(side, id).length
  return Array.from({ length: Math.max(0, missing) }, () => mutantJob(evidence, side, id))
}

/** Scenarios that call the mutant's function come first, and then the quick ones. */
export function likeliestKillers(evidence: Evidence, id: string, sides: readonly Side[]): Side[] {
  const calls = (side: Side): boolean => {
    const { byId, points } = evidence.catalogueOf(side.tree)
    const routine = points.get(byId.get(id)?.point ?? 0)?.routine
    return [...(evidence.reach(side)?.calls ?? [])].some((point) => points.get(point)?.routine === routine)
  }
  return sortBy(
    sides,
    (side) => !calls(side),
    (side) => evidence.unmutated(side)[0]?.ms ?? 0,
  )
}
