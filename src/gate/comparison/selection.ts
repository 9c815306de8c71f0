import type { Change, ScenarioChange } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import { firstWatchPoint } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { whereItRuns } from '../evidence/versions.js'
import { beforeChange, mayHaveBroken } from './failures.js'

/** Why a scenario is judged. */
type Selection =
  /** Its Gherkin, or a definition that it is bound to, changed. */
  | 'direct'
  /** It runs a changed helper, or the change could affect any scenario. */
  | 'affected'
  /** It runs differently after the changed scenarios, which leave something behind. */
  | 'follower'
  /** No change is known to touch it, but it does not pass, and may have at base. */
  | 'failing'

export interface SelectedChange extends ScenarioChange {
  selection: Selection
}

/**
 * The scenarios to judge: those that changed directly, and those that traces show to run changed
 * test code.
 */
export function select(change: Change, evidence: Evidence): SelectedChange[] {
  const everything = reasonsToSelectAll(change, evidence)
  return change.scenarios.flatMap((one): SelectedChange[] => {
    const isDirect = one.reasons.length > 0
    const watched = changedCodeRunBy(one, change, evidence)
    const reasons = unique(isDirect ? [...one.reasons, ...watched] : [...watched, ...everything])
    const kind = one.change === 'unchanged' && watched.length > 0 ? 'changed' : one.change
    if (reasons.length > 0)
      return [{ ...one, change: kind, reasons, selection: isDirect ? 'direct' : 'affected' }]
    const reason = whyItMayHaveBroken(one, change, evidence)
    return reason ? [{ ...one, reasons: [reason], selection: 'failing' }] : []
  })
}

/** Changed test code that runs as the suite loads could affect any scenario. */
export function reasonsToSelectAll({ everything, watches }: Change, evidence: Evidence): string[] {
  const trees = { head: ['head'], base: ['base', 'base-own'] } as const
  const atLoad = (['head', 'base'] as const).flatMap((side) =>
    watches[side].filter((_, index) =>
      trees[side].some((tree) => evidence.earlyPoints(tree).has(firstWatchPoint + index)),
    ),
  )
  return [...everything, ...atLoad.map(({ reason }) => reason)]
}

function changedCodeRunBy(one: ScenarioChange, { watches }: Change, evidence: Evidence): string[] {
  return (['head', 'base'] as const).flatMap((side) => {
    if (watches[side].length === 0) return []
    const running = whereItRuns(evidence, one[side])
    if (evidence.isReady(running) && !evidence.reach(running))
      return ['it cannot be traced, and may run test code that changed']
    const runs = unique([one[side], running]).flatMap((scenario) =>
      scenario ? evidence.unmutated(scenario) : [],
    )
    const points = runs.flatMap(
      ({ trace }) => trace?.points.filter((point) => point >= firstWatchPoint) ?? [],
    )
    return points.flatMap((point) => watches[side][point - firstWatchPoint]?.reason ?? [])
  })
}

/** The scenario at base that the head's is set against. */
export function baseOf(one: SelectedChange, evidence: Evidence): Scenario | undefined {
  return one.selection === 'failing' ? beforeChange(one, evidence) : whereItRuns(evidence, one.base)
}

function whyItMayHaveBroken(
  one: ScenarioChange,
  change: Change,
  evidence: Evidence,
): string | undefined {
  const { head } = one
  if (!head || !mayHaveBroken(one, evidence)) return undefined
  if (change.changedSource.size > 0) return 'source changed, and it does not pass'
  // One that hangs or ends its process leaves no trace of the helpers that it ran.
  const isTraced = evidence.unmutated(head).some(({ trace }) => trace)
  if (change.watches.head.length === 0 || isTraced) return undefined
  return 'it does not pass, and may run test code that changed'
}

/**
 * Whether test code changed that no binding ties to a scenario, such as a helper, a hook or a
 * fixture.
 */
export function changesSharedCode({ everything, watches }: Change): boolean {
  return everything.length + watches.base.length + watches.head.length > 0
}
