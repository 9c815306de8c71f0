import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { leaderboardSections } from '../agents/views/html.js'
import { ownFile } from '../assets/locate.js'
import type { Report } from '../model/report.js'
import { findingsSection, prioritiesSections } from '../report/html/findings.js'
import { Links } from '../report/html/links.js'
import { html, type Markup } from '../report/html/markup.js'
import { scenariosSection } from '../report/html/scenarios.js'
import { pageData, sourceView } from '../report/html/source.js'
import { shortRevision, verdictSection } from '../report/html/verdict.js'
import { trendPage } from '../trend/views/html.js'

/** One page that needs no other file. Its policy lets only our own script run, and nothing load. */
export function renderHtml(report: Report): string {
  const script = readFileSync(ownFile('report/html/page.js'), 'utf8')
  const digest = createHash('sha256').update(script).digest('base64')
  const policy =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; " +
    `script-src 'sha256-${digest}'`
  const links = new Links(report)
  const views = viewsOf(links)
  const tabs = views.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)
  const styles = styleSheetsOf(report).map(
    (path) => html`<style>${{ markup: readFileSync(ownFile(path), 'utf8') }}</style>`,
  )
  const title = html`<strong>Killgate</strong> <span class="quiet">${report.name}</span>`
  const mains = views.map(
    ({ id, content }, index) =>
      html`<main id="${id}"${index > 0 && html` hidden`}>${content}</main>`,
  )

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Killgate: ${report.headline}</title>
${styles}
</head>
<body>
<header class="top">${title} <nav>${tabs}</nav></header>
${mains}
<main id="drawn" hidden></main>
<script type="application/json" id="data">${{ markup: pageData(links) }}</script>
<script type="module">${{ markup: script }}</script>
</body>
</html>
`.markup
}

function viewsOf(links: Links): { id: string; title: string; content: Markup }[] {
  const { trend, leaderboard, mutants, scenarios, findings, revisions } = links.report
  // A record of an old commit can be added to a history that has later ones.
  const commit = trend ? ` at ${shortRevision(revisions.head)}` : ''
  const latest = shortRevision(trend?.points.at(-1)?.commit ?? null)
  const details = leaderboard ? leaderboardSections(links, leaderboard) : scenariosSection(links)
  const verdict = !trend && [verdictSection(links), prioritiesSections(links)]
  const summary = html`${verdict}${findingsSection(links)}${details}`
  return [
    trend && { id: 'trend', title: `Trend to ${latest}`, content: trendPage(links, trend) },
    (!trend || scenarios.length + findings.length > 0) && {
      id: 'verdict',
      title: trend ? `Scenarios${commit}` : 'Verdict',
      content: summary,
    },
    mutants.length > 0 && { id: 'source', title: `Source${commit}`, content: sourceView(links) },
  ].filter((view) => typeof view === 'object')
}

function styleSheetsOf({ trend, leaderboard }: Report): string[] {
  return [
    ...['page', 'verdict', 'findings', 'scenarios', 'source'].map(
      (name) => `report/html/${name}.css`,
    ),
    ...(trend ? ['trend/views/trend.css'] : []),
    ...(leaderboard ? ['agents/views/leaderboard.css'] : []),
  ]
}
