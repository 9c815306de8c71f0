import type { Policy } from '../../model/policy.js'
import type { Summary } from '../../model/report.js'
import { type Draft, draft } from './draft.js'

type Threshold = 'min-recall' | 'min-patch-score'

export function thresholdFindings(summary: Pick<Summary, 'head' | 'patch'>, policy: Policy): Draft[] {
  const below = (rule: Threshold, what: string, value: number | null): Draft[] => {
    const least = policy[rule]
    // A mean of shares that are each exactly the threshold can come out a hair below it.
    if (least === undefined || value === null || value >= least - 1e-9) return []
    const message = `${what} is ${Math.floor(value * 1000) / 10}%, and must be at least ${Math.round(least * 1000) / 10}%.`
    return [draft(rule, value.toFixed(3), message)]
  }
  return [
    ...below('min-recall', 'Mutant recall', summary.head.recall),
    ...below('min-patch-score', 'The patch score', summary.patch.score),
  ]
}
