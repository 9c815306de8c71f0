import type { Finding, Report } from '../../model/report.js'
import { byUrgency, caughtPhrase, levelOf, placeText, ruleMeanings } from '../findings.js'
import type { DrawFaults } from './faults.js'
import { html, type Markup } from './markup.js'

export function findingsSection(report: Report, drawFaults: DrawFaults): Markup {
  if (report.findings.length === 0) return html``
  const cards = byUrgency(report.findings).map((finding) => card(report, finding, drawFaults))
  return html`<section><h2>Findings <small>${cards.length}</small></h2>${cards}</section>`
}

function card(report: Report, finding: Finding, drawFaults: DrawFaults): Markup {
  const { rule, location, command } = finding
  const level = levelOf(finding)
  const scenario = report.scenarios.find(({ id }) => id === finding.scenario)
  const places = new Set([finding.scenario, location && placeText(location)].filter((place) => place !== null))
  const faults = drawFaults(finding.mutants, (id) => caughtPhrase(finding, id))
  return html`
<article class="card finding ${level}">
<header>
<h3>${scenario?.name ?? ruleMeanings[rule]}</h3>
<span class="tag ${level}" title="${ruleMeanings[rule]}">${level} · ${rule}</span>
</header>
<p class="places">${[...places].map((place) => html`<code>${place}</code> `)}</p>
<p class="message">${finding.message}</p>
${faults}
${command !== null && html`<p class="command"><span>Reproduce</span> <code>${command}</code></p>`}
</article>`
}
