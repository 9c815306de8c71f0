import { sum } from '../../model/collections.js'
import type { Scenario, Step } from '../../model/scenario.js'
import { pairScenarios } from '../../project/changes/pair.js'
import type { Matrix } from './record.js'
import { isFirmKill, isKill, isMiss, mutantsWhere, type Tested, testedIn } from './verdicts.js'

/** One scenario in two records. Only the mutants that both have are compared. */
export interface Followed {
  before: Tested | undefined
  after: Tested | undefined
  kept: string[]
  lost: string[]
  /** Earlier kills that have no verdict now. */
  unknown: string[]
  /** For an added scenario, the mutants that no scenario killed before. */
  gained: string[]
}

export interface RecordComparison {
  before: Tested[]
  after: Tested[]
  common: ReadonlySet<string>
  scenarios: Followed[]
}

/** A record keeps digests in place of the steps' text, and they serve as well to find a scenario again. */
function scenarioOf({ id, file, line, name, steps }: Tested, order: number): Scenario {
  const stepOf = (digests: string): Step => {
    const [text = '', keyword = ''] = digests.split(':')
    return { keyword, kind: 'given', text, line, argument: '', values: [], definition: null }
  }
  return {
    tree: 'head',
    id,
    file,
    line,
    name,
    order,
    rows: [{ line, tags: [], steps: steps.map(stepOf) }],
  }
}

export function compare(earlier: Matrix, mutants: readonly string[], after: Tested[]): RecordComparison {
  const before = testedIn(earlier)
  const known = new Set(earlier.mutants)
  const common = new Set(mutants.filter((id) => known.has(id)))
  const killedBefore = mutantsWhere(before, isKill)
  const killsOf = (row: Tested | undefined) =>
    [...(row?.letters ?? [])].flatMap(([id, letter]) => (isFirmKill(letter) && common.has(id) ? [id] : []))

  const pairs = pairScenarios(before.map(scenarioOf), after.map(scenarioOf), (_, step) => step.keyword)
  const scenarios = pairs.map((pair): Followed => {
    const old = pair.before && before[pair.before.order]
    const now = pair.after && after[pair.after.order]
    const had = killsOf(old)
    return {
      before: old,
      after: now,
      kept: had.filter((id) => isKill(now?.letters.get(id))),
      lost: had.filter((id) => isMiss(now?.letters.get(id))),
      unknown: had.filter((id) => now?.letters.get(id) === '?'),
      gained: killsOf(now).filter((id) => (old ? isMiss(old.letters.get(id)) : !killedBefore.has(id))),
    }
  })
  return { before, after, common, scenarios }
}

export function scoresOf({ before, after, kept, lost, unknown }: Followed) {
  const known = before && after ? kept.length + lost.length : 0
  return {
    recall: known === 0 ? null : kept.length / known,
    killComplete: known === 0 || (lost.length === 0 && unknown.length > 0) ? null : lost.length === 0,
  }
}

/** Means are over the scenarios that both records have. */
export function totalsOf({ scenarios }: RecordComparison) {
  const scores = scenarios.map(scoresOf)
  const recalls = scores.flatMap(({ recall }) => recall ?? [])
  return {
    recall: recalls.length === 0 ? null : sum(recalls) / recalls.length,
    killComplete: scores.filter(({ killComplete }) => killComplete).length,
    scored: scores.filter(({ killComplete }) => killComplete !== null).length,
    lost: sum(scenarios.map(({ lost }) => lost.length)),
    gained: sum(scenarios.map(({ gained }) => gained.length)),
  }
}
