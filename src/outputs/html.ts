import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { leaderboardSections } from '../agents/views/html.js'
import { ownFile, packageFile } from '../assets/locate.js'
import type { Report } from '../model/report.js'
import { faultDrawer } from '../report/html/faults.js'
import { findingsSection } from '../report/html/findings.js'
import { html } from '../report/html/markup.js'
import { hasScripts } from '../report/html/parts.js'
import { scenariosSection } from '../report/html/scenarios.js'
import { verdictSection } from '../report/html/verdict.js'
import { renderMutationReport } from '../report/mutation-report.js'
import { trendPage } from '../trend/views/html.js'

/** One page that needs no other file. Its policy lets only our own scripts run, and nothing load. */
export function renderHtml(report: Report): string {
  const paths = [
    packageFile('mutation-testing-elements/dist/mutation-test-elements.js'),
    ownFile('report/html/page.js'),
  ]
  const scripts = hasScripts(report) ? paths.map((path) => readFileSync(path, 'utf8')) : []
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`)
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${hashes.join(' ') || "'none'"}`
  const data = renderMutationReport(report).replaceAll('<', '\\u003c')
  const drawFaults = faultDrawer(report)
  const { trend } = report
  const tabs = html`<nav>
${trend && html`<button data-view="trend" aria-pressed="true">Trend</button>`}
<button data-view="verdict" aria-pressed="${String(!trend)}">${trend ? 'Scenarios' : 'Verdict'}</button>
<button data-view="source" aria-pressed="false">Source</button>
</nav>`

  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Killgate: ${report.headline}</title>
${styleSheetsOf(report).map((path) => html`<style>${{ markup: readFileSync(ownFile(path), 'utf8') }}</style>`)}
</head>
<body>
<header class="top"><strong>Killgate</strong> <span class="quiet">${report.name}</span> ${hasScripts(report) && tabs}</header>
${trend && html`<main id="trend">${trendPage(report, trend)}</main>`}
<main id="verdict"${trend && html` hidden`}>
${!trend && verdictSection(report)}
${findingsSection(report, drawFaults)}
${report.leaderboard ? leaderboardSections(report, report.leaderboard, drawFaults) : scenariosSection(report, drawFaults)}
</main>
<main id="source" hidden><p class="credit quiet">Drawn by mutation-testing-elements, under the Apache License 2.0.</p></main>
<script type="application/json" id="mutation-report">${{ markup: data }}</script>
${scripts.map((script) => html`<script>${{ markup: script }}</script>`)}
</body>
</html>
`.markup
}

function styleSheetsOf({ trend, leaderboard }: Report): string[] {
  return [
    ...['page', 'verdict', 'findings', 'scenarios'].map((name) => `report/html/${name}.css`),
    ...(trend ? ['trend/views/trend.css'] : []),
    ...(leaderboard ? ['agents/views/leaderboard.css'] : []),
  ]
}
