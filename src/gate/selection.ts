import type { Change, ScenarioChange } from '../model/change.js'
import { unique } from '../model/collections.js'
import { firstWatchPoint } from '../model/observation.js'
import type { Scenario } from '../model/scenario.js'
import type { Evidence } from './evidence/evidence.js'

export interface Subject extends ScenarioChange {
  direct: boolean
  /** No change is known to touch it: it is here because it does not pass, and may have at base. */
  onlyFails: boolean
}

/** The scenarios to judge: those that changed directly, and those that traces show to run changed test code. */
export function select(change: Change, evidence: Evidence): Subject[] {
  const pointsOf = (scenario: Scenario | undefined) =>
    scenario ? evidence.unmutated(scenario).flatMap(({ trace }) => trace?.points ?? []) : []
  const everything = [...change.everything]
  const watchReasons = (one: ScenarioChange): string[] =>
    (['head', 'base'] as const).flatMap((name) => {
      if (change.watches[name].length === 0) return []
      const scenario = one[name]
      if (evidence.isReady(scenario) && !evidence.reach(scenario))
        return ['it cannot be traced, and may run test code that changed']
      const points = [...pointsOf(scenario), ...pointsOf(scenario?.own)].filter((point) => point >= firstWatchPoint)
      return points.flatMap((point) => change.watches[name][point - firstWatchPoint]?.reason ?? [])
    })

  for (const name of ['head', 'base'] as const) {
    for (const [index, { reason }] of change.watches[name].entries()) {
      const trees = name === 'head' ? (['head'] as const) : (['base', 'base-own'] as const)
      if (trees.some((tree) => evidence.runsEarly(tree, firstWatchPoint + index))) everything.push(reason)
    }
  }

  return change.scenarios.flatMap((one): Subject[] => {
    const direct = one.reasons.length > 0
    const watched = watchReasons(one)
    const reasons = unique(direct ? [...one.reasons, ...watched] : [...watched, ...everything])
    const kind = one.change === 'unchanged' && watched.length > 0 ? 'changed' : one.change
    if (reasons.length > 0) return [{ ...one, change: kind, reasons, direct, onlyFails: false }]
    const reason = whyItMayHaveBroken(one, change, evidence)
    return reason ? [{ ...one, reasons: [reason], direct, onlyFails: true }] : []
  })
}

function whyItMayHaveBroken({ head, base }: ScenarioChange, change: Change, evidence: Evidence): string | undefined {
  const isBroken = (scenario: Scenario | undefined): scenario is Scenario =>
    scenario !== undefined && ['failing', 'harness'].includes(evidence.baseline(scenario).state)
  if (!isBroken(head) || isBroken(whereItRuns(evidence, base))) return undefined
  if (change.changedSource.size > 0) return 'source changed, and it does not pass'
  // One that hangs or ends its process leaves no trace of the helpers that it ran.
  const isTraced = evidence.unmutated(head).some(({ trace }) => trace)
  return change.watches.head.length > 0 && !isTraced
    ? 'it does not pass, and may run test code that changed'
    : undefined
}

/** Whether test code changed that no binding ties to a scenario, such as a helper, a hook or a fixture. */
export function changesSharedCode({ everything, watches }: Change): boolean {
  return everything.length + watches.base.length + watches.head.length > 0
}

/** Where a scenario of the reference runs: on the head's source, or if it fails there on its own. */
export function whereItRuns(evidence: Evidence, scenario: Scenario | undefined): Scenario | undefined {
  return scenario?.own && evidence.failure(scenario) ? scenario.own : scenario
}
