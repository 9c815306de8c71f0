import { groupBy } from '../../model/collections.js'
import type { Policy } from '../../model/policy.js'
import { obstacles, type Reason, type ReasonName, reasons } from '../obligations/reasons.js'
import type { Statement } from '../obligations/status.js'

const hollowOrLost: ReasonName[] = [
  'kill-lost',
  'gutted',
  'check-removed',
  'hollow',
  'detects-edits',
]

/** For a reason, the others that make it plain when they are given for the same scenario. */
const saidBetterBy: Partial<Record<ReasonName, ReasonName[]>> = {
  'judged-by-others': [
    'unmeasured',
    'fails-on-both-sides',
    'unmeasured-at-base',
    'base-needs-its-dependencies',
  ],
  unmeasured: ['scenario-broken'],
  'too-little-evidence': ['loss-unsettled'],
  'ignores-values': [...hollowOrLost, 'loosened'],
  loose: hollowOrLost,
  loosened: hollowOrLost,
  'may-be-loose': [...hollowOrLost, 'loose', 'loosened'],
  'loose-already': hollowOrLost,
  'may-be-hollow': ['loose'],
}

/**
 * Leaves out what a graver finding says already. Only one that fails the gate can stand for
 * another.
 */
export function withoutRepeats(statements: readonly Statement[], { rules }: Policy): Statement[] {
  const fails = ({ reason }: Statement) => {
    const { level }: Reason = reasons[reason]
    return level !== 'note' && !level.mild && rules[level.rule] === 'fail'
  }
  const failing = groupBy(statements.filter(fails), ({ about }) => about)
  const isLimit = ({ reason, about }: Statement) => reason === 'not-run' && !about
  const firstObstacle =
    statements.find((one) => one.reason in obstacles && !isLimit(one)) ?? statements.find(isLimit)

  return statements.flatMap((statement) => {
    const { reason, about, losses = [] } = statement
    const others = failing.get(about) ?? []
    if (isLimit(statement)) return statement === firstObstacle ? [statement] : []
    if (others.some((other) => saidBetterBy[reason]?.includes(other.reason))) return []
    if (reason !== 'caught-by-others' || fails(statement)) return [statement]
    const shown = others.find((other) => other.reason === 'gutted')?.losses ?? []
    const rest = losses.filter(({ id }) => !shown.some((loss) => loss.id === id))
    return rest.length > 0 ? [{ ...statement, losses: rest }] : []
  })
}
