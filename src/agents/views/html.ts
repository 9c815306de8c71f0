import { groupBy } from '../../model/collections.js'
import {
  behaviourNames,
  type Comparison,
  type Estimate,
  type Leaderboard,
  measureNames,
} from '../../model/leaderboard.js'
import { type ScoredTask, scoredTasks } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { percent } from '../../report/figures.js'
import type { Links } from '../../report/html/links.js'
import { html, type Markup } from '../../report/html/markup.js'
import { filterBox, stepList } from '../../report/html/scenarios.js'
import {
  behaviourTitles,
  comparisonTitle,
  disclosuresOf,
  flipGroups,
  intervalText,
  legendOf,
  outcomeTitle,
  type Table,
  tablesOf,
} from './figures.js'

const markLegend = html`<p class="quiet">One square for each model, in the order of the leaderboard:
<i class="mark pass"></i> kill-complete, <i class="mark warn"></i> passes but misses faults,
<i class="mark fail"></i> does not pass, <i class="mark"></i> excluded.</p>`

function table(
  heading: readonly string[],
  rows: readonly (readonly (Markup | string)[])[],
): Markup {
  const row = ([first, ...cells]: (typeof rows)[number]) =>
    html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`
  const columns = heading.map((name) => html`<th scope="col">${name}</th>`)
  const head = html`<thead><tr>${columns}</tr></thead>`
  return html`<div class="board"><table>${head}<tbody>${rows.map(row)}</tbody></table></div>`
}

/** The bar is the mean, and the line across it the interval. */
function gauge(estimate: Estimate): Markup {
  const { value, interval } = estimate
  if (value === null) return html`–`
  const width = (share: number) => (100 * share).toFixed(1)
  const range =
    interval &&
    html`<b style="left:${width(interval[0])}%;width:${width(interval[1] - interval[0])}%"></b>`
  const bar = html`<span class="gauge"><i style="width:${width(value)}%"></i>${range}</span>`
  return html`<strong>${percent(value)}</strong> <small>${intervalText(estimate)}</small>${bar}`
}

/** The tables of outcomes and of behaviours, in which each count opens to its tasks. */
function countTables(links: Links, leaderboard: Leaderboard): Markup[] {
  const [, outcomes, behaviours] = tablesOf(leaderboard)
  const rowsWith = (cells: (own: ScoredTask[], model: string) => Markup[]) =>
    leaderboard.entries.map(({ model }) => {
      const own = scoredTasks(links.report).filter(({ prediction }) => prediction.model === model)
      return [model, ...cells(own, model)]
    })
  const ofOutcomes = rowsWith((own, model) =>
    outcomes.heading.slice(1).map((title) => {
      const some = own.filter(({ outcome }) => outcomeTitle(outcome ?? '') === title)
      return links.toScenarios(`${title}: ${model}`, some)
    }),
  )
  const ofBehaviours = rowsWith((own, model) =>
    behaviourNames.map((name) => {
      const told = own.filter(({ prediction }) => prediction.behaviours[name] !== null)
      const yes = told.filter(({ prediction }) => prediction.behaviours[name])
      const counts = [
        links.toScenarios(`${behaviourTitles[name]}: ${model}`, yes),
        links.toScenarios(model, told),
      ]
      return told.length > 0 ? html`${counts[0]} of ${counts[1]}` : html`–`
    }),
  )
  const section = ({ title, heading }: Table, rows: typeof ofOutcomes) =>
    html`<section><h2>${title}</h2><div class="card">${table(heading, rows)}</div></section>`
  return [section(outcomes, ofOutcomes), section(behaviours, ofBehaviours)]
}

export function leaderboardSections(links: Links, leaderboard: Leaderboard): Markup {
  const { report } = links
  const { entries, comparisons } = leaderboard
  const [measures] = tablesOf(leaderboard)
  const gauges = entries.map((entry) => [
    entry.model,
    ...measureNames.map((name) => gauge(entry.measures[name])),
  ])
  const disclosures = disclosuresOf(report, leaderboard)
  const rank = (row: ScoredTask) => entries.findIndex(({ model }) => model === row.prediction.model)
  const tasks = [...groupBy(scoredTasks(report), ({ id }) => id).values()].map((rows) =>
    rows.toSorted((a, b) => rank(a) - rank(b)),
  )
  const measuresCard = html`<div class="card">${table(measures.heading, gauges)}</div>`
  const tables = html`<section><h2>${measures.title}</h2>${measuresCard}
<p class="quiet">${legendOf(leaderboard)}</p></section>
${countTables(links, leaderboard)}`
  const disclosed = list(counted(disclosures.length, 'item'), disclosures, disclosures.length <= 10)
  const leftOut = html`<section><h2>Dropped, excluded and rejected</h2>${disclosed}</section>`
  const tasksHeading = html`<h2>Tasks <small>${tasks.length}</small>${filterBox('tasks')}</h2>`
  return html`
${comparisons.map(comparisonSection)}
${entries.length > 0 && tables}
${disclosures.length > 0 && leftOut}
<section class="scenarios">${tasksHeading}${markLegend}
${tasks.map((rows) => card(rows, links))}</section>`
}

function list(title: Markup | string, items: readonly (Markup | string)[], open: boolean): Markup {
  const summary = html`<summary>${title}</summary>`
  const rows = items.map((item) => html`<li>${item}</li>`)
  return html`<details class="card listing" ${open && 'open'}>${summary}<ul>${rows}</ul></details>`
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

function card(rows: readonly ScoredTask[], links: Links): Markup {
  const task = rows[0] as ScoredTask
  const { id, name, prediction } = task
  const marks = rows.map((row) => {
    const [text, tone] = verdictOf(row)
    return html`<i class="mark ${tone}" title="${row.prediction.model}: ${text}"></i>`
  })
  const answer = (yes: boolean | null) =>
    yes === null
      ? '–'
      : html`<span class="tag ${yes ? 'pass' : 'fail'}">${yes ? 'yes' : 'no'}</span>`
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
  const baseline =
    judged.length > 0 && `${judged.filter(Boolean).length} of ${judged.length} kill-complete`
  const title = html`<span class="title"><strong>${name}</strong> <code>${id}</code></span>`
  const targets = prediction.targets.join(', ') || 'none'
  const ownKills = counted(prediction.reference.kills, 'mutant')
  return html`
<details class="card scenario" id="${links.cardOf(task)}">
<summary>${title}<span class="kills">${baseline}<span>${marks}</span></span></summary>
${stepList(task)}
<p class="quiet">Targets: ${targets}. The project's own steps kill ${ownKills}.</p>
${table(heading, cells)}
${rows.map((row) => shortfall(row, links))}
</details>`
}

function shortfall(
  { prediction: { model, failure }, name, lost, moved, unmeasured }: ScoredTask,
  links: Links,
): Markup {
  const why = failure ?? unmeasured
  if (why) return html`<p class="message"><strong>${model}</strong>: ${why}</p>`
  if (lost.length === 0) return html``
  const faults = links.toFaults(`Missed by ${model}: ${name}`, lost, counted(lost.length, 'fault'))
  const differences = moved.slice(0, 6).join('; ')
  const remark = html`<span class="quiet">Beside the project's own steps, it ${differences}.</span>`
  return html`<p><strong>${model}</strong> misses ${faults}.
${moved.length > 0 && remark}</p>`
}
