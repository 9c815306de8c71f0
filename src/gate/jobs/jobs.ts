import { groupBy, sortBy, unique } from '../../model/collections.js'
import type { Mutant } from '../../model/mutant.js'
import { type Job, slowerOf, type Way } from '../../model/observation.js'
import type { Scenario, TreeName } from '../../model/scenario.js'
import type { Need } from '../evidence/baseline.js'
import { mayHaveCollided } from '../evidence/collisions.js'
import type { Evidence } from '../evidence/evidence.js'

/**
 * The unmutated runs that scenarios still need before anything can be said of them, all but the run
 * in their suite.
 */
export function settleJobs(evidence: Evidence, scenarios: readonly Scenario[]): Job[] {
  return unique(scenarios).flatMap((scenario) =>
    needsOf(evidence, scenario).flatMap((need): Job[] => {
      if ('trial' in need) return []
      const way = slowerOf(need.way, scenario.after ? 'fresh' : 'warm')
      return [{ tree: scenario.tree, scenarios: [scenario], mutant: null, ...need, way }]
    }),
  )
}

/**
 * Runs each suite up to the last of the scenarios that fail alone. That can be slow, so it is
 * planned apart.
 */
export function inSuiteJobs(
  evidence: Evidence,
  scenarios: readonly Scenario[],
  suiteOf: (tree: TreeName) => readonly Scenario[],
): Job[] {
  const failing = scenarios.filter((scenario) =>
    needsOf(evidence, scenario).some((need) => 'trial' in need),
  )
  return [...groupBy(failing, (scenario) => scenario.tree)].map(([tree, some]) => {
    const last = Math.max(...some.map((scenario) => scenario.order))
    const before = suiteOf(tree).filter((scenario) => scenario.order <= last)
    return {
      tree,
      scenarios: sortBy(before, (scenario) => scenario.order),
      mutant: null,
      way: 'plain',
      trial: 'suite',
    }
  })
}

function needsOf(evidence: Evidence, scenario: Scenario): Need[] {
  const baseline = evidence.baseline(scenario)
  return baseline.state === 'unsettled' ? baseline.needs : []
}

/**
 * Where some code runs only once in a process, a scenario's own pool shows only in a process of its
 * own.
 */
export function retraceJobs(evidence: Evidence, scenarios: readonly Scenario[]): Job[] {
  return unique(scenarios)
    .filter(
      (scenario) =>
        evidence.isReady(scenario) &&
        evidence.reach(scenario) &&
        evidence.mayMissMemoised(scenario),
    )
    .map((scenario) => ({
      tree: scenario.tree,
      scenarios: [scenario],
      mutant: null,
      way: 'fresh',
      trace: true,
    }))
}

export function mutantJob(
  evidence: Evidence,
  scenario: Scenario,
  id: string,
  way: Way = evidence.wayFor(scenario, id),
): Job {
  return {
    tree: scenario.tree,
    scenarios: [scenario],
    mutant: evidence.catalogueOf(scenario.tree).byId.get(id) as Mutant,
    way,
  }
}

function untriedOf(evidence: Evidence, id: string, scenarios: readonly Scenario[]): Scenario[] {
  return scenarios.filter(
    (scenario) =>
      evidence.catalogueOf(scenario.tree).byId.has(id) &&
      evidence.verdict(scenario, id) === 'untried',
  )
}

/**
 * Runs one mutant against those of the scenarios that have not tried it, sharing processes where
 * that is allowed.
 */
export function jobsFor(evidence: Evidence, id: string, scenarios: readonly Scenario[]): Job[] {
  const processOf = (scenario: Scenario) =>
    evidence.wayOf(scenario) === 'plain' || scenario.after
      ? scenario
      : `${scenario.tree} ${evidence.wayFor(scenario, id)}`
  return [...groupBy(untriedOf(evidence, id, scenarios), processOf).values()].map((group) => ({
    ...mutantJob(evidence, group[0] as Scenario, id),
    scenarios: group,
    first: true,
  }))
}

const fewestSearched = 3

/**
 * Looks for one scenario that kills the mutant. Each scenario in a job needs a control, and the
 * first usually kills, so a search takes a few at first and then several times as many as have
 * failed to.
 */
export function searchJobs(evidence: Evidence, id: string, scenarios: readonly Scenario[]): Job[] {
  if (scenarios.some((scenario) => evidence.verdict(scenario, id) === 'killed')) return []
  const untried = untriedOf(evidence, id, scenarios)
  const count = Math.max(fewestSearched, 6 * (scenarios.length - untried.length))
  const rivals =
    untried.length > count ? likeliestKillers(evidence, id, untried).slice(0, count) : untried
  return jobsFor(evidence, id, rivals).map((job) => ({ ...job, bail: true, rivals }))
}

/** Brings a pair up to a number of runs. */
export function repeatJobs(
  evidence: Evidence,
  scenario: Scenario,
  id: string,
  total: number,
): Job[] {
  const runs = evidence.runs(scenario, id)
  // If another worker caused a crash, it could as well cause the next.
  const solo = runs.some(mayHaveCollided)
  return Array.from({ length: Math.max(0, total - runs.length) }, () => ({
    ...mutantJob(evidence, scenario, id),
    solo,
  }))
}

/**
 * Of the scenarios that have not tried a mutant, those that call its function come first, and then
 * the quick ones.
 */
export function likeliestKillers(
  evidence: Evidence,
  id: string,
  scenarios: readonly Scenario[],
): Scenario[] {
  const { byId, points } = evidence.catalogueOf(scenarios[0]?.tree ?? 'head')
  const entry = points.get(byId.get(id)?.point ?? 0)?.routine.entry ?? 0
  return sortBy(
    untriedOf(evidence, id, scenarios),
    (scenario) => !evidence.reach(scenario)?.calls.has(entry),
    (scenario) => evidence.unmutated(scenario)[0]?.ms ?? 0,
  )
}
