import { groupBy, sortBy, sum, unique } from '../model/collections.js'
import type { Change, Effect, Explanation, Point, Stamp } from '../model/trend.js'
import { shiftsOf } from './causes.js'
import type { Commits } from './commits.js'
import { type Comparison, compare, totalsOf } from './compare.js'
import { debtsOf, type Owed, owedAfter } from './debts.js'
import type { Measurement } from './measurement.js'
import type { HistoryRecord, Matrix } from './record.js'
import { isKill, isMiss, mutantsWhere, scoreOf, strengthOf, type Tested, testedIn } from './verdicts.js'

export interface Past {
  previous: { stamp: Stamp; matrix: Matrix; commits: Commits } | undefined
  /** `accepted` holds the ids of the records up to the pinned one, whose losses no longer count. */
  pinned: { stamp: Stamp; matrix: Matrix; accepted: ReadonlySet<string> } | undefined
}

const mostFaults = 5

/** A measurement's record, and the comparison that its recall comes from. */
export async function recordOf(
  now: Measurement,
  past: Past,
): Promise<{ record: HistoryRecord; against: Comparison | undefined }> {
  const { previous, pinned } = past
  const step = previous && compare(previous.matrix, now)
  const rows = step?.after ?? testedIn(now)
  const shifts =
    previous && step ? await shiftsOf(step.scenarios, previous.matrix, now, previous.commits) : new Map<never, never>()
  const owed = previous && step ? owedAfter(previous.matrix, step, shifts, now) : []
  if (step && now.series.sample === null) markGutted(step)

  const killed = mutantsWhere(rows, isKill)
  // A scenario that has no verdict today may well catch it still.
  const doubtful = new Set(owed.flatMap(({ row, mutants }) => mutants.filter((id) => row?.letters.get(id) === '?')))
  const isUncaught = (id: string) => !killed.has(id) && !doubtful.has(id)
  const faults = (ids: readonly string[]) =>
    sortBy(ids, (id) => !isUncaught(id))
      .slice(0, mostFaults)
      .map((id) => ({ id, name: now.names.get(id) ?? id, uncaught: isUncaught(id) }))
  const effectOf = (
    { id, name }: Pick<Owed, 'id' | 'name'>,
    row: Tested | undefined,
    lost: string[],
    gained: string[],
  ): Effect[] => {
    const state = !row ? 'removed' : row.state === 'unmeasured' ? 'passing' : row.state
    const counts = { lost: lost.length, gained: gained.length, uncaught: lost.filter(isUncaught).length }
    return lost.length + gained.length > 0
      ? [{ id, name, state, ...counts, lostFaults: faults(lost), gainedFaults: faults(gained) }]
      : []
  }

  const explanations = [...shifts].map(([cause, some]) => ({
    cause,
    scenarios: some.flatMap(({ scenario: { before, after }, lost, gained }) =>
      effectOf((after ?? before) as Tested, after, lost, gained),
    ),
  }))
  const counted = owed
    .filter(({ record }) => !pinned?.accepted.has(record.id))
    .map((one) => ({ ...one, mutants: one.mutants.filter((id) => isMiss(one.row?.letters.get(id))) }))
  const unrestored = [...groupBy(counted, ({ cause }) => cause)].map(([cause, some]) => ({
    record: (some[0] as Owed).record,
    cause,
    scenarios: some.flatMap((one) => effectOf(one, one.row, one.mutants, [])),
  }))

  const strength = strengthOf(rows)
  const against = pinned ? compare(pinned.matrix, now) : step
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
function markGutted({ scenarios }: Comparison): void {
  for (const { before, after, lost } of scenarios) {
    if (after?.state !== 'passing' || [...after.letters.values()].includes('a')) continue
    const isSame = before?.state === 'hollow' && before.steps.join() === after.steps.join()
    if (isSame || lost.some((id) => before?.letters.get(id) === 'a')) after.state = 'hollow'
  }
}

function worstFirst<One extends Explanation>(explanations: readonly One[]): One[] {
  const ranks = (['uncaught', 'lost', 'gained'] as const).map(
    (key) => (effects: readonly Effect[]) => -sum(effects.map((one) => one[key])),
  )
  const sorted = explanations
    .filter(({ scenarios }) => scenarios.length > 0)
    .map((one) => ({
      ...one,
      scenarios: sortBy(one.scenarios, ...ranks.map((rank) => (effect: Effect) => rank([effect]))),
    }))
  return sortBy(sorted, ...ranks.map((rank) => (one: One) => rank(one.scenarios)))
}

function sourceIn({ before, after, common }: Comparison): Pick<Change, 'added' | 'deleted'> {
  const onlyIn = (rows: readonly Tested[]) => {
    const { killed, reached } = strengthOf(rows, (id) => !common.has(id))
    return { killed, reached }
  }
  return { added: onlyIn(after), deleted: onlyIn(before) }
}

/** What the score did on the mutants that both records have is the tests' doing. The rest is the source's. */
function movedIn(step: Comparison): Point['moved'] {
  const moveOf = (counts?: (id: string) => boolean) => {
    const [before, after] = [step.before, step.after].map((rows) => scoreOf(strengthOf(rows, counts)))
    return typeof before === 'number' && typeof after === 'number' ? after - before : 0
  }
  const kept = moveOf((id) => step.common.has(id))
  const { lost, gained } = totalsOf(step)
  return { kept, changed: moveOf() - kept, lost, gained }
}
