import { leaderboardMarkdown } from '../agents/views/markdown.js'
import type { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import { counted } from '../model/wording.js'
import { type Block, blocksOf } from '../report/blocks.js'
import { renderBlock, renderPriorities, scenarioTitle } from '../report/markdown/finding.js'
import { renderMeasures } from '../report/markdown/measures.js'
import { blocks, bullets, folded, passage, prose } from '../report/markdown/text.js'
import { isEroding } from '../trend/views/erosion.js'
import { trendMarkdown } from '../trend/views/markdown.js'

export interface MarkdownOptions {
  /** In UTF-8. */
  maxBytes: number
  /** Markdown of our own, for the end of any page that is more than a verdict. */
  footer?: string
}

/** The most blocks to a page, and items to a list. */
interface Detail {
  findings: number
  items: number
}

const details: readonly Detail[] = [
  ...[50, 10, 0].map((items) => ({ findings: 500, items })),
  ...[200, 100, 50, 25, 10, 5, 2, 1, 0].map((findings) => ({ findings, items: 0 })),
]
const mostUnfolded = 5
const icons = { pass: '✅', fail: '❌', inconclusive: '❔' }

function heading(icon: string, name: string | null, sentence: string): string {
  return `### ${icon} ${name ? `${prose(name, 80)}: ` : ''}${sentence}`
}

function renderFindings(report: Report, all: readonly Block[], detail: Detail): string {
  const [failures = [], warnings = [], accepted = []] = ['fail', 'warn', 'accepted'].map((wanted) =>
    all.filter(({ level }) => level === wanted),
  )
  const shown = new Set(all.slice(0, detail.findings))

  const list = (some: readonly Block[]): string => {
    const listed = some.filter((block) => shown.has(block))
    const rest = some.length - listed.length
    return blocks(
      ...listed.map((block) => renderBlock(report, block, detail.items)),
      rest > 0 && `${counted(rest, 'finding')} left out for room. The full report has them all.`,
    )
  }
  const group = (noun: string, findings: readonly Block[], unfolded: boolean): string => {
    if (findings.length === 0) return ''
    const title = counted(findings.length, noun)
    return unfolded && findings.length <= mostUnfolded
      ? blocks(`#### ${title}`, list(findings))
      : folded(title, list(findings))
  }
  const survivors = warnings.filter(({ lead }) => lead.rule === 'survivor')
  const others = warnings.filter(({ lead }) => lead.rule !== 'survivor')
  return blocks(
    list(failures.slice(0, mostUnfolded)),
    group('more failure', failures.slice(mostUnfolded), false),
    group('warning', others, failures.length === 0),
    group('surviving mutant', survivors, failures.length === 0),
    group('accepted finding', accepted, false),
  )
}

function renderMoved(report: Report, most: number): string {
  const items = report.scenarios
    .filter((scenario) => scenario.moved.length > 0)
    .map((scenario) => `${scenarioTitle(scenario)}: ${prose(scenario.moved.join('; '))}`)
  return most > 0 ? folded('What moved', bullets(items, most)) : ''
}

function renderNotes(report: Report, most: number): string {
  if (most === 0 && report.notes.length > 0)
    return `${counted(report.notes.length, 'note')} in the full report.`
  const notes = report.notes.map((note) => prose(note))
  return bullets(notes, most)
}

function figuresOf(report: Report, { items }: Detail): string {
  if (report.trend) return trendMarkdown(report.trend, Math.min(items, 20))
  return report.leaderboard
    ? leaderboardMarkdown(report, report.leaderboard, items)
    : renderMeasures(report)
}

function page(report: Report, verdict: string, detail: Detail, footer: string | undefined): string {
  const body = blocks(
    renderPriorities(report, Math.min(detail.items, 5)),
    figuresOf(report, detail),
    renderFindings(report, blocksOf(report), detail),
    !report.leaderboard && renderMoved(report, detail.items),
    renderNotes(report, detail.items),
  )
  if (body === '') return verdict
  const success =
    report.command === 'check' && report.conclusion === 'pass' && report.findings.length === 0
  if (!success) return blocks(verdict, body, footer)
  const title =
    report.notes.length > 0 ? `Measures, and ${counted(report.notes.length, 'note')}` : 'Measures'
  return blocks(verdict, folded(title, blocks(body, footer)))
}

/**
 * The fullest page that fits. Nothing is cut in the middle, which could leave a code block open.
 */
export function renderMarkdown(report: Report, { maxBytes, footer }: MarkdownOptions): string {
  const icon =
    report.trend && (report.trend.regression || isEroding(report.trend))
      ? '📉'
      : icons[report.conclusion]
  const verdict = heading(icon, report.name, prose(report.headline))
  const fits = (markdown: string): boolean => Buffer.byteLength(markdown) < maxBytes
  for (const detail of details) {
    const markdown = page(report, verdict, detail, footer)
    if (fits(markdown)) return `${markdown}\n`
  }
  const last = [verdict, heading(icon, null, report.conclusion)].find(fits)
  return last ? `${last}\n` : ''
}

/** Each part is clipped, so this fits wherever a report does. */
export function renderProblem(problem: Problem, name: string | null, footer?: string): string {
  const verdict = heading(icons.inconclusive, name, 'Killgate could not run')
  return `${blocks(verdict, passage(problem.message), passage(problem.remedy), footer)}\n`
}
