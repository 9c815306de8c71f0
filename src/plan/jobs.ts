import type { Evidence } from '../adequacy/evidence.js'
import { groupBy, sortBy, unique } from '../model/collections.js'
import type { Mutant } from '../model/mutant.js'
import type { Job, Way } from '../model/observation.js'
import type { Side } from '../model/scenario.js'

export interface Stage {
  name: string
  jobs: Job[]
  /** What its beginning means, for whoever is watching. */
  note?: string
}

/** The first stage that has anything to do. Later ones are not even worked out. */
export function firstStage(stages: readonly [name: string, plan: () => Job[], note?: string][]): Stage | undefined {
  for (const [name, plan, note] of stages) {
    const jobs = plan()
    if (jobs.length > 0) return { name, jobs, note }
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

function untriedOf(evidence: Evidence, id: string, sides: readonly Side[]): Side[] {
  return sides.filter(
    (side) => evidence.catalogueOf(side.tree).byId.has(id) && evidence.verdict(side, id) === 'untried',
  )
}

/** Runs one mutant against those of the scenarios that have not tried it, sharing processes where that is allowed. */
export function jobsFor(evidence: Evidence, id: string, sides: readonly Side[]): Job[] {
  const processOf = (side: Side) =>
    evidence.wayOf(side) === 'plain' ? side : `${side.tree} ${evidence.wayFor(side, id)}`
  return [...groupBy(untriedOf(evidence, id, sides), processOf).values()].map((group) => ({
    ...mutantJob(evidence, group[0] as Side, id),
    sides: group,
    first: true,
  }))
}

const fewestSearched = 3

/**
 * Looks for one scenario that kills the mutant. Each scenario in a job needs a control, and the first usually kills, so
 * a search takes a few at first and then several times as many as have failed to.
 */
export function searchJobs(evidence: Evidence, id: string, sides: readonly Side[]): Job[] {
  if (sides.some((side) => evidence.verdict(side, id) === 'killed')) return []
  const untried = untriedOf(evidence, id, sides)
  const count = Math.max(fewestSearched, 6 * (sides.length - untried.length))
  const rivals = untried.length > count ? likeliestKillers(evidence, id, untried).slice(0, count) : untried
  return jobsFor(evidence, id, rivals).map((job) => ({ ...job, bail: true, rivals }))
}

/** Brings a pair up to a number of runs. */
export function repeatJobs(evidence: Evidence, side: Side, id: string, total: number): Job[] {
  const missing = total - evidence.runs(side, id).length
  return Array.from({ length: Math.max(0, missing) }, () => mutantJob(evidence, side, id))
}

/** Scenarios that call the mutant's function come first, and then the quick ones. */
function likeliestKillers(evidence: Evidence, id: string, sides: readonly Side[]): Side[] {
  const { byId, points } = evidence.catalogueOf((sides[0] as Side).tree)
  const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0
  return sortBy(
    sides,
    (side) => !evidence.reach(side)?.calls.has(entry),
    (side) => evidence.unmutated(side)[0]?.ms ?? 0,
  )
}
