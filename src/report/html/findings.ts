import { counted } from '../../model/wording.js'
import { type Block, blocksOf, remedyOf } from '../blocks.js'
import { caughtPhrase, placeText, ruleMeanings } from '../findings.js'
import { faultCount, priorityLists } from '../priorities.js'
import { diffOf, faultFigure } from './faults.js'
import type { Links } from './links.js'
import { folded, html, type Markup, withCode } from './markup.js'

const prioritiesOpen = 5

export function findingsSection(links: Links): Markup | false {
  const cards = blocksOf(links.report).map((block) => card(block, links))
  return (
    cards.length > 0 &&
    html`<section><h2>Findings <small>${cards.length}</small></h2>${cards}</section>`
  )
}

function card(block: Block, links: Links): Markup {
  const { level, rules, title, location, edits, effect, fault, seen, scenarios, faults, lead } =
    block
  const name = title || ruleMeanings[lead.rule]
  const remedy = remedyOf(block)
  const ids = faults.map(({ id }) => id)
  const tags = rules.map(
    (rule) => html`<span class="tag" title="${ruleMeanings[rule]}">${level} · ${rule}</span>`,
  )
  const scenariosLink =
    scenarios.length > 0 &&
    links.toScenarios(`Scenarios: ${name}`, scenarios, counted(scenarios.length, 'scenario'))
  const command =
    lead.command !== null &&
    html`<p class="command"><span>Reproduce</span> <code>${lead.command}</code></p>`
  return html`
<article class="card finding ${level}">
<header><h3>${name}</h3>${tags}</header>
<p class="places">${location && html`<code>${placeText(location)}</code>`}
${scenariosLink}
${ids.length > 0 && links.toFaults(`Faults: ${name}`, ids, counted(ids.length, 'fault'))}</p>
${edits.map((edit) => diffOf(edit, `The edit, in ${edit.file}`))}
<p class="message">${effect}</p>
${fault && faultFigure(fault, links, caughtPhrase(lead, fault.id))}
${seen && html`<p>${withCode(seen)}</p>`}
${remedy && html`<p><strong>To mend:</strong> ${withCode(remedy.text)}</p>`}
${remedy?.edits.map((edit) => diffOf(edit, `The fix, in ${edit.file}`))}
${command}
</article>`
}

export function prioritiesSections(links: Links): Markup[] {
  return priorityLists(links.report).map(({ title, items }) => {
    const rows = items.map((item) => {
      const faults = links.toFaults(`Faults: ${item.name}`, item.faults, faultCount(item))
      const place = html`<code class="quiet">${placeText(item.place)}</code>`
      return html`<li><strong>${item.name}</strong> ${place}
<p>${faults} ${item.phrase}. ${item.seen && withCode(item.seen)}</p></li>`
    })
    const list = folded(
      rows,
      prioritiesOpen,
      'item',
      (some) => html`<ul class="card priorities">${some}</ul>`,
    )
    return html`<section><h2>${title} <small>${items.length}</small></h2>${list}</section>`
  })
}
