import { unique } from '../model/collections.js'
import { firstWatchPoint } from '../model/observation.js'
import type { Side } from '../model/scenario.js'
import type { Candidate, Study } from '../model/study.js'
import type { Evidence } from './evidence.js'

export interface Subject extends Candidate {
  direct: boolean
  /** Its test code did not change: it is here because it fails where source did. */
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

  const failsInChangedSource = ({ head }: Candidate): boolean =>
    study.changedSource.size > 0 && head !== undefined && evidence.standing(head).state === 'failing'

  return study.candidates.flatMap((candidate): Subject[] => {
    const direct = candidate.reasons.length > 0
    const watched = watchReasons(candidate)
    const reasons = unique(direct ? [...candidate.reasons, ...watched] : [...watched, ...everything])
    const change = candidate.change === 'unchanged' && watched.length > 0 ? 'changed' : candidate.change
    if (reasons.length > 0) return [{ ...candidate, change, reasons, direct, onlyFails: false }]
    if (!failsInChangedSource(candidate)) return []
    return [{ ...candidate, reasons: ['source changed, and it does not pass'], direct, onlyFails: true }]
  })
}

/** Where a scenario of the reference runs: on the head's source, or if it fails there on its own. */
export function whereItRuns(evidence: Evidence, side: Side | undefined): Side | undefined {
  return side?.own && evidence.standing(side).state === 'failing' ? side.own : side
}
