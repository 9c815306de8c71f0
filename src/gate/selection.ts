import type { Candidate, Study } from '../model/change.js'
import { unique } from '../model/collections.js'
import { firstWatchPoint } from '../model/observation.js'
import type { Side } from '../model/scenario.js'
import type { Evidence } from './evidence/evidence.js'

export interface Subject extends Candidate {
  direct: boolean
  /** No change is known to touch it: it is here because it does not pass, and may have at base. */
  onlyFails: boolean
}

/** The scenarios to judge: those that changed directly, and those that traces show to run changed test code. */
export function select(study: Study, evidence: Evidence): Subject[] {
  const pointsOf = (side: Side | undefined) =>
    side ? evidence.unmutated(side).flatMap(({ trace }) => trace?.points ?? []) : []
  const everything = [...study.everything]
  const watchReasons = (candidate: Candidate): string[] =>
    (['head', 'base'] as const).flatMap((name) => {
      if (study.watches[name].length === 0) return []
      const side = candidate[name]
      if (evidence.isReady(side) && !evidence.reach(side))
        return ['it cannot be traced, and may run test code that changed']
      const points = [...pointsOf(side), ...pointsOf(side?.own)].filter((point) => point >= firstWatchPoint)
      return points.flatMap((point) => study.watches[name][point - firstWatchPoint]?.reason ?? [])
    })

  for (const name of ['head', 'base'] as const) {
    for (const [index, { reason }] of study.watches[name].entries()) {
      const trees = name === 'head' ? (['head'] as const) : (['base', 'base-own'] as const)
      if (trees.some((tree) => evidence.runsEarly(tree, firstWatchPoint + index))) everything.push(reason)
    }
  }

  return study.candidates.flatMap((candidate): Subject[] => {
    const direct = candidate.reasons.length > 0
    const watched = watchReasons(candidate)
    const reasons = unique(direct ? [...candidate.reasons, ...watched] : [...watched, ...everything])
    const change = candidate.change === 'unchanged' && watched.length > 0 ? 'changed' : candidate.change
    if (reasons.length > 0) return [{ ...candidate, change, reasons, direct, onlyFails: false }]
    const reason = whyItMayHaveBroken(candidate, study, evidence)
    return reason ? [{ ...candidate, reasons: [reason], direct, onlyFails: true }] : []
  })
}

function whyItMayHaveBroken({ head, base }: Candidate, study: Study, evidence: Evidence): string | undefined {
  const isBroken = (side: Side | undefined): side is Side =>
    side !== undefined && ['failing', 'harness'].includes(evidence.standing(side).state)
  if (!isBroken(head) || isBroken(whereItRuns(evidence, base))) return undefined
  if (study.changedSource.size > 0) return 'source changed, and it does not pass'
  // One that hangs or ends its process leaves no trace of the helpers that it ran.
  const isTraced = evidence.unmutated(head).some(({ trace }) => trace)
  return study.watches.head.length > 0 && !isTraced ? 'it does not pass, and may run test code that changed' : undefined
}

/** Whether test code changed that no binding ties to a scenario, such as a helper, a hook or a fixture. */
export function changesSharedCode({ everything, watches }: Study): boolean {
  return everything.length + watches.base.length + watches.head.length > 0
}

/** Where a scenario of the reference runs: on the head's source, or if it fails there on its own. */
export function whereItRuns(evidence: Evidence, side: Side | undefined): Side | undefined {
  return side?.own && evidence.failure(side) ? side.own : side
}
