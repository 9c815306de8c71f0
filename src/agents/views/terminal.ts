import { groupBy } from '../../model/collections.js'
import type { Leaderboard } from '../../model/leaderboard.js'
import { type Report, type ScoredTask, scoredTasks } from '../../model/report.js'
import { columns, type Line, paragraphs, styled } from '../../report/terminal/lines.js'
import {
  comparisonTitle,
  disclosuresOf,
  flipGroups,
  legendOf,
  outcomeTitle,
  type Table,
  tablesOf,
} from './figures.js'

const mostShown = 20

function first(lines: readonly string[], indent = ''): string[] {
  const rest =
    lines.length > mostShown
      ? [`and ${lines.length - mostShown} more, in the JSON and HTML reports`]
      : []
  return [...lines.slice(0, mostShown), ...rest].map((line) => indent + line)
}

/** Models stand side by side, since there are usually fewer of them than measures. */
function turned({ title, heading, rows }: Table): Line[] {
  const cells = heading.map((name, at) => [
    at === 0 ? title : name,
    ...rows.map((row) => row[at] ?? ''),
  ])
  const right = rows.map((_, at) => at + 1)
  return columns(cells, right).map((line, index) => (index === 0 ? styled(line, 'dim') : line))
}

/**
 * One example of each way in which a model fails is usually enough to mend a prompt or a set-up.
 */
function failures(report: Report): string[] {
  const failing = scoredTasks(report).filter(
    ({ outcome }) => outcome !== 'pass' && outcome !== 'infrastructure_excluded',
  )
  return [
    ...groupBy(failing, ({ outcome, prediction }) => `${prediction.model} ${outcome}`).values(),
  ].map((rows) => {
    const { id, outcome, prediction } = rows[0] as ScoredTask
    const others = rows.length > 1 ? ` (and ${rows.length - 1} more)` : ''
    return (
      `${outcomeTitle(outcome ?? '')}: ${prediction.model}, ${id}${others}: ` +
      `${prediction.failure}`
    )
  })
}

export function leaderboardLines(report: Report, leaderboard: Leaderboard): Line[] {
  const tables =
    leaderboard.entries.length > 0
      ? [...tablesOf(leaderboard).map(turned), [legendOf(leaderboard)]]
      : []
  const comparisons = leaderboard.comparisons.map((comparison) => [
    styled(comparisonTitle(comparison), 'bold'),
    ...flipGroups(comparison).flatMap(({ title, now, flips }) => [
      styled(`  ${title}`, now ? 'green' : 'red'),
      ...first(
        flips.map(({ name, scenario }) => `${name} (${scenario})`),
        '    ',
      ),
    ]),
  ])
  return paragraphs([
    ...comparisons,
    ...tables,
    first(failures(report)),
    first(disclosuresOf(report, leaderboard)),
  ])
}
