import { remember, sortBy, unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import type { Verdict } from '../evidence/evidence.js'
import { whereItRuns } from '../evidence/versions.js'
import { jobsFor, likeliestKillers, retraceJobs, searchJobs } from './jobs.js'
import { type Purpose, type Wanted, wanted } from './wanted.js'

/** Each value fixed at load costs a new process, and a large project has hundreds. The verdict waits for the nearest. */
const nearestAtLoad = 50

/** Few scenarios share a specific mutant, and it is reached late, after the set-up. Values fixed at load come last. */
function ranked(comparison: Comparison, scenarios: readonly Scenario[], pool: readonly string[]) {
  const { evidence } = comparison
  const atLoad = new Set(scenarios.flatMap((scenario) => [...(evidence.reach(scenario)?.atLoad ?? [])]))
  const ran = sortBy(pool.filter((id) => !atLoad.has(id)).reverse(), (id) => comparison.reaching(id).length)
  return { ids: [...ran, ...atLoad], near: ran.length + nearestAtLoad }
}

/** The pairs that the scenario has yet to try, on each side that it has. */
export function pairJobs(comparison: Comparison, one: SelectedScenario, purpose: Purpose): Wanted[] {
  const { evidence } = comparison
  const versions = unique([one.reference, one.measured, whereItRuns(evidence, one.base)])
  const ready = versions.filter((scenario) => evidence.isReady(scenario))
  const retrace = retraceJobs(evidence, ready)
  if (retrace.length > 0) return wanted(purpose, retrace)
  // A scenario that cannot be traced borrows the pool of its other side.
  const pool = unique(ready.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])]))
  const isOpen = (id: string) => ready.some((scenario) => evidence.verdict(scenario, id) === 'untried')
  if (!pool.some(isOpen)) return []
  const { ids, near } = ranked(comparison, ready, pool)
  return ids.flatMap((id, rank) =>
    wanted(rank < near ? purpose : 'other measures', jobsFor(evidence, id, ready), {
      worth: 1 / (1 + rank),
      dealt: 'by pair',
    }),
  )
}

/**
 * The other side's run of mutants that may be lost, and that only one side has tried. The sides start from opposite
 * ends, so a round that is cut short can leave them with none in common.
 */
export function catchUpJobs({ evidence }: Comparison, { reference, measured, recall }: SelectedScenario): Wanted[] {
  if (!reference || !measured) return []
  const isHalfDone = (id: string) =>
    evidence.verdict(reference, id) === 'killed' ||
    (evidence.runs(measured, id).length > 0 && evidence.verdict(measured, id) === 'survived')
  const jobs = (recall?.open ?? []).filter(isHalfDone).flatMap((id) => jobsFor(evidence, id, [reference, measured]))
  return wanted('comparing', jobs, { dealt: 'by pair' })
}

/**
 * What did the reference kill that no scenario at head does? One kill at head settles a mutant, and most fall to the
 * first scenario. The rest mostly survive everywhere, which the reference can show alone.
 */
export function gateQuestionJobs(comparison: Comparison, selected: readonly SelectedScenario[]): Wanted[] {
  const { evidence } = comparison
  const { byId } = evidence.catalogueOf('head')
  const heads = new Map(selected.flatMap(({ recall, reference, measured }) => (recall ? [[reference, measured]] : [])))
  const referencesOf = new Map<string, Scenario[]>()
  for (const [reference, measured] of heads as Map<Scenario, Scenario | undefined>) {
    const pool = (evidence.reach(reference) ?? (measured && evidence.reach(measured)))?.pool ?? []
    for (const id of pool)
      if (byId.has(id) && !comparison.isCaught(id)) remember(referencesOf, id, () => []).push(reference)
  }

  const jobsOf = (id: string, references: Scenario[]): Job[] => {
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
  }
  return [...referencesOf].flatMap(([id, references]) =>
    wanted('affected scenarios', jobsOf(id, references), { worth: 1 / references.length, dealt: 'by mutant' }),
  )
}
