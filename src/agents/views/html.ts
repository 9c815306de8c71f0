import { groupBy } from '../../model/collections.js'
import {
  behaviourNames,
  type Comparison,
  type Estimate,
  type Leaderboard,
  measureNames,
} from '../../model/leaderboard.js'
import { type Report, type ScoredTask, scoredTasks } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { percent } from '../../report/figures.js'
import type { DrawFaults } from '../../report/html/faults.js'
import { html, type Markup } from '../../report/html/markup.js'
import { filterBox } from '../../report/html/parts.js'
import {
  behaviourTitles,
  comparisonTitle,
  disclosuresOf,
  flipGroups,
  intervalText,
  legendOf,
  outcomeTitle,
  tablesOf,
} from './figures.js'

const faultsShown = 2

function table(heading: readonly string[], rows: readonly (readonly (Markup | string)[])[]): Markup {
  const row = ([first, ...cells]: (typeof rows)[number]) =>
    html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`
  return html`<div class="board"><table><thead><tr>${heading.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead><tbody>${rows.map(row)}</tbody></table></div>`
}

/** The bar is the mean, and the line across it the interval. */
function gauge(estimate: Estimate): Markup {
  const { value, interval } = estimate
  if (value === null) return html`–`
  const width = (share: number) => (100 * share).toFixed(1)
  const range = interval && html`<b style="left:${width(interval[0])}%;width:${width(interval[1] - interval[0])}%"></b>`
  return html`<strong>${percent(value)}</strong> <small>${intervalText(estimate)}</small><span class="gauge"><i style="width:${width(value)}%"></i>${range}</span>`
}

export function leaderboardSections(report: Report, leaderboard: Leaderboard, drawFaults: DrawFaults): Markup {
  const { entries, comparisons } = leaderboard
  const [measures, ...others] = tablesOf(leaderboard)
  const gauges = entries.map((entry) => [entry.model, ...measureNames.map((name) => gauge(entry.measures[name]))])
  const disclosures = disclosuresOf(report, leaderboard)
  const rank = (row: ScoredTask) => entries.findIndex(({ model }) => model === row.prediction.model)
  const tasks = [...groupBy(scoredTasks(report), ({ id }) => id).values()].map((rows) =>
    rows.toSorted((a, b) => rank(a) - rank(b)),
  )
  const tables = html`<section><h2>${measures.title}</h2><div class="card">${table(measures.heading, gauges)}</div>
<p class="quiet">${legendOf(leaderboard)}</p></section>
${others.map(({ title, heading, rows }) => html`<section><h2>${title}</h2><div class="card">${table(heading, rows)}</div></section>`)}`
  const filter = filterBox(report, 'tasks')
  return html`
${comparisons.map(comparisonSection)}
${entries.length > 0 && tables}
${disclosures.length > 0 && html`<section><h2>Dropped, excluded and rejected</h2>${list(counted(disclosures.length, 'item'), disclosures, disclosures.length <= 10)}</section>`}
<section class="scenarios"><h2>Tasks <small>${tasks.length}</small>${filter}</h2>${tasks.map((rows) => card(rows, drawFaults))}</section>`
}

function list(title: Markup | string, items: readonly (Markup | string)[], open: boolean): Markup {
  return html`<details class="card listing" ${open && 'open'}><summary>${title}</summary><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></details>`
}

function comparisonSection(comparison: Comparison): Markup {
  const groups = flipGroups(comparison).map(({ title, now, flips }) =>
    list(
      html`<span class="tag ${now ? 'pass' : 'fail'}">${title}</span>`,
      flips.map(({ name, scenario }) => html`${name} <code>${scenario}</code>`),
      flips.length <= 5,
    ),
  )
  return html`<section><h2>${comparisonTitle(comparison)}</h2>${groups}</section>`
}

function verdictOf({ outcome, killComplete }: ScoredTask): [text: string, tone: string] {
  if (outcome === 'pass') return killComplete ? ['Kill-complete', 'pass'] : ['Pass', 'warn']
  return [outcomeTitle(outcome ?? ''), outcome === 'infrastructure_excluded' ? '' : 'fail']
}

function card(rows: readonly ScoredTask[], drawFaults: DrawFaults): Markup {
  const { id, name, steps, prediction } = rows[0] as ScoredTask
  const marks = rows.map(
    (row) => html`<i class="mark ${verdictOf(row)[1]}" title="${row.prediction.model}: ${verdictOf(row)[0]}"></i>`,
  )
  const answer = (yes: boolean | null) =>
    yes === null ? '–' : html`<span class="tag ${yes ? 'pass' : 'fail'}">${yes ? 'yes' : 'no'}</span>`
  const cells = rows.map((row) => [
    row.prediction.model,
    html`<span class="tag ${verdictOf(row)[1]}">${verdictOf(row)[0]}</span>`,
    ...[row.apiF1, row.coverageJaccard, row.recall].map(percent),
    ...behaviourNames.map((behaviour) => answer(row.prediction.behaviours[behaviour])),
  ])
  const heading = [
    'Model',
    'Outcome',
    'API F1',
    'Coverage Jaccard',
    'Mutant recall',
    ...behaviourNames.map((one) => behaviourTitles[one]),
  ]
  const judged = rows.flatMap(({ killComplete }) => killComplete ?? [])
  const baseline = judged.length > 0 && `${judged.filter(Boolean).length} of ${judged.length} kill-complete`
  return html`
<details class="card scenario">
<summary><span class="title"><strong>${name}</strong> <code>${id}</code></span><span class="kills">${baseline}<span>${marks}</span></span></summary>
<ol class="steps">${steps.map(({ keyword, text }) => html`<li><b>${keyword}</b> <span>${text}</span></li>`)}</ol>
<p class="quiet">Targets: ${prediction.targets.join(', ') || 'none'}. The project's own steps kill ${counted(prediction.reference.kills, 'mutant')}.</p>
${table(heading, cells)}
${rows.map((row) => shortfall(row, drawFaults))}
</details>`
}

function shortfall(
  { prediction: { model, failure }, lost, moved, unmeasured }: ScoredTask,
  drawFaults: DrawFaults,
): Markup {
  const why = failure ?? unmeasured
  if (why) return html`<p class="message"><strong>${model}</strong>: ${why}</p>`
  if (lost.length === 0) return html``
  return html`<h4>${model} <small>misses ${counted(lost.length, 'fault')}${lost.length > faultsShown && ', among them these'}</small></h4>
${moved.length > 0 && html`<p class="quiet">Beside the project's own steps, it ${moved.slice(0, 6).join('; ')}.</p>`}
${drawFaults(lost.slice(0, faultsShown))}`
}
