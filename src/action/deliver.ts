import { setOutput } from '@actions/core'
import { annotationsOf } from '../github/annotations.js'
import { hasArtifacts, uploadArtifact } from '../github/artifact.js'
import { commentBytes } from '../github/comment.js'
import { keepIssue } from '../github/issue.js'
import type { Report } from '../model/report.js'
import { isRegression, type Trend } from '../model/trend.js'
import { suiteTitle } from '../model/wording.js'
import { renderMarkdown } from '../outputs/markdown.js'
import { renderTerminal } from '../outputs/terminal.js'
import { clip } from '../report/markdown/text.js'
import { hasShardTrouble } from '../shards/gather.js'
import { damageNotes, erosionSentences } from '../trend/views/wording.js'
import { honourLabel, labelHint } from './accept.js'
import { commitOf } from './checkout.js'
import { branches, runUrl } from './event.js'
import { onHeadLines, suggestionsAt } from './head-lines.js'
import type { HistoryBranch } from './history-branch.js'
import { attempt, say, warn } from './log.js'
import { ownCopy, setFigures, writeReports } from './outputs.js'
import type { Job } from './produce.js'
import { type Audience, publish, writeSummary } from './publish.js'
import { uploadShard } from './shards.js'

/** Hands a report to whoever is waiting for it. Gives it back as the label has left it. */
export async function deliver(
  made: Report,
  job: Job,
  audience: Audience,
  branch: HistoryBranch,
): Promise<Report> {
  const { checkout, event, suite, inputs } = job
  const canBeAccepted = made.command === 'check' && !made.shard && !hasShardTrouble(made)
  const report =
    event.pullRequest && canBeAccepted
      ? await honourLabel(made, job, event.pullRequest, audience.client)
      : made
  checkout.signal.throwIfAborted()
  say(renderTerminal(report, { colour: false }))
  setFigures(report)
  await writeReports(report, suite.key)
  if (report.shard) {
    await uploadShard(suite.key, report.shard, inputs.artifact)
    return report
  }

  const links = await linkToReport(job, report)
  const page = (footer: string) => (maxBytes: number) =>
    renderMarkdown({ ...report, name: report.name ?? suite.name }, { maxBytes, footer })
  if (report.trend) {
    const chart = `![The trend](${branch.urlOf(`${report.trend.folder}/chart.svg`)})`
    await announceTrend(report, report.trend, page(`${chart}\n\n${links}`), job, audience)
  } else if (report.command === 'check') {
    const hinted = report.conclusion === 'fail' && event.kind === 'pull_request'
    await announceVerdict(report, page(hinted ? `${links} · ${labelHint}` : links), job, audience)
  } else await writeSummary(page(links))
  return report
}

type Page = (maxBytes: number) => string

async function linkToReport({ suite, inputs }: Job, report: Report): Promise<string> {
  const wanted = inputs.artifact && hasArtifacts() && report.scenarios.length > 0
  const id =
    wanted &&
    (await attempt('upload the HTML report', () => uploadArtifact(ownCopy(suite.key, 'html'))))
  if (!id) return `[Run](${runUrl()})`
  setOutput('artifact-url', `${runUrl()}/artifacts/${id}`)
  return `[Full report](${runUrl()}/artifacts/${id}) · [Run](${runUrl()})`
}

async function announceVerdict(
  report: Report,
  markdown: Page,
  { checkout, event, suite }: Job,
  audience: Audience,
) {
  const measured = (await commitOf(checkout, 'HEAD')) ?? report.revisions.head ?? 'HEAD'
  const head = event.kind === 'other' ? measured : event.head
  const marks = annotationsOf(report)
  const moved = await attempt('place the annotations', () =>
    onHeadLines(checkout, measured, head, marks),
  )
  const suggestions = await attempt('place the suggestions', () =>
    suggestionsAt(checkout, measured, head, report),
  )
  checkout.signal.throwIfAborted()
  await publish(audience, {
    name: report.name ?? suite.name,
    head,
    passed: report.conclusion === 'pass',
    title: report.headline,
    newsworthy: report.findings.length > 0,
    annotations: moved ?? marks,
    suggestions: suggestions ?? [],
    markdown,
  })
}

async function announceTrend(
  report: Report,
  trend: Trend,
  page: Page,
  { suite, inputs }: Job,
  { client }: Audience,
) {
  await writeSummary(page)
  for (const text of [
    ...(trend.regression ? [report.headline] : []),
    ...erosionSentences(trend),
    ...damageNotes(trend),
  ])
    warn(text)
  if (!inputs.issue || !client || !branches().isDefault) return
  const regression = {
    suite: suite.key,
    records: [
      ...new Set(trend.unrestored.filter(isRegression).map(({ record }) => record.id)),
    ].slice(-100),
    title: clip(
      `${suiteTitle(report.name ?? suite.name)}: the scenarios catch less than they did`,
      255,
    ),
    markdown: page(commentBytes - 3000),
  }
  await attempt(
    'keep the issue',
    () => keepIssue(client, regression),
    () => warn('Could not keep the issue. Give the job the permission `issues: write`.'),
  )
}
