import { createHash } from 'node:crypto'
import type { Finding } from '../model/report.js'

// A receipt lists the failures that a run reported. It is left as notices in the job's log, which GitHub keeps as
// annotations of the job: writing those takes no token, so a fork's run can, and no one can edit them afterwards.

export const receiptTitle = 'Killgate receipt'
const preface = 'What the label killgate:accept would cover:'
// The runner keeps ten notices of a step, and 4,096 characters of each.
const digestsPerNotice = 230
const mostNotices = 10

/** A finding's faults count one by one, so it cannot take on more of them and stay accepted. */
export function digestsOf(finding: Finding, suite: string, pullRequest: number): string[] {
  return ['', ...finding.mutants].map((mutant) =>
    createHash('sha256')
      .update(JSON.stringify([suite, pullRequest, finding.key, mutant]))
      .digest('base64url')
      .slice(0, 16),
  )
}

export function writeReceipt(findings: readonly Finding[], suite: string, pullRequest: number): string[] {
  const digests = findings
    .filter((finding) => finding.level === 'fail')
    .flatMap((finding) => digestsOf(finding, suite, pullRequest))
  const length = Math.min(mostNotices, Math.ceil(digests.length / digestsPerNotice))
  return Array.from({ length }, (_, index) =>
    [preface, ...digests.slice(index * digestsPerNotice, (index + 1) * digestsPerNotice)].join(' '),
  )
}

export function readReceipt(notices: readonly string[]): Set<string> {
  return new Set(notices.flatMap((notice) => notice.slice(preface.length + 1).split(' ')))
}
