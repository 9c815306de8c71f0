import type { Leaderboard } from '../../model/leaderboard.js'
import type { Report } from '../../model/report.js'
import { columns, type Line, paragraphs, styled } from '../terminal/lines.js'
import { comparisonTitle, disclosuresOf, flipGroups, legendOf, type Table, tablesOf } from './figures.js'

const mostShown = 20

function first(lines: readonly string[], indent = ''): string[] {
  const rest = lines.length > mostShown ? [`and ${lines.length - mostShown} more, in the JSON and HTML reports`] : []
  return [...lines.slice(0, mostShown), ...rest].map((line) => indent + line)
}

/** Models stand side by side, since there are usually fewer of them than measures. */
function turned({ title, heading, rows }: Table): Line[] {
  const cells = heading.map((name, at) => [at === 0 ? title : name, ...rows.map((row) => row[at] ?? '')])
  const right = rows.map((_, at) => at + 1)
  return columns(cells, right).map((line, index) => (index === 0 ? styled(line, 'dim') : line))
}

export function leaderboardLines(report: Report, leaderboard: Leaderboard): Line[] {
  const tables = leaderboard.entries.length > 0 ? [...tablesOf(leaderboard).map(turned), [legendOf(leaderboard)]] : []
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
  return paragraphs([...comparisons, ...tables, first(disclosuresOf(report, leaderboard))])
}
