import type { Comparison } from '../comparison/comparison.js'
import type { Examined } from './checks-what-it-states.js'
import { changesOnlyThenSteps } from './same-checks.js'
import { type Assessed, met } from './status.js'

/** It is the same code but for its variables, and wrong values have shown no difference. */
function keepsItsCode({ head, base, verdict, jobs }: Examined): boolean {
  const isTried = jobs.length === 0 && verdict.kind !== 'loosened'
  return isTried && head?.step.code !== undefined && head.step.code === base?.step.code
}

/** The same code catches the same faults, so the verdict does not wait for more of them. */
export function whereCodeIsSame(assessed: Assessed[], comparison: Comparison): Assessed[] {
  if (!changesOnlyThenSteps(comparison, keepsItsCode)) return assessed
  return assessed.map((one) => {
    const { obligation, status } = one
    const reason = status.state === 'met' ? undefined : status.reason
    switch (obligation.kind) {
      case 'compared': {
        if (reason !== 'too-little-evidence') return one
        const same = met(
          'it is the same code but for its variables, and no wrong value shows a difference',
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
