import type { Report, ScenarioReport } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { percent, whyUnmeasured } from '../figures.js'
import { placeText } from '../findings.js'
import type { DrawFaults } from './faults.js'
import { html, type Markup } from './markup.js'
import { filterBox } from './parts.js'

const filterFrom = 8

export function scenariosSection(report: Report, drawFaults: DrawFaults): Markup {
  if (report.scenarios.length === 0) return html``
  const failing = new Set(report.findings.filter(({ level }) => level === 'fail').map(({ scenario }) => scenario))
  const rank = ({ id, lost, change }: ScenarioReport) =>
    failing.has(id) ? 0 : lost.length > 0 ? 1 : change === 'unchanged' ? 3 : 2
  const cards = report.scenarios.toSorted((a, b) => rank(a) - rank(b)).map((one) => card(one, drawFaults))
  const filter = cards.length >= filterFrom && filterBox(report, 'scenarios')
  return html`<section class="scenarios"><h2>Scenarios <small>${cards.length}</small>${filter}</h2>${cards}</section>`
}

function card(scenario: ScenarioReport, drawFaults: DrawFaults): Markup {
  const { id, name, change, lost, gained, survived, dropped, reasons, moved } = scenario
  const why = whyUnmeasured(scenario)
  const missed = survived.filter((mutant) => !lost.includes(mutant))
  const group = (title: string, meaning: string, ids: string[]) =>
    ids.length > 0 && html`<h4>${title} ${ids.length} <small>${meaning}</small></h4>${drawFaults(ids)}`
  return html`
<details class="card scenario">
<summary>
<span class="title"><strong>${name}</strong> <code>${id}</code></span>
${change !== 'unchanged' && html`<span class="tag">${change}</span>`}
${lost.length > 0 && html`<span class="tag fail">${lost.length} lost</span>`}
${gained.length > 0 && html`<span class="tag pass">${gained.length} gained</span>`}
${why === null ? killBar(scenario) : change !== 'removed' && html`<span class="tag warn">not measured</span>`}
</summary>
${why !== null && html`<p class="message">Not measured: ${why}</p>`}
<ol class="steps">${scenario.steps.map(stepRow)}</ol>
${measures(scenario)}
${reasons.length > 0 && html`<p class="quiet">Selected: ${reasons.join('; ')}</p>`}
${moved.length > 0 && html`<p class="quiet">Moved: ${moved.join('; ')}</p>`}
${group('Lost', 'the reference killed these, and this scenario does not', lost)}
${group('Gained', 'this scenario kills these, and the reference did not', gained)}
${group('Missed', 'it reaches these, and still passes', missed)}
${group('Dropped', 'these have no verdict', dropped)}
</details>`
}

function killBar({ killed, killedByAssertion, survived }: ScenarioReport): Markup {
  const reached = killed.length + survived.length
  const width = (count: number) => (reached === 0 ? 0 : Math.round((100 * count) / reached))
  const part = (kind: string, count: number) => html`<i class="${kind}" style="width:${width(count)}%"></i>`
  const parts = [part('asserted', killedByAssertion.length), part('other', killed.length - killedByAssertion.length)]
  const title = `${killedByAssertion.length} by an assertion`
  return html`<span class="kills" title="${title}">kills ${killed.length} of ${reached}<span class="bar">${parts}</span></span>`
}

function stepRow({ keyword, text, definition, changed }: ScenarioReport['steps'][number]): Markup {
  const tag = changed && html` <span class="tag warn">changed</span>`
  const place = definition && html`<code>${placeText(definition)}</code>`
  return html`<li><b>${keyword}</b> <span>${text}${tag}</span> ${place}</li>`
}

function measures(scenario: ScenarioReport): Markup {
  const { base, apiF1, coverageJaccard, untried } = scenario
  const share = (value: number | null) => (value === null ? null : percent(value))
  const sides = (show: (side: NonNullable<typeof base>) => string | number | null) => {
    const [before, after] = [base && show(base), show(scenario)]
    return before === null || before === after ? after : `${before} → ${after ?? '–'}`
  }
  const rows = Object.entries({
    Outcome: sides((side) => side.outcome),
    Recall: sides((side) => share(side.recall)),
    'Kill-complete': sides(({ killComplete }) => (killComplete === null ? null : killComplete ? 'yes' : 'no')),
    'Assertion kills': sides((side) => side.assertionKills),
    'API F1': share(apiF1),
    'Coverage Jaccard': share(coverageJaccard),
    Untried: untried > 0 ? counted(untried, 'mutant') : null,
  })
  return html`<dl>${rows.map(([name, value]) => value !== null && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`
}
