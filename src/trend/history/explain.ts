import { groupBy, unique } from '../../model/collections.js'
import type { Change, Point, Stamp } from '../../model/trend.js'
import { type Shifts, shiftsOf } from './causes.js'
import type { Commits } from './commits.js'
import {
  compare,
  type Followed,
  type RecordComparison,
  type Translated,
  totalsOf,
} from './compare.js'
import { effectsIn, worstFirst } from './effects.js'
import { heldAfter, heldSincePin, newlyUnreached } from './held.js'
import { type Measurement, packFacts } from './measurement.js'
import type { Judged } from './outline.js'
import type { HistoryRecord } from './record.js'
import {
  carriedLossesOf,
  notOwed,
  type Owed,
  owedAfter,
  sincePin,
  wholeSuite,
} from './unrestored.js'
import { isMiss, scoreOf, strengthOf, type Tested, testedIn } from './verdicts.js'

/** A record to compare with, and the commits since. */
export interface Earlier {
  stamp: Stamp
  matrix: Translated
  commits: Commits
}

export type Past = Record<'previous' | 'pinned', Earlier | undefined>

/** What `check` said of the commits from the previous record to this one. */
export function judgedSince(previous: Stamp, { judged, stamp }: Measurement): Judged | undefined {
  return judged.find(({ base, head }) => base === previous.commit && head === stamp.commit)
}

/** A measurement's record, and the comparison that its recall comes from. */
export async function recordOf(
  now: Measurement,
  { previous, pinned }: Past,
): Promise<{ record: HistoryRecord; against: RecordComparison | undefined }> {
  const rows = testedIn(now)
  const judged = previous && judgedSince(previous.stamp, now)
  const step = previous && compare(previous.matrix, now.mutants, rows, judged)
  const against = pinned ? compare(pinned.matrix, now.mutants, rows) : step
  if (step && now.series.sample === null) markGutted(step)
  const shifts: Shifts =
    previous && step
      ? await shiftsOf(withSuite(step, judged), previous.matrix, now, previous.commits)
      : new Map()
  const owed = previous && step ? owedAfter(previous.matrix, step, shifts, now) : []
  if (pinned && against) {
    const missed = await shiftsOf(
      notOwed(against.scenarios, owed),
      pinned.matrix,
      now,
      pinned.commits,
    )
    owed.push(
      ...owedAfter({ ...pinned.matrix, debts: [] }, against, missed, now).filter(
        ({ flaw }) => !flaw,
      ),
    )
  }
  const { isUncaught, effectOf } = effectsIn(rows, owed, now)

  const explanations = [...shifts].map(([cause, some]) => ({
    cause,
    scenarios: some.flatMap(({ scenario: { before, after }, lost, gained, flaws }) =>
      effectOf(after ?? before ?? wholeSuite, after, lost, gained, flaws),
    ),
  }))
  const counted = (pinned && against ? sincePin(owed, against) : owed).map((one) => ({
    ...one,
    mutants: one.mutants.filter((id) => isMiss(one.row?.letters.get(id))),
  }))
  const unrestored = [...groupBy(counted, ({ cause }) => cause)].map(([cause, some]) => ({
    record: (some[0] as Owed).record,
    cause,
    scenarios: [...groupBy(some, ({ id, name }) => `${id} ${name}`).values()].flatMap((all) => {
      const one = all[0] as Owed
      return effectOf(
        one,
        one.row,
        all.flatMap(({ mutants }) => mutants),
        [],
        all.flatMap(({ flaw }) => flaw ?? []),
      )
    }),
  }))

  const held = previous && step ? heldAfter(previous.matrix, step, now) : []
  const heldNow = pinned && against ? heldSincePin(held, against) : held
  const strength = strengthOf(rows, { held: heldNow })
  const reference = (pinned ?? previous)?.stamp
  const lost = counted.flatMap(({ mutants }) => mutants)
  const countOf = (...states: Tested['state'][]) =>
    rows.filter(({ state }) => states.includes(state)).length
  const point: Point = {
    ...now.stamp,
    measuredAt: now.measuredAt,
    series: now.series,
    scenarios: rows.length,
    passing: countOf('passing', 'hollow'),
    ...strength,
    score: scoreOf(strength),
    hollow: countOf('hollow'),
    mutants: now.mutants.length,
    failing: countOf('failing'),
    loose: now.looseChecks.length,
    visible: now.visible.length,
    against:
      against && reference
        ? { commit: reference.commit, pinned: pinned !== undefined, ...totalsOf(against) }
        : null,
    moved: previous && step ? movedIn(step, previous.matrix, held) : null,
    unrestored: lost.length,
    uncaught: unique(lost).filter(isUncaught).length,
  }
  const change =
    previous && step
      ? {
          from: previous.stamp,
          to: now.stamp,
          ...sourceIn(step),
          unreached: newlyUnreached(step, now),
          explanations: worstFirst(explanations),
        }
      : null
  const isHeld = new Set(held)
  const matrix = {
    digests: now.digests,
    mutants: now.mutants,
    rows: rows.map(({ id: _, letters: __, ...row }) => row),
    debts: carriedLossesOf(owed, rows, now.mutants),
    held: now.mutants.flatMap((id, place) => (isHeld.has(id) ? [place] : [])),
    looseChecks: now.looseChecks,
    visible: now.visible.map((id) => ({ id, name: now.faults[id]?.name ?? id })),
    facts: packFacts({ ...now, judged: judged ? [judged] : [] }),
  }
  return {
    record: { point, story: { change, unrestored: worstFirst(unrestored) }, matrix },
    against,
  }
}

/** The scenarios, and one more for the failures of `check` that are about none of them. */
function withSuite({ scenarios }: RecordComparison, judged: Judged | undefined): Followed[] {
  const placed = new Set(scenarios.flatMap(({ failures }) => failures))
  const failures = judged?.failures.filter((failure) => !placed.has(failure)) ?? []
  return [
    ...scenarios,
    { before: undefined, after: undefined, kept: [], lost: [], unknown: [], gained: [], failures },
  ]
}

/**
 * A scenario that has lost its last assertion kill is hollow, and stays so until it has one again.
 */
function markGutted({ scenarios }: RecordComparison): void {
  for (const { before, after, lost } of scenarios) {
    if (after?.state !== 'passing' || [...after.letters.values()].includes('a')) continue
    const isSame = before?.state === 'hollow' && before.steps.join() === after.steps.join()
    if (isSame || lost.some((id) => before?.letters.get(id) === 'a'))
      Object.assign(after, { state: 'hollow', gutted: true })
  }
}

function sourceIn({ before, after, common }: RecordComparison): Pick<Change, 'added' | 'deleted'> {
  const onlyIn = (rows: readonly Tested[]) => {
    const { killed, reached } = strengthOf(rows, { counts: (id) => !common.has(id) })
    return { killed, reached }
  }
  return { added: onlyIn(after), deleted: onlyIn(before) }
}

/**
 * What the score did on the mutants that both records have is the tests' doing. The rest is the
 * source's.
 */
function movedIn(
  step: RecordComparison,
  previous: Translated,
  held: readonly string[],
): Point['moved'] {
  const heldBefore = previous.held?.flatMap((place) => previous.mutants[place] ?? [])
  const moveOf = (counts?: (id: string) => boolean) => {
    const before = scoreOf(strengthOf(step.before, { counts, held: heldBefore }))
    const after = scoreOf(strengthOf(step.after, { counts, held }))
    return typeof before === 'number' && typeof after === 'number' ? after - before : 0
  }
  const kept = moveOf((id) => step.common.has(id))
  const { lost, gained } = totalsOf(step)
  return { kept, changed: moveOf() - kept, lost, gained }
}
