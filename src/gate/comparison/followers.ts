import type { Change, ScenarioChange } from '../../model/change.js'
import { sortBy } from '../../model/collections.js'
import type { Observation } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { recallOf } from '../evidence/kills.js'
import type { SelectedChange } from './selection.js'

/** A scenario that runs less source, or notices less, when the changed scenarios run before it. */
export interface Follower {
  one: ScenarioChange
  /** The head's scenario, after those. */
  chain: Scenario
  /**
   * The mutants in the source that it no longer runs. Undefined if any of its kills may be lost.
   */
  doubted: ReadonlySet<string> | undefined
}

/**
 * Compares the head's run of the `sequence` trial with the base's. For a changed scenario, its own
 * trace stands in.
 */
export function followersOf(
  change: Change,
  evidence: Evidence,
  selected: readonly SelectedChange[],
): Follower[] {
  const runOf = (scenario: Scenario | undefined) => scenario && evidence.trial(scenario, 'sequence')
  const members = sortBy(
    change.scenarios.filter(({ head }) => runOf(head)),
    ({ head }) => head?.order ?? 0,
  )
  const changed = new Set(
    selected.flatMap(({ id, selection }) => (selection === 'failing' ? [] : [id])),
  )
  const recurring = recurringPoints(members.map(({ base }) => runOf(base)))
  const { points } = evidence.catalogueOf('head')
  const earlier: number[] = []
  const seen = new Set<number>()

  return members.flatMap((one): Follower[] => {
    const head = one.head as Scenario
    const [now, before] = [runOf(head) as Observation, runOf(one.base)]
    const after = [...earlier]
    if (changed.has(one.id)) earlier.push(head.order)
    const hit = new Set(now.trace?.points)
    for (const point of hit) seen.add(point)
    if (after.length === 0 || !now.trace) return []
    if (one.base?.tree !== 'base' || one.suppressed) return []

    const isDirect = one.reasons.length > 0
    // What is memoised runs once in a process, so a trace that was made alone has more than its
    // share of that.
    const alone = [...(evidence.reach(head)?.points ?? [])].filter(
      (point) => recurring.has(point) || !seen.has(point),
    )
    const expected = isDirect ? alone : (before?.trace?.points ?? [])
    const missing = expected.filter((point) => !hit.has(point))
    const doubted = new Set(
      missing.flatMap((point) => points.get(point)?.mutants.map(({ id }) => id) ?? []),
    )
    const noticesLess = !isDirect && before?.status === 'failed' && now.status === 'passed'
    if (doubted.size === 0 && !noticesLess) return []
    if (changed.has(one.id) && isWeakerAlone(one.base, head, evidence)) return []
    return [{ one, chain: evidence.after(head, after), doubted: noticesLess ? undefined : doubted }]
  })
}

function recurringPoints(runs: readonly (Observation | undefined)[]): Set<number> {
  const [seen, recurring] = [new Set<number>(), new Set<number>()]
  for (const point of runs.flatMap((run) => run?.trace?.points ?? []))
    (seen.has(point) ? recurring : seen).add(point)
  return recurring
}

/**
 * Then its own change explains the difference. If it has no such change, it only looks weaker
 * alone, because it ran in a process that a changed scenario had used.
 */
function isWeakerAlone(base: Scenario, head: Scenario, evidence: Evidence): boolean {
  return (
    evidence.isReady(base) &&
    evidence.isReady(head) &&
    recallOf(evidence, base, head, 'head').lost.length > 0
  )
}
