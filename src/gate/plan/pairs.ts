import { remember, sortBy, unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import { isCompared, owedKills } from '../awaiting.js'
import type { Comparison, SelectedScenario } from '../comparison.js'
import type { Verdict } from '../evidence/evidence.js'
import { whereItRuns } from '../selection.js'
import { jobsFor, likeliestKillers, searchJobs } from './jobs.js'

/** Few scenarios share a specific mutant, and it is reached late, after the set-up. */
function bySpecificity(comparison: Comparison, pool: Iterable<string>): string[] {
  return sortBy([...pool].reverse(), (id) => comparison.reaching(id).length)
}

/** For each mutant, the scenarios that are to try it. The most specific mutants come first. */
function targets(
  comparison: Comparison,
  selected: readonly SelectedScenario[],
  versionsOf: (one: SelectedScenario) => (Scenario | undefined)[],
): [string, Scenario[]][] {
  const { evidence } = comparison
  const found = new Map<string, { scenarios: Scenario[]; rank: number }>()
  for (const one of selected) {
    const scenarios = unique(versionsOf(one)).filter((scenario) => evidence.isReady(scenario))
    for (const scenario of scenarios) {
      // A scenario that cannot be traced borrows the pool of its other side.
      const pool =
        evidence.reach(scenario)?.pool ?? unique(scenarios.flatMap((other) => [...(evidence.reach(other)?.pool ?? [])]))
      for (const [rank, id] of bySpecificity(comparison, pool).entries()) {
        const entry = remember(found, id, () => ({ scenarios: [], rank }))
        entry.scenarios.push(scenario)
        entry.rank = Math.min(entry.rank, rank)
      }
    }
  }
  return sortBy(found, ([, { rank }]) => rank).map(([id, { scenarios }]) => [id, scenarios])
}

/** Every pair of the cases, on each of their sides. */
export function pairJobs(comparison: Comparison, selected: readonly SelectedScenario[]): Job[] {
  const { evidence } = comparison
  const versionsOf = ({ reference, measured, base }: SelectedScenario) => [
    reference,
    measured,
    whereItRuns(evidence, base),
  ]
  return targets(comparison, selected, versionsOf).flatMap(([id, scenarios]) => jobsFor(evidence, id, scenarios))
}

const firstHelping = 8

/**
 * The other side's run of mutants that only one side has tried. The sides start from opposite ends, so that a round
 * that is cut short can leave them with none in common.
 */
export function catchUpJobs({ selected, evidence }: Comparison): Job[] {
  const wanted = new Map<string, Scenario[]>()
  const want = (scenario: Scenario, ids: readonly string[]) => {
    for (const id of ids) remember(wanted, id, () => []).push(scenario)
  }
  const kills: [Scenario, string][] = []
  for (const one of selected) {
    const { reference, measured, tally } = one
    if (!reference || !measured) continue
    const isOwed = (id: string) => evidence.verdict(reference, id) === 'untried'
    if (one.direct) {
      want(measured, owedKills(one, evidence))
      want(reference, tally.survived.filter(isOwed))
    }
    for (const id of tally.killed.filter(isOwed)) kills.push([reference, id])
  }
  // A kill at head is no loss, and is worth the reference's time only while nothing has been compared.
  if (!selected.some(isCompared)) for (const [scenario, id] of kills.slice(0, firstHelping)) want(scenario, [id])
  return [...wanted].flatMap(([id, scenarios]) => jobsFor(evidence, id, scenarios))
}

/** One assertion kill shows that a new scenario is not hollow, so each gets a few of its best mutants, then twice as many. */
export function firstAssertionJobs(comparison: Comparison, selected: readonly SelectedScenario[]): Job[] {
  const { evidence } = comparison
  const wanted = new Map<string, Scenario[]>()
  for (const { measured, tally } of selected.filter(
    (one) => !one.reference && one.tally.killedByAssertion.length === 0,
  )) {
    if (!measured) continue
    const untried = new Set(tally.untried)
    const helping = Math.max(firstHelping, tally.killed.length + tally.survived.length)
    const best = sortBy(
      bySpecificity(comparison, untried.size > 0 ? (evidence.reach(measured)?.pool ?? []) : []).filter((id) =>
        untried.has(id),
      ),
      (id) => evidence.wayFor(measured, id) !== 'warm',
    )
    for (const id of best.slice(0, helping)) remember(wanted, id, () => []).push(measured)
  }
  return [...wanted].flatMap(([id, scenarios]) => jobsFor(evidence, id, scenarios))
}

/**
 * What did the reference kill that no scenario at head does? One kill at head settles a mutant, and most fall to the
 * first scenario. The rest mostly survive everywhere, which the reference can show alone.
 */
export function gateQuestionJobs(comparison: Comparison, selected: readonly SelectedScenario[]): Job[] {
  const { evidence } = comparison
  const { byId } = evidence.catalogueOf('head')
  const comparable = selected.filter(({ recall }) => recall)
  const heads = new Map(comparable.map(({ reference, measured }) => [reference, measured]))
  const open = targets(comparison, comparable, ({ reference }) => [reference]).filter(
    ([id]) => byId.has(id) && !comparison.isCaught(id),
  )
  return open.flatMap(([id, references]) => {
    const reaching = comparison.reaching(id)
    const having = (verdict: Verdict) => references.filter((scenario) => evidence.verdict(scenario, id) === verdict)
    const killers = having('killed')
    const isNew = killers.length === 0 && reaching.every((scenario) => evidence.runs(scenario, id).length === 0)
    const likeliest = isNew
      ? likeliestKillers(evidence, id, reaching).slice(0, 1)
      : killers.flatMap((scenario) => heads.get(scenario) ?? [])
    const first = jobsFor(evidence, id, likeliest)
    if (first.length > 0) return first
    const atReference = searchJobs(evidence, id, references)
    const mayBeLost = killers.length + having('dropped').length > 0
    return atReference.length === 0 && mayBeLost ? searchJobs(evidence, id, reaching) : atReference
  })
}
