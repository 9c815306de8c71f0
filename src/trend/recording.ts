import { join } from 'node:path'
import { Comparison } from '../gate/comparison/comparison.js'
import { firmlyInconclusive } from '../gate/judge/draft.js'
import type { Work } from '../gate/work.js'
import type { Report } from '../model/report.js'
import { stampSchema } from '../model/trend.js'
import { openRepository } from '../project/git/git.js'
import { commitsBetween } from './history/commits.js'
import { type RecordComparison, scoresOf, totalsOf } from './history/compare.js'
import { type Past, recordOf } from './history/explain.js'
import { type Measurement, measurementOf } from './history/measurement.js'
import type { Outline } from './history/outline.js'
import {
  append,
  inOrder,
  partOf,
  readShelf,
  recordAt,
  replaceFile,
  type Shelf,
  type Stored,
  seriesFolder,
  seriesIn,
} from './history/store.js'
import { trendOf } from './history/view.js'
import { renderBadge } from './views/badge.js'
import { renderChart } from './views/chart.js'
import { damageNotes, seriesPhrase, trendHeadline } from './views/wording.js'

/** Runs `update` on a folder that holds the history, and keeps what it wrote. It may be run again on a newer one. */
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
  if (report.conclusion !== 'pass') return noted(report, 'Nothing was added to the history.')
  if (work.unfinished) return unfinished(report)
  if (!history) return noted(report, 'Nothing was added to the history: name its folder with --history.')
  const now = measurementOf(new Comparison(work.change, work.evidence), outline)
  const root = (await openRepository(directory).catch(() => undefined))?.root
  const series = seriesFolder(now.series)

  return history(async (folder) => {
    const shelf = readShelf(folder, series)
    const others = seriesIn(folder).filter((one) => one !== series && one.split('/')[0] === series.split('/')[0])
    const past = pastOf(now, folder, shelf, root)
    const { record, against } = await recordOf(now, past)
    const isNew = !shelf.records.some(({ point }) => point.id === now.stamp.id) && append(folder, record)
    const trend = trendOf(folder, series, isNew ? readShelf(folder, series) : shelf)
    replaceFile(join(folder, trend.folder, 'chart.svg'), renderChart(trend))
    replaceFile(join(folder, trend.folder, 'badge.svg'), renderBadge(trend))
    const notes = [
      ...(isNew ? [] : ['The history has a record of this commit already, and keeps it.']),
      ...(shelf.records.length === 0 && others.length > 0
        ? [`This record starts a new series: ${seriesPhrase(now.series)}.`]
        : []),
      ...(now.pin && !past.pinned
        ? [
            `The reference has no record in this series, so the previous record stands in. Make one with --head ${now.pin}.`,
          ]
        : []),
      ...(trend.points.at(-1)?.id === now.stamp.id
        ? []
        : ['The history has later records, and the last of them is shown.']),
      ...damageNotes(trend),
    ]
    const sample = now.series.sample !== null && now.mutants.length === now.series.sample
    const scored = against ? withComparison(report, against) : report
    return {
      ...scored,
      headline: trendHeadline(trend),
      summary: { ...scored.summary, sample, uncaught: record.point.uncaught },
      notes: [...report.notes, ...notes],
      trend,
    }
  })
}

export function noted(report: Report, note: string): Report {
  return { ...report, notes: [...report.notes, note] }
}

/** Its figures could not be compared with those of whole runs. */
function unfinished(report: Report): Report {
  const message =
    'The budget ended before the suite was measured, so nothing was added to the history. Run it again to resume, raise the budget, take a sample with max-mutants, or use shards.'
  return {
    ...report,
    conclusion: 'inconclusive',
    headline: 'No record: the measure is unfinished',
    findings: [firmlyInconclusive('unfinished', message), ...report.findings],
  }
}

function pastOf(now: Measurement, folder: string, shelf: Shelf, root: string | undefined): Past {
  const { records } = shelf
  const own = records.find(({ point }) => point.id === now.stamp.id) ?? {
    point: { ...now.stamp, measuredAt: new Date().toISOString() },
  }
  const ordered = inOrder(new Set([...records, own]))
  const previous = ordered[ordered.indexOf(own) - 1] as Stored | undefined
  const pinned = recordAt(shelf, now.pin)
  const { commit, uncommitted } = now.stamp
  const opened = (one: Stored | undefined) =>
    one && {
      stamp: stampSchema.parse(one.point),
      matrix: partOf(folder, one, 'matrix'),
      commits: commitsBetween(root, one.point.commit, commit, uncommitted),
    }
  return { previous: opened(previous), pinned: opened(pinned) }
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
