import type { Leaderboard } from '../model/leaderboard.js'
import type { Report } from '../model/report.js'
import { counted } from '../model/wording.js'

/** It names no winner: intervals may overlap, and the table shows that. */
export function leaderboardHeadline(
  { validation, tasks, entries, comparisons }: Leaderboard,
  { conclusion, findings, summary }: Pick<Report, 'conclusion' | 'findings' | 'summary'>,
): string {
  const sample = summary.sample ? ', in a sample' : ''
  const [first, second] = entries
  if (comparisons.length > 0) {
    const flipped = new Set(
      comparisons.flatMap(({ flips }) => flips.map(({ scenario }) => scenario)),
    ).size
    const mostTasks = Math.max(...comparisons.map((one) => one.tasks))
    return `${flipped} of ${counted(mostTasks, 'task')} flipped between the two runs`
  }
  if (conclusion === 'fail') {
    const short = findings.filter(
      ({ level, rule }) => level === 'fail' && rule !== 'inconclusive',
    ).length
    return `The project's own steps fall short on ${counted(short, 'scenario')}`
  }
  if (conclusion === 'inconclusive' || !first) return 'No result: some of the evidence is missing'
  if (validation) {
    const isFull = Object.values(first.measures).every(({ value }) => value === null || value === 1)
    return (
      `The project's own steps score ${isFull ? '' : 'less than '}100% on ` +
      `${counted(tasks, 'task')}${sample}`
    )
  }
  if (second) return `${entries.length} models were scored on ${counted(tasks, 'task')}${sample}`
  const { value, tasks: scored } = first.measures.killComplete
  const complete =
    value === null ? '' : `, and is kill-complete on ${Math.round(value * scored)} of ${scored}`
  return (
    `${first.model} passes ${first.outcomes.pass} of ` +
    `${counted(tasks, 'task')}${complete}${sample}`
  )
}
