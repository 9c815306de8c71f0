import type { Comparison } from '../comparison/comparison.js'
import { examinedSteps } from './checks-what-it-states.js'
import { onlyRewritesChecks } from './same-checks.js'
import { type Assessed, met } from './status.js'

/**
 * Whether the changed steps are the same code but for their variables, and wrong values have shown
 * that they act the same.
 */
function keepsItsCode(comparison: Comparison): boolean {
  const examined = [...comparison.once(examinedSteps).values()]
  return (
    examined.every(({ head, base }) => head?.step.code && head.step.code === base?.step.code) &&
    comparison.once(onlyRewritesChecks)
  )
}

/** The same code catches the same faults, so the verdict does not wait for more of them. */
export function whereCodeIsSame(assessed: Assessed[], comparison: Comparison): Assessed[] {
  if (!keepsItsCode(comparison)) return assessed
  return assessed.map((one) => {
    const { obligation, status } = one
    const reason = status.state === 'met' ? undefined : status.reason
    switch (obligation.kind) {
      case 'compared': {
        if (reason !== 'too-little-evidence') return one
        const same = met(
          'it is the same code but for its variables, and notices the same wrong values',
        )
        return { obligation, status: { ...same, jobs: status.jobs }, isExtra: true }
      }
      case 'passes':
      case 'keeps its kills':
      case 'checks something':
      case 'leaves nothing behind':
        return reason === 'sample' ? { ...one, isExtra: true } : one
      default:
        return one
    }
  })
}
