import { remember } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import type { Verdict } from '../evidence/evidence.js'
import { killOf } from '../evidence/kills.js'
import { jobsFor, likeliestKillers, searchJobs } from './jobs.js'
import { type Purpose, type Wanted, wanted } from './wanted.js'

/**
 * Each value fixed at load costs a new process, and a large project has hundreds. The verdict waits
 * for the nearest.
 */
const nearestAtLoad = 200

/** The scenarios whose references reach one mutant. */
interface Reachers {
  scenarios: SelectedScenario[]
  /**
   * From 0 to 1. What a scenario reaches late is near its checks, and what it reaches early can
   * only crash its set-up.
   */
  nearness: number
}

/**
 * What did the reference kill that no scenario at head does? One kill at head settles a mutant, and
 * most fall to the first scenario. The rest mostly survive everywhere, which the reference can show
 * alone. Gives the jobs that bear on each scenario. The values fixed at load beyond the nearest
 * `atLoad` are only for the measures.
 */
export function gateQuestionJobs(
  comparison: Comparison,
  selected: readonly SelectedScenario[],
  purpose: Purpose,
  atLoad = nearestAtLoad,
): Map<SelectedScenario, Wanted[]> {
  const jobs = new Map<SelectedScenario, Wanted[]>()
  for (const [id, { scenarios, nearness }] of reachersOf(comparison, selected, atLoad)) {
    const asked = wanted(
      nearness > 0 ? purpose : 'other measures',
      jobsOf(id, scenarios, comparison),
      {
        worth: nearness / scenarios.length,
        dealt: 'by mutant',
      },
    )
    if (asked.length > 0) for (const one of scenarios) remember(jobs, one, () => []).push(...asked)
  }
  return jobs
}

function reachersOf(
  { evidence }: Comparison,
  selected: readonly SelectedScenario[],
  nearest: number,
): Map<string, Reachers> {
  const { byId } = evidence.catalogueOf('head')
  const all = new Map<string, Reachers>()
  for (const one of selected.filter(({ recall }) => recall)) {
    const reach =
      evidence.reach(one.reference as Scenario) ?? (one.measured && evidence.reach(one.measured))
    const { pool = new Set<string>(), atLoad = [] } = reach ?? {}
    // The values fixed at load come first in a pool, from the nearest on.
    const nearnessAt = (index: number) =>
      index >= atLoad.length
        ? (index + 1 - atLoad.length) / (pool.size - atLoad.length)
        : Number(index < nearest) / (2 + index)
    for (const [index, id] of [...pool].entries()) {
      if (!byId.has(id)) continue
      const reachers = remember(all, id, () => ({ scenarios: [], nearness: 0 }))
      reachers.scenarios.push(one)
      reachers.nearness = Math.max(reachers.nearness, nearnessAt(index))
    }
  }
  return all
}

function jobsOf(id: string, scenarios: readonly SelectedScenario[], comparison: Comparison): Job[] {
  const { evidence } = comparison
  const caught = comparison.catchOf(id)
  if (typeof caught !== 'string') {
    // A crash may be chance. If the reference makes an assertion of it, the crash is then tried
    // again.
    const catcher = scenarios.find(
      ({ measured, selection }) => measured === caught.by && selection === 'direct',
    )
    const isDoubtful = catcher && killOf(evidence, caught.by, id)?.cause !== 'assertion'
    return isDoubtful ? jobsFor(evidence, id, [catcher.reference as Scenario]) : []
  }
  const reaching = comparison.reaching(id)
  const having = (verdict: Verdict) =>
    scenarios.filter(({ reference }) => evidence.verdict(reference as Scenario, id) === verdict)
  const killers = having('killed')
  const references = scenarios.map(({ reference }) => reference as Scenario)
  // Most values fixed at load survive, and each try costs a process. So one process tries all the
  // references.
  const isCostly = references.some((scenario) => evidence.wayFor(scenario, id) !== 'warm')
  const untried = having('untried').map(({ reference }) => reference as Scenario)
  const inOneProcess = (some: Scenario[]) =>
    jobsFor(evidence, id, some).map((job) => ({ ...job, bail: true, rivals: some }))
  if (isCostly && killers.length === 0 && untried.length > 0) {
    // One that is written into its file, such as a route's annotation, is mostly caught, which the
    // head can show alone.
    const isWritten = !evidence.catalogueOf('head').byId.get(id)?.switchable
    const atHead = isWritten
      ? inOneProcess(scenarios.flatMap(({ measured }) => measured ?? []))
      : []
    return atHead.length > 0 ? atHead : inOneProcess(untried)
  }

  const isNew =
    killers.length === 0 &&
    !isCostly &&
    reaching.every((scenario) => evidence.runs(scenario, id).length === 0)
  const likeliest = isNew
    ? likeliestKillers(evidence, id, reaching).slice(0, 1)
    : killers.flatMap(({ measured }) => measured ?? [])
  const first = jobsFor(evidence, id, likeliest)
  if (first.length > 0) return first
  const atReference = searchJobs(evidence, id, references)
  const mayBeLost = killers.length + having('dropped').length > 0
  return atReference.length === 0 && mayBeLost ? searchJobs(evidence, id, reaching) : atReference
}
