import { Option } from 'commander'
import { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import type { Trend } from '../model/trend.js'
import { renderTerminal } from '../outputs/terminal.js'
import { print } from '../report/terminal/lines.js'
import { type Destination, destinationOf } from './destination.js'

interface Output {
  flag: string
  help: string
  /** The part of a report that it is drawn from, if only some reports have that. */
  part?: 'trend'
  render(report: Report): Promise<string>
}

/** Fits a GitHub comment, which is the tightest place that the Markdown is likely to go. */
const markdownBytes = 65_000

const outputs: Output[] = [
  {
    flag: '--json',
    help: 'The report, from which every other output can be redrawn.',
    render: async (report) => `${JSON.stringify(report, null, 2)}\n`,
  },
  {
    flag: '--html',
    help: 'One self-contained page.',
    render: async (report) => (await import('../outputs/html.js')).renderHtml(report),
  },
  {
    flag: '--markdown',
    help: "The pull request's comment.",
    render: async (report) =>
      (await import('../outputs/markdown.js')).renderMarkdown(report, { maxBytes: markdownBytes }),
  },
  {
    flag: '--sarif',
    help: 'The findings, for code scanning.',
    render: async (report) => (await import('../report/sarif.js')).renderSarif(report),
  },
  {
    flag: '--patch',
    help: 'The fixes that were run and found to work, for `git apply`.',
    render: async (report) => (await import('../report/patch.js')).renderPatch(report),
  },
  {
    flag: '--mutation-report',
    help: 'The mutants, in the format of mutation-testing-elements.',
    render: async (report) =>
      (await import('../report/mutation-report.js')).renderMutationReport(report),
  },
  {
    flag: '--chart',
    help: 'The trend, as an SVG.',
    part: 'trend',
    render: async ({ trend }) =>
      (await import('../trend/views/chart.js')).renderChart(trend as Trend),
  },
  {
    flag: '--badge',
    help: 'The last score, as an SVG.',
    part: 'trend',
    render: async ({ trend }) =>
      (await import('../trend/views/badge.js')).renderBadge(trend as Trend),
  },
]

function flagOf({ flag, help }: Output): Option {
  return new Option(`${flag} <FILE>`, help).helpGroup('Outputs (- is standard output):')
}

export function outputFlags(part?: Output['part']): Option[] {
  return outputs.filter((output) => !output.part || output.part === part).map(flagOf)
}

export function hasColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && stream.hasColors()
}

/** Shows the report that `produce` makes, and writes the outputs that were asked for. */
export async function withOutputs(
  options: object,
  produce: () => Promise<Report>,
): Promise<Report> {
  const paths = new Map<string, string>(Object.entries(options))
  const wanted = new Map<string, Output & Destination>()
  for (const output of outputs) {
    const given = paths.get(flagOf(output).attributeName())
    if (given === undefined) continue
    const { path, write } = destinationOf(output.flag, given)
    const rival = wanted.get(path)
    if (rival)
      throw new Problem(
        'usage',
        `${rival.flag} and ${output.flag} both name ${path}.`,
        'Give each its own.',
      )
    wanted.set(path, { ...output, path, write })
  }

  const report = await produce()
  const screen = wanted.has('-') ? process.stderr : process.stdout
  screen.write(renderTerminal(report, { colour: hasColour(screen) }))
  // The list of mutants is read by other programs, so it has no room for notes.
  if (report.command === 'mutants') process.stderr.write(print(report.notes, false))
  for (const output of wanted.values()) {
    if (!output.part || report[output.part]) output.write(await output.render(report))
    else
      process.stderr.write(
        `Nothing was written for ${output.flag}: this report has no ${output.part}.\n`,
      )
  }
  return report
}
