import type { Rule } from './report.js'

/** The settings that decide how strictly findings are taken. */
export interface Policy {
  rules: Record<Rule, 'fail' | 'warn' | 'off'>
  'min-recall'?: number | undefined
  'min-patch-score'?: number | undefined
}
