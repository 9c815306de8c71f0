import { groupBy, unique } from '../../model/collections.js'
import type { Change, Point, Stamp } from '../../model/trend.js'
import { type Shifts, shiftsOf } from './causes.js'
import type { Commits } from './commits.js'
import { compare, type RecordComparison, totalsOf } from './compare.js'
import { effectsIn, worstFirst } from './effects.js'
import type { Measurement } from './measurement.js'
import type { HistoryRecord, Matrix } from './record.js'
import { debtsOf, notOwed, type Owed, owedAfter, sincePin } from './unrestored.js'
import { isMiss, scoreOf, strengthOf, type Tested, testedIn } from './verdicts.js'

/** A record to compare with, and the commits since. */
export interface Earlier {
  stamp: Stamp
  matrix: Matrix
  commits: Commits
}

export type Past = Record<'previous' | 'pinned', Earlier | undefined>

/** A measurement's record, and the comparison that its recall comes from. */
export async function recordOf(
  now: Measurement,
  past: Past,
): Promise<{ record: HistoryRecord; against: RecordComparison | undefined }> {
  const { previous, pinned } = past
  const rows = testedIn(now)
  const step = previous && compare(previous.matrix, now.mutants, rows)
  const against = pinned ? compare(pinned.matrix, now.mutants, rows) : step
  const shifts: Shifts =
    previous && step ? await shiftsOf(step.scenarios, previous.matrix, now, previous.commits) : new Map()
  const owed = previous && step ? owedAfter(previous.matrix, step, shifts, now) : []
  if (pinned && against) {
    const missed = await shiftsOf(notOwed(against.scenarios, owed), pinned.matrix, now, pinned.commits)
    owed.push(...owedAfter({ ...pinned.matrix, debts: [] }, against, missed, now))
  }
  if (step && now.series.sample === null) markGutted(step)
  const { isUncaught, effectOf } = effectsIn(rows, owed, now.names)

  const explanations = [...shifts].map(([cause, some]) => ({
    cause,
    scenarios: some.flatMap(({ scenario: { before, after }, lost, gained }) =>
      effectOf((after ?? before) as Tested, after, lost, gained),
    ),
  }))
  const counted = (pinned && against ? sincePin(owed, against) : owed).map((one) => ({
    ...one,
    mutants: one.mutants.filter((id) => isMiss(one.row?.letters.get(id))),
  }))
  const unrestored = [...groupBy(counted, ({ cause }) => cause)].map(([cause, some]) => ({
    record: (some[0] as Owed).record,
    cause,
    scenarios: some.flatMap((one) => effectOf(one, one.row, one.mutants, [])),
  }))

  const strength = strengthOf(rows)
  const reference = (pinned ?? previous)?.stamp
  const lost = counted.flatMap(({ mutants }) => mutants)
  const point: Point = {
    ...now.stamp,
    measuredAt: new Date().toISOString(),
    series: now.series,
    scenarios: rows.length,
    passing: rows.filter(({ state }) => state === 'passing' || state === 'hollow').length,
    ...strength,
    score: scoreOf(strength),
    hollow: rows.filter(({ state }) => state === 'hollow').length,
    against:
      against && reference ? { commit: reference.commit, pinned: pinned !== undefined, ...totalsOf(against) } : null,
    moved: step ? movedIn(step) : null,
    unrestored: lost.length,
    uncaught: unique(lost).filter(isUncaught).length,
  }
  const change =
    previous && step
      ? { from: previous.stamp, to: now.stamp, ...sourceIn(step), explanations: worstFirst(explanations) }
      : null
  const matrix = {
    digests: now.digests,
    mutants: now.mutants,
    rows: rows.map(({ id: _, letters: __, ...row }) => row),
    debts: debtsOf(owed, rows, now.mutants),
  }
  return { record: { point, story: { change, unrestored: worstFirst(unrestored) }, matrix }, against }
}

/** A scenario that has lost its last assertion kill is hollow, and stays so until it has one again. */
function markGutted({ scenarios }: RecordComparison): void {
  for (const { before, after, lost } of scenarios) {
    if (after?.state !== 'passing' || [...after.letters.values()].includes('a')) continue
    const isSame = before?.state === 'hollow' && before.steps.join() === after.steps.join()
    if (isSame || lost.some((id) => before?.letters.get(id) === 'a')) after.state = 'hollow'
  }
}

function sourceIn({ before, after, common }: RecordComparison): Pick<Change, 'added' | 'deleted'> {
  const onlyIn = (rows: readonly Tested[]) => {
    const { killed, reached } = strengthOf(rows, (id) => !common.has(id))
    return { killed, reached }
  }
  return { added: onlyIn(after), deleted: onlyIn(before) }
}

/** What the score did on the mutants that both records have is the tests' doing. The rest is the source's. */
function movedIn(step: RecordComparison): Point['moved'] {
  const moveOf = (counts?: (id: string) => boolean) => {
    const [before, after] = [step.before, step.after].map((rows) => scoreOf(strengthOf(rows, counts)))
    return typeof before === 'number' && typeof after === 'number' ? after - before : 0
  }
  const kept = moveOf((id) => step.common.has(id))
  const { lost, gained } = totalsOf(step)
  return { kept, changed: moveOf() - kept, lost, gained }
}
