import { createHash } from 'node:crypto'
import type { Finding } from '../model/report.js'

// A receipt lists the failures that a run reported. It is left as notices in the job's log, which
// GitHub keeps as annotations of the job: writing those takes no token, so a fork's run can, and no
// one can edit them afterwards.

export const receiptTitle = 'Killgate receipt'
const preface = 'What the label killgate:accept would cover:'
// The runner keeps ten notices of a step, and 4,096 characters of each.
const digestsPerNotice = 230
const mostNotices = 10

export type Digests = ReadonlyMap<Finding, readonly string[]>

export function digestOf(...parts: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16)
}

/**
 * What must be on a receipt for each failure to be accepted. Its faults count one by one, so that
 * it cannot take on more. So do failures with one key, as when a second scenario is given the name
 * of the first.
 */
export function digestsOf(
  findings: readonly Finding[],
  suite: string,
  pullRequest: number,
): Digests {
  const counts = new Map<string, number>()
  const digests = new Map<Finding, string[]>()
  for (const finding of findings.filter((one) => one.level === 'fail')) {
    const count = (counts.get(finding.key) ?? 0) + 1
    counts.set(finding.key, count)
    const digest = (part: string | number) => digestOf(suite, pullRequest, finding.key, part)
    digests.set(finding, [count, ...finding.mutants].map(digest))
  }
  return digests
}

export function writeReceipt(digests: readonly string[]): string[] {
  const length = Math.min(mostNotices, Math.ceil(digests.length / digestsPerNotice))
  return Array.from({ length }, (_, index) =>
    [preface, ...digests.slice(index * digestsPerNotice, (index + 1) * digestsPerNotice)].join(' '),
  )
}

export function readReceipt(notices: readonly string[]): Set<string> {
  return new Set(notices.flatMap((notice) => notice.slice(preface.length + 1).split(' ')))
}
