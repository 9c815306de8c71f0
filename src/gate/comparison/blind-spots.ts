import type { UnparsedSource } from '../../model/change.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { killsByCheck, tally } from '../evidence/kills.js'
import type { Comparison } from './comparison.js'

/** The source with no mutants that a scenario may be testing. */
export interface BlindSpot {
  files: readonly UnparsedSource[]
  /** Nothing shows that the scenario checks anything else. */
  total: boolean
}

export function blindSpotOf(
  scenario: Scenario,
  { change, evidence }: Comparison,
): BlindSpot | undefined {
  if (change.unparsed.length === 0) return undefined
  const { points } = evidence.catalogueOf(scenario.tree)
  const reach = evidence.reach(scenario)
  const used = new Set([
    ...stepsOf(scenario).map(({ definition }) => definition?.file),
    ...[...(reach?.points ?? [])].map((point) => points.get(point)?.file),
  ])
  const named = change.unparsed.filter(({ namedBy }) => namedBy.some((file) => used.has(file)))
  const kills = tally(evidence, scenario)
  const checksNothing =
    kills.untried.length === 0 && killsByCheck(evidence, scenario, kills).length === 0
  if (named.length > 0) return { files: named, total: checksNothing }
  // Code can run with no mention of its name, as a command or a neighbour in its package does.
  return checksNothing ? { files: change.unparsed, total: reach?.pool.size === 0 } : undefined
}
