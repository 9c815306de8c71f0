import type { UnparsedSource } from '../model/change.js'
import { type Side, stepsOf } from '../model/scenario.js'
import type { Situation } from './comparison.js'
import { checkingKills, tally } from './evidence/kills.js'

/** The source with no mutants that a scenario may be testing. */
export interface BlindSpot {
  files: readonly UnparsedSource[]
  /** Nothing shows that the scenario checks anything else. */
  total: boolean
}

export function blindSpotOf(side: Side, { study, evidence }: Situation): BlindSpot | undefined {
  if (study.unparsed.length === 0) return undefined
  const { points } = evidence.catalogueOf(side.tree)
  const reach = evidence.reach(side)
  const used = new Set([
    ...stepsOf(side.scenario).map(({ definition }) => definition?.file),
    ...[...(reach?.points ?? [])].map((point) => points.get(point)?.file),
  ])
  const named = study.unparsed.filter(({ namedBy }) => namedBy.some((file) => used.has(file)))
  const kills = tally(evidence, side)
  const checksNothing = kills.untried.length === 0 && checkingKills(evidence, side, kills).length === 0
  if (named.length > 0) return { files: named, total: checksNothing }
  // Code can run with no mention of its name, as a command or a neighbour in its package does.
  return checksNothing ? { files: study.unparsed, total: reach?.pool.size === 0 } : undefined
}
