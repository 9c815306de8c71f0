import type { Leaderboard } from '../../model/leaderboard.js'
import type { Report } from '../../model/report.js'
import { blocks, bullets, code, folded, prose, table } from '../../report/markdown/text.js'
import {
  comparisonTitle,
  disclosuresOf,
  flipGroups,
  legendOf,
  type Table,
  tablesOf,
} from './figures.js'

function modelsTable({ heading, rows }: Table): string {
  // A table is split into cells before anything else is read, even code. A backslash would undo the
  // bar's own.
  const name = (model = '') => code(model.replaceAll('\\|', '\\ |')).replaceAll('|', '\\|')
  return table(
    heading,
    rows.map(([model, ...cells]) => [name(model), ...cells]),
  )
}

/** `most` is the length of each list. */
export function leaderboardMarkdown(
  report: Report,
  leaderboard: Leaderboard,
  most: number,
): string {
  const [measures, ...others] = tablesOf(leaderboard)
  const comparisons = leaderboard.comparisons.flatMap((comparison) => [
    `#### ${prose(comparisonTitle(comparison))}`,
    ...flipGroups(comparison).map(({ title, flips }) =>
      folded(
        title,
        bullets(
          flips.map(({ name, scenario }) => `${prose(name)} (${code(scenario)})`),
          most,
        ),
      ),
    ),
  ])
  const disclosures = disclosuresOf(report, leaderboard).map((sentence) => prose(sentence))
  return blocks(
    leaderboard.entries.length > 0 &&
      blocks(
        modelsTable(measures),
        legendOf(leaderboard),
        ...others.flatMap((one) => [`#### ${one.title}`, modelsTable(one)]),
      ),
    ...comparisons,
    disclosures.length > 0 &&
      blocks('#### Dropped, excluded and rejected', bullets(disclosures, most)),
  )
}
