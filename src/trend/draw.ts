import { nothingJudged } from '../gate/judge/judge.js'
import { sortBy } from '../model/collections.js'
import { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import type { Series } from '../model/trend.js'
import type { Overrides } from '../project/settings/schema.js'
import { noRevisions, secondsSince } from '../report/assemble.js'
import { readSeries, seriesIn } from './history/store.js'
import { trendOf } from './history/view.js'
import { damageNotes, trendHeadline } from './views/wording.js'

/**
 * The trend of the series that was added to last, among those that fit the flags. It needs no
 * repository.
 */
export function draw(history: string, overrides: Overrides): Report {
  const started = performance.now()
  const fits = ({ suite, operators, sample }: Series) =>
    Object.entries({ name: suite, operators, 'max-mutants': sample }).every(([name, value]) =>
      [undefined, String(value)].includes(overrides[name as keyof Overrides] as string | undefined),
    )
  const all = seriesIn(history).map((folder) => ({ folder, stored: readSeries(history, folder) }))
  const chosen = sortBy(
    all.filter(({ stored }) => stored.records.some(({ point }) => fits(point.series))),
    ({ stored }) =>
      stored.records
        .map(({ point }) => point.measuredAt)
        .sort()
        .at(-1) ?? '',
  ).at(-1)
  if (!chosen) {
    const damaged = all.flatMap(({ stored }) => damageNotes(stored))
    const cause = all.some(({ stored }) => stored.records.length > 0)
      ? `No series in ${history} fits the flags. ` +
        `It has ${all.map(({ folder }) => folder).join(', ')}.`
      : `${history} holds no record.`
    throw new Problem(
      'usage',
      [cause, ...damaged].join('\n'),
      'Run `killgate trend` without --no-measure to add one.',
    )
  }
  const trend = trendOf(history, chosen.folder, chosen.stored)
  return {
    schemaVersion: 1,
    command: 'trend',
    name: trend.points.at(-1)?.series.suite ?? null,
    framework: null,
    revisions: noRevisions,
    conclusion: 'pass',
    headline: trendHeadline(trend),
    summary: { ...nothingJudged.summary, seconds: secondsSince(started) },
    findings: [],
    notes: damageNotes(trend),
    scenarios: [],
    mutants: [],
    sources: {},
    trend,
  }
}
