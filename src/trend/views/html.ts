import { unique } from '../../model/collections.js'
import type { ScenarioReport } from '../../model/report.js'
import {
  type Change,
  type Explanation,
  isRegression,
  type Stamp,
  type Trend,
} from '../../model/trend.js'
import { counted } from '../../model/wording.js'
import { percent } from '../../report/figures.js'
import { prioritiesSections } from '../../report/html/findings.js'
import type { Links } from '../../report/html/links.js'
import { folded, html, type Markup } from '../../report/html/markup.js'
import { isEroding } from './erosion.js'
import { chartSection, isOfLastRecord, tilesOf } from './figures-html.js'
import {
  causeSentence,
  changeSentences,
  commitLines,
  effectPhrase,
  erosionSentences,
  seriesPhrase,
  short,
  stampPhrase,
  weaknessLines,
} from './wording.js'

const shownOpen = 10
const scenariosOpen = 3

export function trendPage(links: Links, trend: Trend): Markup {
  const { headline, notes } = links.report
  const last = trend.points.at(-1)
  const [tone, stamp] = trend.regression
    ? ['fail', 'regression']
    : isEroding(trend)
      ? ['warn', 'erosion']
      : ['', 'trend']
  const facts =
    last &&
    `${counted(trend.points.length, 'record')} with ${seriesPhrase(last.series)} ` +
      `· the last is ${stampPhrase(last)}`
  const erosion = erosionSentences(trend)
  return html`
<section class="verdict">
<span class="stamp ${tone}">${stamp}</span>
<h1>${headline}</h1>
<p class="quiet">${facts}</p>
<div class="tiles">${tilesOf(links, trend)}</div>
${erosion.length > 0 && html`<p class="erosion"><strong>Erosion.</strong> ${erosion.join(' ')}</p>`}
${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
</section>
${prioritiesSections(links)}
${chartSection(trend)}
${section('Lost, and not restored', trend.unrestored.map(unrestoredCard))}
${weaknesses(trend)}
${weakest(trend, links)}
${section(
  'Changes',
  trend.changes.map((change) => changeCard(change, trend)),
)}`
}

function unrestoredCard(loss: Trend['unrestored'][number]): Markup {
  const tone = isRegression(loss) ? 'fail' : 'warn'
  const since = html`<p class="quiet">Since ${stampPhrase(loss.record)}</p>`
  const explanation = explained(loss, loss.record)
  return html`<article class="card finding ${tone}">${since}${explanation}</article>`
}

function section(title: string, cards: readonly Markup[]): Markup | false {
  return (
    cards.length > 0 &&
    html`<section><h2>${title} <small>${cards.length}</small></h2>${cards}</section>`
  )
}

function explained({ cause, scenarios }: Explanation, record: Stamp): Markup {
  const effects = scenarios.map((one) => {
    const faults = [
      ...one.lostFaults.map(
        ({ id, name, uncaught }) =>
          html`<del>${name} <small>${id}${uncaught && ', uncaught'}</small></del>`,
      ),
      ...one.gainedFaults.map(({ name }) => html`<ins>${name}</ins>`),
      ...(one.lost > one.lostFaults.length
        ? [html`<span>The record names only these.</span>`]
        : []),
    ]
    const title = html`<strong>${one.name}</strong> <code class="quiet">${one.id}</code>`
    const finding = one.finding && html`<p>${one.finding}</p>`
    const faultList = faults.length > 0 && html`<pre class="fault">${faults}</pre>`
    return html`<p>${title} ${effectPhrase(one)}</p>${finding}${faultList}`
  })
  const commits = commitLines(cause, record).map((line) => html`<li>${line}</li>`)
  const heading = html`<h3>${causeSentence(cause)}</h3><ul class="commits">${commits}</ul>`
  return html`<div class="cause">${heading}${folded(effects, scenariosOpen, 'scenario')}</div>`
}

/** The commits that a night's losses are put down to. Without a loss, it is known by its last. */
function changeTitle({ to, explanations }: Change): Markup {
  const losses = explanations.filter(
    (one) => isRegression(one) || one.scenarios.some(({ lost }) => lost > 0),
  )
  if (losses.length === 0)
    return html`<strong>${to.subject}</strong> <code>${stampPhrase(to)}</code>`
  const known = losses.flatMap(({ cause }) =>
    cause.commits?.length === 1 && !to.uncommitted ? cause.commits : [],
  )
  const titles = unique(known.map(({ id, subject }) => `${subject} (${short(id)})`))
  const unknown = known.length < losses.length ? ['A commit that is not known'] : []
  const title = [...titles, ...unknown].join('; ')
  return html`<strong>${title}</strong> <code>found at ${stampPhrase(to)}</code>`
}

function changeCard(change: Change, trend: Trend): Markup {
  const { to, from, explanations } = change
  const moved = trend.points.find(({ id }) => id === to.id)?.moved
  return html`
<details class="card scenario">
<summary><span class="title">${changeTitle(change)}</span>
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
  const heading = html`<h2>Loose checks and visible survivors <small>${items.length}</small></h2>`
  return items.length > 0 && html`<section>${heading}${list}</section>`
}

function weakest(trend: Trend, links: Links): Markup {
  const { features, scenarios } = trend
  const measured = isOfLastRecord(links.report, trend) ? links.report.scenarios : []
  const row = (
    title: Markup,
    hollow: string | false,
    strength: Trend['scenarios' | 'features'][number],
    own: ScenarioReport[],
  ) => {
    const { killed, reached, assertionKills } = strength
    // A record can count what this report lacks, such as the kills that a failing scenario had.
    const count = (name: string, total: number, ids: string[]) =>
      ids.length === total ? links.toFaults(name, ids) : html`${total}`
    const kills = unique(own.flatMap((one) => one.killed))
    const all = unique([...kills, ...own.flatMap(({ survived }) => survived)])
    const asserted = own.flatMap(({ killedByAssertion }) => killedByAssertion)
    return html`<tr><td>${title} ${hollow && html`<span class="tag fail">${hollow}</span>`}</td>
<td>${count('Killed by an assertion', assertionKills, asserted)}</td>
<td>${count('Killed', killed, kills)} of ${count('Reached', reached, all)}</td>
<td>${percent(reached > 0 ? killed / reached : null)}</td></tr>`
  }
  const heading = html`<tr><th></th><th>Assertion kills</th><th>Killed</th><th>Score</th></tr>`
  const table = (rows: readonly Markup[]) =>
    html`<div class="card wide"><table>${heading}${rows}</table></div>`
  const ofFeatures = features.map((one) =>
    row(
      html`<code>${one.file}</code> <small>${counted(one.scenarios, 'scenario')}</small>`,
      one.hollow > 0 && `${one.hollow} hollow`,
      one,
      measured.filter(({ location }) => location?.file === one.file),
    ),
  )
  const ofScenarios = scenarios.map((one) =>
    row(
      html`${one.name} <code class="quiet">${one.id}</code>`,
      one.hollow && 'hollow',
      one,
      measured.filter(({ id }) => id === one.id),
    ),
  )
  const ranking = (title: string, rows: readonly Markup[], noun: string) => {
    const caption = html`<h2>${title} <small>the lowest score first</small></h2>`
    const list = folded(rows, shownOpen, noun, table)
    return html`<section class="weakest">${caption}${list}</section>`
  }
  return html`
${ranking('Features', ofFeatures, 'feature')}
${ranking('Scenarios', ofScenarios, 'scenario')}`
}
