import { groupBy, sortBy, unique } from '../../model/collections.js'
import type { Observation } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { nearestForCheck } from '../comparison/hollow.js'
import { whereItRuns } from '../evidence/versions.js'
import { namingAnswers } from '../steps/naming.js'
import { jobsFor, retraceJobs } from './jobs.js'
import { type Purpose, type Wanted, wanted } from './wanted.js'

const fewestTried = 8
/**
 * Over all scenarios. That is more than a round can run, and the rest are listed as these are done.
 */
const mostListed = 20_000

/** What one scenario's check catches, or used to, is the likeliest to show what another's does. */
function tellingFaults({ selected }: Comparison): Set<string> {
  return new Set(
    selected.flatMap(({ tally, recall }) => [...tally.killedByAssertion, ...(recall?.lost ?? [])]),
  )
}

/**
 * How poorly each file has repaid the search, in fours of mutants tried for each that a check
 * caught. An animation behind every page, or what only the set-up runs, so goes to the back.
 */
function missesByFile({ evidence }: Comparison): Map<string | undefined, number> {
  const tried = groupBy(
    evidence.log.filter(({ mutant, rejected }) => mutant && !rejected),
    ({ tree, mutant }) => evidence.catalogueOf(tree).byId.get(mutant as string)?.file,
  )
  const count = (runs: Observation[]) => unique(runs.map(({ mutant }) => mutant)).length
  const missesOf = (runs: Observation[]) =>
    Math.floor(count(runs) / 4 / (1 + count(runs.filter(({ failure }) => failure?.asserted))))
  return new Map([...tried].map(([file, runs]) => [file, missesOf(runs)]))
}

/** The mutants that some version of the scenario has yet to try. */
interface Untried {
  versions: Scenario[]
  /**
   * Few scenarios share a specific mutant, and it is reached late, after the set-up. Those come
   * first.
   */
  ran: string[]
  /** Each of these needs a new process. */
  atLoad: string[]
  tried: number
}

function untriedBy(one: SelectedScenario, comparison: Comparison): Untried {
  const { evidence } = comparison
  const all = unique([one.reference, one.measured, whereItRuns(evidence, one.base)])
  const versions = all.filter((scenario) => evidence.isReady(scenario))
  // A scenario that cannot be traced borrows the pool of its other side.
  const pool = unique(versions.flatMap((scenario) => [...(evidence.reach(scenario)?.pool ?? [])]))
  const open = new Set(
    pool.filter((id) => versions.some((scenario) => evidence.verdict(scenario, id) === 'untried')),
  )
  const atLoad = new Set(versions.flatMap((scenario) => evidence.reach(scenario)?.atLoad ?? []))
  const telling = comparison.once(tellingFaults)
  const misses = comparison.once(missesByFile)
  const { byId } = evidence.catalogueOf('head')
  const ran = sortBy(
    [...open].filter((id) => !atLoad.has(id)).reverse(),
    (id) => !telling.has(id),
    (id) => misses.get(byId.get(id)?.file) ?? 0,
    (id) => comparison.reaching(id).length,
  )
  const tried = pool.filter((id) =>
    versions.some((scenario) => evidence.runs(scenario, id).length > 0),
  ).length
  return { versions, ran, atLoad: [...atLoad].filter((id) => open.has(id)), tried }
}

function jobsInOrder(
  { evidence }: Comparison,
  versions: Scenario[],
  ids: string[],
  purpose: Purpose,
): Wanted[] {
  return ids.flatMap((id, rank) =>
    wanted(purpose, jobsFor(evidence, id, versions), { worth: 1 / (1 + rank), dealt: 'by pair' }),
  )
}

/** The pairs that the scenario has yet to try, on each side that it has. */
export function pairJobs(
  comparison: Comparison,
  one: SelectedScenario,
  purpose: Purpose,
  atLoadFor: Purpose,
): Wanted[] {
  const { versions, ran, atLoad } = untriedBy(one, comparison)
  const retrace = retraceJobs(comparison.evidence, versions)
  if (retrace.length > 0) return wanted(purpose, retrace)
  // A shard passes over the pairs of others, so it must see them all.
  const most = comparison.isPartial
    ? undefined
    : Math.max(nearestForCheck, mostListed / comparison.selected.length)
  const list = (ids: string[], of: Purpose) =>
    jobsInOrder(comparison, versions, ids.slice(0, most), of)
  return atLoadFor === purpose
    ? list([...ran, ...atLoad], purpose)
    : [...list(ran, purpose), ...list(atLoad, atLoadFor)]
}

/**
 * For a search that usually ends early: the likeliest of those pairs, twice as many as have been
 * tried. With `onlyQuick` it leaves out the values fixed at load.
 */
export function nextPairJobs(
  comparison: Comparison,
  one: SelectedScenario,
  purpose: Purpose,
  onlyQuick = false,
): Wanted[] {
  const { versions, ran, atLoad, tried } = untriedBy(one, comparison)
  if (onlyQuick && ran.length === 0) return []
  const retrace = ran.length > 0 ? [] : retraceJobs(comparison.evidence, versions)
  if (retrace.length > 0) return wanted(purpose, retrace)
  const isOwn = (line: number) => !one.base || one.changedSteps.has(line)
  const naming = one.measured ? namingAnswers(ran, one.measured, isOwn, comparison.evidence) : []
  const candidates = ran.length > 0 ? unique([...naming, ...ran]) : atLoad.slice(0, nearestForCheck)
  const ids = candidates.slice(0, Math.max(fewestTried, 2 * tried))
  return jobsInOrder(comparison, versions, ids, purpose)
}

/** The other side's run of mutants that may be lost, and that only one side has tried. */
export function catchUpJobs(
  { evidence }: Comparison,
  { reference, measured, recall }: SelectedScenario,
): Wanted[] {
  if (!reference || !measured) return []
  const isHalfDone = (id: string) =>
    evidence.verdict(reference, id) === 'killed' ||
    (evidence.runs(measured, id).length > 0 && evidence.verdict(measured, id) === 'survived')
  const jobs = (recall?.open ?? [])
    .filter(isHalfDone)
    .flatMap((id) => jobsFor(evidence, id, [reference, measured]))
  return wanted('comparing', jobs, { dealt: 'by pair' })
}
