import { getInput, notice } from '@actions/core'
import { conclude } from '../gate/judge/conclusion.js'
import { type Client, isForbidden } from '../github/client.js'
import { acceptLabel, type Label, readLabel } from '../github/label.js'
import { type Digests, digestOf, digestsOf, receiptTitle, writeReceipt } from '../github/receipt.js'
import { messageOf } from '../model/problem.js'
import type { Finding, Report, Rule } from '../model/report.js'
import { counted } from '../model/wording.js'
import { headline } from '../report/headline.js'
import { ask } from './checkout.js'
import type { Job } from './produce.js'

export const labelHint = `If this is intended, a maintainer can apply the label \`${acceptLabel}\`.`
const permissions = 'The job needs read access to `actions`, `checks` and `pull-requests`.'

/** A run that goes further than the last can find more of these in the same change. */
const growWithWork: readonly Rule[] = [
  'lost-kill',
  'hollow-scenario',
  'loose-check',
  'kill-incomplete',
  'survivor',
]

function noted(report: Report, note: string): Report {
  return { ...report, notes: [note, ...report.notes] }
}

function apply(report: Report, label: Label, digests: Digests, change: string): Report {
  if (label.state === 'absent') return report
  if (label.state === 'refused') {
    return noted(
      report,
      `The label ${acceptLabel} covers nothing: ${label.reason}. A maintainer can apply it again.`,
    )
  }
  const isCovered = (finding: Finding) =>
    (label.digests.has(change) && growWithWork.includes(finding.rule)) ||
    digests.get(finding)?.every((digest) => label.digests.has(digest)) === true
  const findings = report.findings.map((one) => ({
    ...one,
    accepted: digests.has(one) && isCovered(one),
  }))
  const accepted = findings.filter((finding) => finding.accepted).length
  const left = digests.size - accepted
  const rest =
    left > 0
      ? ` It does not cover ${counted(left, 'finding')} that came or grew after it was applied.`
      : ''
  const note =
    `${label.by} accepted ${counted(accepted, 'finding')} with the label ` +
    `${acceptLabel}.${rest}`
  const judged = { ...noted(report, note), findings, conclusion: conclude(findings) }
  return { ...judged, headline: headline(judged) }
}

/**
 * Leaves this run's receipt, and marks the findings on the receipt that a maintainer has accepted.
 */
export async function honourLabel(
  report: Report,
  { checkout, suite }: Job,
  pullRequest: number,
  client?: Client,
) {
  if (report.conclusion === 'pass') return report
  const digests = digestsOf(report.findings, suite.key, pullRequest)
  // A failing run stops early, so its receipt also names the change itself: each file's content
  // before and after.
  const files = await ask(checkout, [
    'diff',
    '--raw',
    '--no-abbrev',
    report.revisions.base ?? '',
    'HEAD',
    '--',
  ])
  const change = digestOf(suite.key, pullRequest, files ?? '')
  const stoppedEarly = files && report.summary.sample && report.conclusion === 'fail'
  const receipt = [...(stoppedEarly ? [change] : []), ...[...digests.values()].flat()]
  for (const text of writeReceipt(receipt)) notice(text, { title: receiptTitle })
  if (!client) return report

  const job = {
    runId: Number(process.env.GITHUB_RUN_ID),
    checkRunId: Number(getInput('job-id')) || undefined,
    runner: process.env.RUNNER_NAME ?? '',
  }
  try {
    const label = await readLabel(client, pullRequest, job)
    return apply(report, label, digests, change)
  } catch (error) {
    const why = isForbidden(error) ? permissions : `GitHub answered: ${messageOf(error)}`
    return noted(
      report,
      `Could not tell whether the label ${acceptLabel} covers any finding. ${why}`,
    )
  }
}
