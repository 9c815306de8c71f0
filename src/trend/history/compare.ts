import { sum, unique } from '../../model/collections.js'
import type { Scenario, Step } from '../../model/scenario.js'
import { pairScenarios } from '../../project/changes/pair.js'
import type { Failure, Judged } from './outline.js'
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
  /** What `check` fails it for. */
  failures: Failure[]
}

export interface RecordComparison {
  before: Tested[]
  after: Tested[]
  /** The mutants that both have, and those of them whose function has not changed. */
  known: ReadonlySet<string>
  common: ReadonlySet<string>
  scenarios: Followed[]
}

/** An earlier record, in which each mutant has the id that it has now. */
export interface Translated extends Matrix {
  /** The mutants that have a new id. */
  edited?: ReadonlySet<string>
}

/**
 * A record keeps digests in place of the steps' text, and they serve as well to find a scenario
 * again.
 */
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

/** `judged` is what `check` says of the commits in between. */
export function compare(
  earlier: Translated,
  mutants: readonly string[],
  after: Tested[],
  judged?: Judged,
): RecordComparison {
  const before = testedIn(earlier)
  const [then, present] = [new Set(earlier.mutants), new Set(mutants)]
  const known = new Set(mutants.filter((id) => then.has(id)))
  const common = new Set([...known].filter((id) => !earlier.edited?.has(id)))
  const killedBefore = mutantsWhere(before, isKill)
  const killsOf = (row: Tested | undefined, among: ReadonlySet<string>) =>
    [...(row?.letters ?? [])].flatMap(([id, letter]) =>
      isFirmKill(letter) && among.has(id) ? [id] : [],
    )

  const pairs = pairScenarios(
    before.map(scenarioOf),
    after.map(scenarioOf),
    (_, step) => step.keyword,
  )
  const scenarios = pairs.map((pair): Followed => {
    const old = pair.before && before[pair.before.order]
    const now = pair.after && after[pair.after.order]
    const failures = (judged?.failures ?? []).filter(({ scenario }) =>
      scenario?.isRemoved ? !now && scenario.name === old?.name : now && scenario?.id === now.id,
    )
    // In a changed function the source may be what hides a fault. Only `check` runs the old tests
    // on it.
    const isFullyChecked = judged !== undefined && judged.gap === undefined
    const stepsChanged = old?.steps.join() !== now?.steps.join()
    const isUnjudged = !isFullyChecked && stepsChanged
    const had = killsOf(old, isUnjudged || failures.length > 0 ? known : common)
    const found = failures.flatMap(({ rule, mutants }) => (rule === 'lost-kill' ? mutants : []))
    return {
      before: old,
      after: now,
      kept: had.filter((id) => isKill(now?.letters.get(id))),
      lost: unique([...had, ...found]).filter(
        (id) => present.has(id) && isMiss(now?.letters.get(id)),
      ),
      unknown: had.filter((id) => now?.letters.get(id) === '?'),
      gained: killsOf(now, common).filter((id) =>
        old ? isMiss(old.letters.get(id)) : !killedBefore.has(id),
      ),
      failures,
    }
  })
  return { before, after, known, common, scenarios }
}

export function scoresOf({ before, after, kept, lost, unknown }: Followed) {
  const known = before && after ? kept.length + lost.length : 0
  if (known === 0) return { recall: null, killComplete: null }
  const isUndecided = lost.length === 0 && unknown.length > 0
  return { recall: kept.length / known, killComplete: isUndecided ? null : lost.length === 0 }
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
