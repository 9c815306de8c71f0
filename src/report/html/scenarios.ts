import { sortBy } from '../../model/collections.js'
import type { ScenarioReport } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { isWeak, percent, weakestFirst, whyUnmeasured } from '../figures.js'
import { placeText } from '../findings.js'
import type { Links } from './links.js'
import { html, type Markup } from './markup.js'

const filterFrom = 8

export function filterBox(what: string): Markup {
  return html`<input type="search" placeholder="Filter" aria-label="Filter ${what}">`
}

const option = (value: string, label: string) => html`<option value="${value}">${label}</option>`

const orderBox = html`<select aria-label="Order of the scenarios">
${option('urgent', 'Weakest first')}${option('asserted', 'Fewest assertion kills')}
${option('written', 'As written')}</select>`

export function scenariosSection(links: Links): Markup | false {
  const { scenarios, findings } = links.report
  const failing = new Set(
    findings.filter(({ level }) => level === 'fail').map(({ scenario }) => scenario),
  )
  const urgent = sortBy(
    weakestFirst(scenarios),
    ({ id }) => !failing.has(id),
    ({ lost }) => lost.length === 0,
  )
  const cards = urgent.map((one, rank) =>
    card(one, { urgent: rank, written: scenarios.indexOf(one) }, links),
  )
  const controls = cards.length >= filterFrom && html`${filterBox('scenarios')}${orderBox}`
  const heading = html`<h2>Scenarios <small>${cards.length}</small>${controls}</h2>`
  return cards.length > 0 && html`<section class="scenarios">${heading}${cards}</section>`
}

function card(
  scenario: ScenarioReport,
  ranks: Record<'urgent' | 'written', number>,
  links: Links,
): Markup {
  const { id, name, change, lost, gained, killedByAssertion, reasons, moved } = scenario
  const why = whyUnmeasured(scenario)
  const tag = (tone: string, word: string, ids: string[]) => {
    if (ids.length === 0) return false
    const link = links.toFaults(`Kills ${word}: ${name}`, ids, `${ids.length} ${word}`)
    return html`<span class="tag ${tone}">${link}</span>`
  }
  const unmeasuredTag = change !== 'removed' && html`<span class="tag warn">not measured</span>`
  return html`
<details class="card scenario" id="${links.cardOf(scenario)}" data-urgent="${ranks.urgent}"
 data-written="${ranks.written}" data-asserted="${killedByAssertion.length}">
<summary>
<span class="title"><strong>${name}</strong> <code>${id}</code></span>
${change !== 'unchanged' && html`<span class="tag">${change}</span>`}
${isWeak(scenario) && html`<span class="tag warn">no assertion kill</span>`}
${tag('fail', 'lost', lost)}${tag('pass', 'gained', gained)}
${why === null ? killBar(scenario, links) : unmeasuredTag}
</summary>
${why !== null && html`<p class="message">Not measured: ${why}</p>`}
${stepList(scenario)}
${measures(scenario, links)}
${reasons.length > 0 && html`<p class="quiet">Selected: ${reasons.join('; ')}</p>`}
${moved.length > 0 && html`<p class="quiet">Moved: ${moved.join('; ')}</p>`}
</details>`
}

function killBar(
  { name, killed, killedByAssertion, survived, score }: ScenarioReport,
  links: Links,
): Markup {
  const reached = [...killed, ...survived]
  const width = (count: number) => Math.round((100 * count) / Math.max(1, reached.length))
  const part = (kind: string, count: number) =>
    html`<i class="${kind}" style="width:${width(count)}%"></i>`
  const parts = [
    part('asserted', killedByAssertion.length),
    part('other', killed.length - killedByAssertion.length),
  ]
  const killedLink = links.toFaults(`Killed: ${name}`, killed)
  const reachedLink = links.toFaults(`Reached: ${name}`, reached)
  const counts = html`${killedLink} of ${reachedLink}`
  const legend = 'Dark: by an assertion. Light: by an error or a time-out.'
  return html`<span class="kills"><span>kills ${counts} (${percent(score)})</span>
<span class="bar" title="${legend}">${parts}</span></span>`
}

function tableOf(rows: readonly string[][]): Markup {
  const row = (cells: readonly string[]) =>
    html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`
  return html`<div class="cells"><table>${rows.map(row)}</table></div>`
}

export function stepList({ steps, removedSteps = [], examples = [] }: ScenarioReport): Markup {
  const rows = steps.map(({ keyword, text, definition, changed, table, docString }) => {
    const tag = changed && html` <span class="tag warn">changed</span>`
    const place = definition && html`<code>${placeText(definition)}</code>`
    const argument = table
      ? tableOf(table)
      : docString !== undefined && html`<pre class="cells">${docString}</pre>`
    return html`<li><b>${keyword}</b> <span>${text}${tag}</span> ${place}${argument}</li>`
  })
  const removed = removedSteps.map(
    (text) =>
      html`<li><b></b> <span><s>${text}</s> <span class="tag fail">removed</span></span></li>`,
  )
  const tables = examples.map((table) => html`<li><b>Examples</b>${tableOf(table)}</li>`)
  return html`<ol class="steps">${rows}${removed}${tables}</ol>`
}

function measures(scenario: ScenarioReport, links: Links): Markup {
  const {
    name,
    base,
    apiF1,
    coverageJaccard,
    untried,
    killedByAssertion,
    survived,
    dropped,
    derived,
  } = scenario
  const share = (value: number | null) => (value === null ? null : percent(value))
  const sides = (show: (side: NonNullable<typeof base>) => string | null) => {
    const [before, after] = [base && show(base), show(scenario)]
    return before === null || before === after ? after : `${before} → ${after ?? '–'}`
  }
  const faults = (title: string, ids: string[] = []) =>
    ids.length > 0 && links.toFaults(`${title}: ${name}`, ids)
  const rows = Object.entries({
    Outcome: sides((side) => side.outcome),
    Recall: sides((side) => share(side.recall)),
    'Kill-complete': sides(({ killComplete }) =>
      killComplete === null ? null : killComplete ? 'yes' : 'no',
    ),
    'Killed by an assertion': faults('Killed by an assertion', killedByAssertion),
    Missed: faults('Missed', survived),
    'Read and missed': faults('Read and missed', derived?.visible),
    'No verdict': faults('No verdict', dropped),
    'API F1': share(apiF1),
    'Coverage Jaccard': share(coverageJaccard),
    Untried: untried > 0 && counted(untried, 'mutant'),
  })
  const entries = rows.map(
    ([title, value]) => value && html`<div><dt>${title}</dt><dd>${value}</dd></div>`,
  )
  return html`<dl>${entries}</dl>`
}
