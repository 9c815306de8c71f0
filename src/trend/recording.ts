import { join } from 'node:path'
import { Comparison } from '../gate/comparison/comparison.js'
import { firmlyInconclusive } from '../gate/judge/draft.js'
import type { Work } from '../gate/work.js'
import type { Report } from '../model/report.js'
import type { Trend } from '../model/trend.js'
import { openRepository } from '../project/git/git.js'
import { addTo } from './history/add.js'
import { type RecordComparison, scoresOf, totalsOf } from './history/compare.js'
import { measurementOf } from './history/measurement.js'
import type { Outline } from './history/outline.js'
import { placeOf } from './history/place.js'
import { markFailedRun, readSeries, replaceFile, seriesFolder, seriesIn } from './history/store.js'
import { trendOf } from './history/view.js'
import { renderBadge } from './views/badge.js'
import { renderChart } from './views/chart.js'
import { damageNotes, seriesPhrase, trendHeadline } from './views/wording.js'

/**
 * Runs `update` on a folder that holds the history, and keeps what it wrote. It may be run again on
 * a newer one.
 */
export type History = <Result>(update: (folder: string) => Promise<Result>) => Promise<Result>

export interface Keeping {
  history: History | undefined
  /** In the repository whose commits explain the changes, if there is one. */
  directory: string
}

/** Adds the work to the history, and the trend to its report. */
export async function recorded(
  report: Report,
  work: Work,
  outline: Outline,
  { history, directory }: Keeping,
): Promise<Report> {
  if (report.conclusion !== 'pass') return unrecorded(report, outline, history)
  if (work.unfinished) {
    await recordFailure(outline, history)
    return unfinished(report)
  }
  if (!history)
    return noted(report, 'Nothing was added to the history: name its folder with --history.')
  const now = measurementOf(new Comparison(work.change, work.evidence), outline)
  const repository = await openRepository(directory).catch(() => undefined)
  const series = seriesFolder(now.series)

  return history(async (folder) => {
    const before = readSeries(folder, series)
    const others = seriesIn(folder).filter(
      (one) => one !== series && one.split('/')[0] === series.split('/')[0],
    )
    const { record, against, notes } = await addTo(folder, now, repository)
    const isLast = placeOf(now.stamp, before).later.length === 0
    if (isLast) markFailedRun(folder, series, undefined)
    const trend = drawn(folder, series)
    if (before.records.length === 0 && others.length > 0)
      notes.push(`This record starts a new series: ${seriesPhrase(now.series)}.`)
    if (!isLast) notes.push('The history has later records, and the last of them is shown.')
    const sample = now.series.sample !== null && now.mutants.length === now.series.sample
    const scored = against ? withComparison(report, against) : report
    const { uncaught, killed, reached, score } = record.point
    return {
      ...scored,
      headline: trendHeadline(trend),
      summary: { ...scored.summary, sample, uncaught, score: { killed, reached, score } },
      notes: [...report.notes, ...notes, ...damageNotes(trend)],
      trend,
    }
  })
}

function drawn(folder: string, series: string): Trend {
  const trend = trendOf(folder, series, readSeries(folder, series))
  replaceFile(join(folder, trend.folder, 'chart.svg'), renderChart(trend))
  replaceFile(join(folder, trend.folder, 'badge.svg'), renderBadge(trend))
  return trend
}

export async function unrecorded(
  report: Report,
  outline: Outline,
  history: History | undefined,
): Promise<Report> {
  await recordFailure(outline, history)
  return noted(report, 'Nothing was added to the history.')
}

/** A run that adds no record must not leave the badge of an earlier night green. */
export async function recordFailure(
  { stamp, series }: Pick<Outline, 'stamp' | 'series'>,
  history: History | undefined,
): Promise<void> {
  await history?.(async (folder) => {
    const stored = readSeries(folder, seriesFolder(series))
    if (stored.records.length === 0 || placeOf(stamp, stored).later.length > 0) return
    markFailedRun(folder, seriesFolder(series), stamp)
    drawn(folder, seriesFolder(series))
  })
}

function noted(report: Report, note: string): Report {
  return { ...report, notes: [...report.notes, note] }
}

/** Its figures could not be compared with those of whole runs. */
function unfinished(report: Report): Report {
  const message =
    'The budget ended before the suite was measured, so nothing was added to the history. ' +
    'Run it again to resume, raise the budget, take a sample with max-mutants, or use shards.'
  return {
    ...report,
    conclusion: 'inconclusive',
    headline: 'No record: the measure is unfinished',
    findings: [firmlyInconclusive('unfinished', message), ...report.findings],
  }
}

function withComparison(report: Report, comparison: RecordComparison): Report {
  const followed = new Map(comparison.scenarios.map((one) => [one.after?.id, one]))
  const { recall, killComplete, scored, lost, gained } = totalsOf(comparison)
  const head = { ...report.summary.head, recall, killComplete: scored > 0 ? killComplete : null }
  return {
    ...report,
    summary: { ...report.summary, head, scored, lost, gained },
    scenarios: report.scenarios.map((scenario) => {
      const one = followed.get(scenario.id)
      if (!one?.before) return { ...scenario, change: 'added' }
      const change = one.before.steps.join() === one.after?.steps.join() ? 'unchanged' : 'changed'
      return { ...scenario, ...scoresOf(one), change, lost: one.lost, gained: one.gained }
    }),
  }
}
