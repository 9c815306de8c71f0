import { leaderboardLines } from '../agents/views/terminal.js'
import type { Report } from '../model/report.js'
import { counted } from '../model/wording.js'
import {
  comparedPhrase,
  deltas,
  headFigures,
  weakestFirst,
  whyUnmeasured,
} from '../report/figures.js'
import { findingBlocks, priorityBlocks } from '../report/terminal/findings.js'
import {
  columns,
  type Line,
  linesOf,
  paragraphs,
  print,
  styled,
  type TerminalOptions,
  verdictLine,
} from '../report/terminal/lines.js'
import { trendBlocks } from '../trend/views/terminal.js'

export function renderTerminal(report: Report, { colour }: TerminalOptions): string {
  if (report.command === 'mutants') {
    const names = report.mutants.map((mutant) => mutant.name)
    return print(names, colour)
  }
  if (report.shard) return print([styled(report.headline, 'bold')], colour)
  return print(reportLines(report), colour)
}

export function reportLines(report: Report): Line[] {
  const headline = report.name === null ? report.headline : `${report.name}: ${report.headline}`
  const { leaderboard } = report
  const measuring = report.command === 'measure' || report.command === 'trend'
  return paragraphs([
    [
      (measuring || leaderboard) && report.conclusion === 'pass'
        ? styled(headline, 'bold')
        : verdictLine(report.conclusion, headline),
    ],
    ...priorityBlocks(report),
    ...figures(report),
    ...findingBlocks(report),
    notes(report),
  ])
}

function figures(report: Report): Line[][] {
  if (report.trend) return trendBlocks(report.trend)
  if (report.leaderboard) return [leaderboardLines(report, report.leaderboard)]
  return [report.command === 'measure' ? scenarioTable(report) : comparison(report)]
}

function comparison(report: Report): Line[] {
  const { compared, comparable } = report.summary
  if (report.findings.length === 0 && compared === comparable) return []
  const rows = deltas(report).map(({ measure, base, head, change }) => [
    measure,
    base,
    head,
    change,
  ])
  const heading =
    rows.length > 0 ? [comparedPhrase(report), 'base', 'head', 'Δ'] : [comparedPhrase(report)]
  const table = comparable > 0 ? headed(columns([heading, ...rows], [1, 2])) : []
  return [...table, ...headFigures(report).map((sentence) => `  ${sentence}`)]
}

const scenariosShown = 10

function scenarioTable({ scenarios, summary }: Report): Line[] {
  const rows = weakestFirst(scenarios)
    .filter((scenario) => whyUnmeasured(scenario) === null)
    .map(({ id, name, killed, survived, killedByAssertion }) => [
      `${killed.length} of ${killed.length + survived.length}`,
      String(killedByAssertion.length),
      `${name} (${id})`,
    ])
  if (rows.length === 0) return []
  const heading = ['Killed', 'By an assertion', 'Scenario, the lowest share first']
  const survivors = summary.score.reached - summary.score.killed
  const more = rows.length - scenariosShown
  return [
    ...headed(columns([heading, ...rows.slice(0, scenariosShown)], [0, 1])),
    ...(more > 0 ? [`  … and ${counted(more, 'more scenario')}, in --html and --json`] : []),
    ...(survivors > 0 ? ['', `--html shows the ${counted(survivors, 'surviving mutant')}.`] : []),
  ]
}

function headed(table: string[]): Line[] {
  return table.map((row, index) => (index === 0 ? styled(row, 'dim') : row))
}

const unmeasuredShown = 10

function notes(report: Report): Line[] {
  const explained = new Set(report.findings.map((finding) => finding.scenario))
  const unmeasured = report.scenarios
    .filter((scenario) => !explained.has(scenario.id))
    // A gate that has failed ends early on purpose, and a note counts what did not run.
    .filter(
      ({ outcome }) => outcome !== null || report.conclusion !== 'fail' || !report.summary.sample,
    )
    .map((scenario) => [
      scenario.id,
      report.command === 'measure' ? whyUnmeasured(scenario) : scenario.unmeasured,
    ])
    .filter(([, why]) => why !== null)
  const more = unmeasured.length - unmeasuredShown
  return [
    ...report.notes.map((note) => `Note: ${note}`),
    ...unmeasured.slice(0, unmeasuredShown).map(([id, why]) => `Not measured: ${id}: ${why}`),
    ...(more > 0 ? [`Not measured: ${counted(more, 'more scenario')}`] : []),
  ].flatMap((text) => linesOf(text).map((line, index) => (index === 0 ? line : `  ${line}`)))
}
