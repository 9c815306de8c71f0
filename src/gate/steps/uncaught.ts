import { remember, sortBy } from '../../model/collections.js'
import type { Proof } from '../../model/report.js'
import { type Scenario, thenLinesOf } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import type { Wanted } from '../jobs/wanted.js'
import type { Share } from '../plan/share.js'
import type { Usual } from './answers.js'
import { changesBy, checkedAmong, watchedAnswers } from './visible.js'

/** A survivor is tried through this many scenarios. */
const mostTried = 3

export interface UncaughtChanges {
  /** By mutant. It is whole once no job is asked for. */
  seen: Map<string, { scenario: Scenario; proof: Proof }[]>
  jobs: Wanted[]
}

/** The mutants that no scenario kills, though they change an answer that a Then step reads. */
export function uncaughtChanges(comparison: Comparison, share: Share): UncaughtChanges {
  const { evidence, change, selected } = comparison
  const { mutants, points } = evidence.catalogueOf('head')
  const jobs: Wanted[] = []
  const killed = new Set(selected.flatMap(({ tally }) => tally.killed))
  const reads = (scenario: Scenario) =>
    thenLinesOf(scenario).some((line) => change.thenStep(scenario, line).hasAnswers)
  const readers = selected.flatMap(({ measured }) =>
    measured && reads(measured) ? [measured] : [],
  )
  const usual = new Map<Scenario, Usual[]>()
  const checkedBy = (scenario: Scenario) =>
    remember(usual, scenario, () => {
      const watched = watchedAnswers(scenario, comparison)
      jobs.push(...watched.jobs)
      return watched.jobs.length > 0 ? [] : checkedAmong(watched.usual ?? [])
    })
  const changesSeenBy = (scenario: Scenario, id: string) => {
    if (!share.hasPair(scenario, id) || evidence.runs(scenario, id).length === 0) return []
    if (checkedBy(scenario).length === 0) return []
    const changes = changesBy(evidence, scenario, [id], checkedBy(scenario))
    jobs.push(...changes.jobs)
    return [...changes.seen.values()].map((proof) => ({ scenario, proof }))
  }
  const survivors = mutants.filter(({ id }) => !killed.has(id) && !change.suppressed.has(id))
  const entries = survivors.map(({ id, point }) => {
    const entry = points.get(point ?? 0)?.routine.entry ?? 0
    const reaching = readers.filter((scenario) => evidence.reach(scenario)?.pool.has(id))
    const nearest = sortBy(reaching, (scenario) => !evidence.reach(scenario)?.calls.has(entry))
    // A new process for each try would cost more than the rest of the run.
    const tried = nearest
      .slice(0, mostTried)
      .filter((one, at) => at === 0 || evidence.wayFor(one, id) === 'warm')
    return [id, tried.flatMap((scenario) => changesSeenBy(scenario, id))] as const
  })
  return { seen: new Map(entries.filter(([, changed]) => changed.length > 0)), jobs }
}
