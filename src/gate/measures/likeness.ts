import { groupBy, jaccard, sharedCount, sortBy } from '../../model/collections.js'
import type { ScenarioReport } from '../../model/report.js'
import type { Scenario } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import type { Evidence } from '../evidence/evidence.js'

type Likeness = Pick<ScenarioReport, 'apiF1' | 'coverageJaccard' | 'moved'>

function footprint(evidence: Evidence, scenario: Scenario | undefined) {
  const reach = scenario && evidence.reach(scenario)
  if (!reach) return undefined
  const { points } = evidence.catalogueOf(scenario.tree)
  const placed = (numbers: Iterable<number>) =>
    [...numbers].flatMap((number) => points.get(number) ?? [])
  return {
    calls: new Map(
      placed(reach.calls).map(({ routine }) => [`${routine.file} ${routine.name}`, routine.name]),
    ),
    lines: new Map(placed(reach.points).map(({ file, line }) => [`${file}:${line}`, file])),
  }
}

/**
 * How alike two scenarios are in the public functions that they call and the source lines that they
 * run.
 */
export function likeness(
  evidence: Evidence,
  reference: Scenario | undefined,
  head: Scenario | undefined,
): Likeness {
  const [before, after] = [footprint(evidence, reference), footprint(evidence, head)]
  if (!reference || !before || !after) return { apiF1: null, coverageJaccard: null, moved: [] }
  const keys = (map: Map<string, string>) => new Set(map.keys())
  const only = (one: Map<string, string>, other: Map<string, string>) =>
    [...one].flatMap(([key, value]) => (other.has(key) ? [] : [value]))
  const calls = before.calls.size + after.calls.size
  // Lines of different sources cannot be compared.
  const sameSource = evidence.catalogueOf(reference.tree) === evidence.catalogueOf('head')
  const unreached = sortBy(
    groupBy(sameSource ? only(before.lines, after.lines) : [], (file) => file),
    ([, lines]) => -lines.length,
  )
  return {
    apiF1: calls === 0 ? null : (2 * sharedCount(keys(before.calls), keys(after.calls))) / calls,
    coverageJaccard: sameSource ? jaccard(keys(before.lines), keys(after.lines)) : null,
    moved: [
      ...only(before.calls, after.calls)
        .sort()
        .map((name) => `no longer calls ${name}`),
      ...unreached.map(
        ([file, lines]) => `no longer reaches ${counted(lines.length, 'line')} of ${file}`,
      ),
      ...only(after.calls, before.calls)
        .sort()
        .map((name) => `now calls ${name}`),
    ],
  }
}
