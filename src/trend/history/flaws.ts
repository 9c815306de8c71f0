import type { Rule } from '../../model/report.js'
import type { Followed } from './compare.js'
import type { Flaw } from './record.js'
import type { Tested } from './verdicts.js'

const kinds: Partial<Record<Rule, Flaw['kind']>> = {
  'failing-scenario': 'failing',
  'hollow-scenario': 'hollow',
  'loose-check': 'loose',
}

function has(row: Tested | undefined, kind: Flaw['kind']): boolean {
  return kind === 'loose' ? row?.loose === true : row?.state === kind
}

const isMeasured = (row: Tested | undefined) => row?.state === 'passing' || row?.state === 'hollow'
const isSame = (one: Tested | undefined, other: Tested | undefined) =>
  one?.steps.join() === other?.steps.join()

/**
 * What has gone wrong with a scenario since the earlier record. One of version 1 does not tell what
 * was loose.
 */
export function newFlaws({ before, after, lost, failures }: Followed, tellsLoose: boolean): Flaw[] {
  const found = failures
    // Lost kills are carried one by one, unless they lie outside the sample.
    .filter(({ rule, mutants }) => rule !== 'lost-kill' || !mutants.some((id) => lost.includes(id)))
    .map(({ rule, message, mutants }): Flaw => {
      const kind = kinds[rule] ?? 'other'
      return { kind, finding: message, shows: has(after, kind), faults: mutants }
    })
  const begun = (['failing', 'hollow', ...(tellsLoose ? (['loose'] as const) : [])] as const)
    .filter((kind) => isMeasured(before) && !has(before, kind) && has(after, kind))
    .map((kind): Flaw => ({ kind, shows: true, faults: [] }))
  return [...found, ...begun].filter(
    ({ kind }, at, all) => all.findIndex((one) => one.kind === kind) === at,
  )
}

/**
 * One that only `check` could see lasts until the scenario changes or gains a kill, or one of its
 * faults is caught.
 */
export function stands(
  { kind, shows, faults }: Flaw,
  scenario: Followed | undefined,
  killed: ReadonlySet<string>,
): boolean {
  if (!scenario?.after || scenario.after.state === 'skipped') return false
  const { before, after, gained } = scenario
  if (!isMeasured(after)) return true
  if (shows || kind === 'failing') return has(after, kind)
  return isSame(before, after) && gained.length === 0 && !faults.some((id) => killed.has(id))
}

/** Whether the scenario was no better in the pinned record. */
export function isAccepted(
  { kind, shows }: Flaw,
  row: Tested | undefined,
  pinned: Tested | undefined,
): boolean {
  return has(pinned, kind) || (!shows && pinned !== undefined && isSame(row, pinned))
}
