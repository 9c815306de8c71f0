import { groupBy, sortBy, unique } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import type { Job, Way } from '../../model/observation.js'
import type { Side, TreeName } from '../../model/scenario.js'
import type { Need } from '../evidence/baseline.js'
import type { Evidence } from '../evidence/evidence.js'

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

/** The unmutated runs that scenarios still need before anything can be said of them, all but the run in their suite. */
export function settleJobs(evidence: Evidence, sides: readonly Side[]): Job[] {
  return unique(sides).flatMap((side) =>
    needsOf(evidence, side).flatMap((need) =>
      'trial' in need ? [] : [{ tree: side.tree, sides: [side], mutant: null, ...need }],
    ),
  )
}

/** Runs each suite up to the last of the scenarios that fail alone. That can be slow, so it is planned apart. */
export function inSuiteJobs(
  evidence: Evidence,
  sides: readonly Side[],
  suiteOf: (tree: TreeName) => readonly Side[],
): Job[] {
  const failing = sides.filter((side) => needsOf(evidence, side).some((need) => 'trial' in need))
  return [...groupBy(failing, (side) => side.tree)].map(([tree, some]) => {
    const last = Math.max(...some.map(({ scenario }) => scenario.order))
    const before = suiteOf(tree).filter(({ scenario }) => scenario.order <= last)
    return { tree, sides: sortBy(before, ({ scenario }) => scenario.order), mutant: null, way: 'plain', trial: 'suite' }
  })
}

function needsOf(evidence: Evidence, side: Side): Need[] {
  const standing = evidence.standing(side)
  return standing.state === 'unsettled' ? standing.needs : []
}

/** Where some code runs only once in a process, a scenario's own pool shows only in a process of its own. */
export function retraceJobs(evidence: Evidence, sides: readonly Side[]): Job[] {
  return unique(sides)
    .filter((side) => evidence.isReady(side) && evidence.reach(side) && evidence.mayMissMemoised(side))
    .map((side) => ({ tree: side.tree, sides: [side], mutant: null, way: 'fresh', trace: true }))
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

/** Of the scenarios that have not tried a mutant, those that call its function come first, and then the quick ones. */
export function likeliestKillers(evidence: Evidence, id: string, sides: readonly Side[]): Side[] {
  const { byId, points } = evidence.catalogueOf(sides[0]?.tree ?? 'head')
  const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0
  return sortBy(
    untriedOf(evidence, id, sides),
    (side) => !evidence.reach(side)?.calls.has(entry),
    (side) => evidence.unmutated(side)[0]?.ms ?? 0,
  )
}
