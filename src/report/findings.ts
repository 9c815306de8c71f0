import type { Finding, Place, Rule } from '../model/report.js'

const levels = ['fail', 'warn', 'accepted'] as const

export function levelOf(finding: Finding): (typeof levels)[number] {
  return finding.accepted ? 'accepted' : finding.level
}

export function byUrgency(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => levels.indexOf(levelOf(a)) - levels.indexOf(levelOf(b)))
}

export function placeText({ file, line }: Place): string {
  return `${file}:${line}`
}

/**
 * How the reference caught a mutant, if it did. An id from a saved report can be any text, such as
 * `constructor`.
 */
export function caughtPhrase({ caughtBy }: Finding, id: string): string | undefined {
  const kill = Object.hasOwn(caughtBy, id) ? caughtBy[id] : undefined
  if (!kill) return undefined
  const { cause, step } = kill
  const how = { assertion: 'an assertion', error: 'an error', timeout: 'a time-out' }[cause]
  return `caught before by ${how}${step === null ? '' : ` in "${step}"`}`
}

export const ruleMeanings: Record<Rule, string> = {
  'lost-kill': 'A fault that was caught before is now caught by no scenario',
  'hollow-scenario': 'A scenario passes but checks nothing',
  'loose-check': 'A Then step also passes on a wrong value',
  'failing-scenario': 'A scenario does not pass',
  inconclusive: 'There is no evidence either way',
  'kill-incomplete': 'A scenario lost a kill that another still has',
  'behaviour-changed': 'Behaviour changed, and the test was edited to match',
  survivor: 'No scenario catches a fault in new or changed code',
  'min-recall': 'Recall is below its threshold',
  'min-patch-score': 'The patch score is below its threshold',
}
