import type { Report } from '../../model/report.js'
import { type Change, type Explanation, isRegression, type Stamp, type Trend } from '../../model/trend.js'
import { counted } from '../../model/wording.js'
import { percent } from '../../report/figures.js'
import { html, type Markup } from '../../report/html/markup.js'
import { renderChart } from './chart.js'
import { isEroding } from './erosion.js'
import {
  causeSentence,
  changeSentences,
  commitLines,
  effectPhrase,
  erosionSentences,
  figuresOf,
  seriesPhrase,
  stampPhrase,
  weaknessLines,
} from './wording.js'

const shownOpen = 10
const scenariosOpen = 3

export function trendPage({ headline, notes }: Report, trend: Trend): Markup {
  const last = trend.points.at(-1)
  const [tone, stamp] = trend.regression
    ? ['fail', 'regression']
    : isEroding(trend)
      ? ['warn', 'erosion']
      : ['', 'trend']
  const facts =
    last &&
    `${counted(trend.points.length, 'record')} with ${seriesPhrase(last.series)} · the last is ${stampPhrase(last)}`
  const tiles = figuresOf(trend).map(
    ({ name, value, detail, tone }) =>
      html`<div class="card tile"><span>${name}</span><strong>${value}</strong><span class="${tone}">${detail}</span></div>`,
  )
  const erosion = erosionSentences(trend)
  const chart = `data:image/svg+xml;base64,${Buffer.from(renderChart(trend)).toString('base64')}`
  return html`
<section class="verdict">
<span class="stamp ${tone}">${stamp}</span>
<h1>${headline}</h1>
<p class="quiet">${facts}</p>
<div class="tiles">${tiles}</div>
${erosion.length > 0 && html`<p class="erosion"><strong>Erosion.</strong> ${erosion.join(' ')}</p>`}
${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
<figure class="card chart"><img src="${chart}" alt="The score, assertion kills, kill-completeness, recall and lost kills of each record">
${trend.unrestored.length > 0 && html`<figcaption>A dashed line marks a record whose lost kills are still missing.</figcaption>`}</figure>
</section>
${section(
  'Lost, and not restored',
  trend.unrestored.map(
    (one) =>
      html`<article class="card finding ${isRegression(one) ? 'fail' : 'warn'}"><p class="quiet">Since ${stampPhrase(one.record)}</p>${explained(one, one.record)}</article>`,
  ),
)}
${weaknesses(trend)}
${weakest(trend)}
${section(
  'Changes',
  trend.changes.map((change) => changeCard(change, trend)),
)}`
}

function section(title: string, cards: readonly Markup[]): Markup | false {
  return cards.length > 0 && html`<section><h2>${title} <small>${cards.length}</small></h2>${cards}</section>`
}

function folded(
  items: readonly Markup[],
  open: number,
  noun: string,
  wrap = (some: readonly Markup[]) => html`${some}`,
): Markup {
  const rest = items.slice(open)
  return html`${wrap(items.slice(0, open))}${rest.length > 0 && html`<details class="more"><summary>${counted(rest.length, `more ${noun}`)}</summary>${wrap(rest)}</details>`}`
}

function explained({ cause, scenarios }: Explanation, record: Stamp): Markup {
  const effects = scenarios.map((one) => {
    const faults = [
      ...one.lostFaults.map(
        ({ id, name, uncaught }) => html`<del>${name} <small>${id}${uncaught && ', uncaught'}</small></del>`,
      ),
      ...one.gainedFaults.map(({ name }) => html`<ins>${name}</ins>`),
    ]
    return html`<p><strong>${one.name}</strong> <code class="quiet">${one.id}</code> ${effectPhrase(one)}</p>${one.finding && html`<p>${one.finding}</p>`}${faults.length > 0 && html`<pre class="fault">${faults}</pre>`}`
  })
  const commits = commitLines(cause, record).map((line) => html`<li>${line}</li>`)
  return html`<div class="cause"><h3>${causeSentence(cause)}</h3><ul class="commits">${commits}</ul>${folded(effects, scenariosOpen, 'scenario')}</div>`
}

function changeCard(change: Change, trend: Trend): Markup {
  const { to, from, explanations } = change
  const moved = trend.points.find(({ id }) => id === to.id)?.moved
  return html`
<details class="card scenario">
<summary><span class="title"><strong>${to.subject}</strong> <code>${stampPhrase(to)}</code></span>
${moved && moved.lost > 0 && html`<span class="tag fail">${moved.lost} lost</span>`}
${moved && moved.gained > 0 && html`<span class="tag pass">${moved.gained} gained</span>`}
${explanations.length === 0 && html`<span class="tag">only source</span>`}</summary>
<p class="quiet">Since ${stampPhrase(from)}. ${changeSentences(change, trend).join(' ')}</p>
${explanations.map((one) => explained(one, to))}
</details>`
}

function weaknesses(trend: Trend): Markup | false {
  const items = weaknessLines(trend).map((line) => html`<li><code>${line}</code></li>`)
  const list = folded(items, shownOpen, 'item', (some) => html`<ul class="notes">${some}</ul>`)
  return (
    items.length > 0 &&
    html`<section><h2>Loose checks and visible survivors <small>${items.length}</small></h2>${list}</section>`
  )
}

function weakest({ features, scenarios }: Trend): Markup {
  const row = (
    title: Markup,
    hollow: string | false,
    { killed, reached, assertionKills }: Trend['features' | 'scenarios'][number],
  ) =>
    html`<tr><td>${title} ${hollow && html`<span class="tag fail">${hollow}</span>`}</td><td>${assertionKills}</td><td>${killed} of ${reached}</td><td>${percent(reached > 0 ? killed / reached : null)}</td></tr>`
  const table = (rows: readonly Markup[]) =>
    html`<table class="card"><tr><th></th><th>Assertion kills</th><th>Killed</th><th>Score</th></tr>${rows}</table>`
  const ofFeatures = features.map((one) =>
    row(
      html`<code>${one.file}</code> <small>${counted(one.scenarios, 'scenario')}</small>`,
      one.hollow > 0 && `${one.hollow} hollow`,
      one,
    ),
  )
  const ofScenarios = scenarios.map((one) =>
    row(html`${one.name} <code class="quiet">${one.id}</code>`, one.hollow && 'hollow', one),
  )
  return html`
<section class="weakest"><h2>Features <small>the weakest first</small></h2>${folded(ofFeatures, shownOpen, 'feature', table)}</section>
<section class="weakest"><h2>Scenarios <small>the weakest first</small></h2>${folded(ofScenarios, shownOpen, 'scenario', table)}</section>`
}
