import { notice } from '@actions/core'
import { conclude } from '../gate/judge/conclusion.js'
import { type Client, isForbidden } from '../github/client.js'
import { acceptLabel, type Label, readLabel } from '../github/label.js'
import { type Digests, digestsOf, receiptTitle, writeReceipt } from '../github/receipt.js'
import { messageOf } from '../model/problem.js'
import type { Report } from '../model/report.js'
import { counted } from '../model/wording.js'
import { headline } from '../report/headline.js'

export const labelHint = `If this is intended, a maintainer can apply the label \`${acceptLabel}\`.`
const permissions = 'The job needs read access to `actions`, `checks` and `pull-requests`.'

function noted(report: Report, note: string): Report {
  return { ...report, notes: [note, ...report.notes] }
}

function apply(report: Report, label: Label, digests: Digests): Report {
  if (label.state === 'absent') return report
  if (label.state === 'refused') {
    return noted(report, `The label ${acceptLabel} covers nothing: ${label.reason}. A maintainer can apply it again.`)
  }
  const findings = report.findings.map((finding) => ({
    ...finding,
    accepted: digests.get(finding)?.every((digest) => label.digests.has(digest)) ?? false,
  }))
  const accepted = findings.filter((finding) => finding.accepted).length
  const left = digests.size - accepted
  const rest = left > 0 ? ` It does not cover ${counted(left, 'finding')} that came or grew after it was applied.` : ''
  const note = `${label.by} accepted ${counted(accepted, 'finding')} with the label ${acceptLabel}.${rest}`
  const judged = { ...noted(report, note), findings, conclusion: conclude(findings) }
  return { ...judged, headline: headline(judged) }
}

/** Leaves this run's receipt, and marks the findings on the receipt that a maintainer has accepted. */
export async function honourLabel(report: Report, suite: string, pullRequest: number, client?: Client) {
  if (report.conclusion === 'pass') return report
  const digests = digestsOf(report.findings, suite, pullRequest)
  for (const text of writeReceipt(digests)) notice(text, { title: receiptTitle })
  if (!client) return report

  const job = { runId: Number(process.env.GITHUB_RUN_ID), runner: process.env.RUNNER_NAME ?? '' }
  try {
    const label = await readLabel(client, pullRequest, job)
    return apply(report, label, digests)
  } catch (error) {
    const why = isForbidden(error) ? permissions : `GitHub answered: ${messageOf(error)}`
    return noted(report, `Could not tell whether the label ${acceptLabel} covers any finding. ${why}`)
  }
}
