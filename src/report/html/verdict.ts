import prettyMilliseconds from 'pretty-ms'
import type { Report } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { comparedPhrase, deltas, percent } from '../figures.js'
import { html, type Markup } from './markup.js'

export function verdictSection(report: Report): Markup {
  const { command, conclusion, headline, notes } = report
  const isVerdict = command === 'check' || conclusion !== 'pass'
  return html`
<section class="verdict">
<span class="stamp ${isVerdict && conclusion}">${isVerdict ? conclusion : command}</span>
<h1>${headline}</h1>
<p class="quiet">${facts(report).join(' · ')}</p>
<div class="tiles">${tiles(report)}</div>
${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
</section>`
}

function facts(report: Report): string[] {
  const { framework, revisions, summary } = report
  const { pairs, comparable, selected, passing, sample, seconds } = summary
  const short = (revision: string) => revision.replace(/^([0-9a-f]{8})[0-9a-f]{32,}$/, '$1')
  return [
    comparable > 0 && comparedPhrase(report),
    selected > 0 && `${passing} of ${selected} passing`,
    pairs.planned > 0 && `${pairs.tried} of ${counted(pairs.planned, 'pair')} tried${sample ? ', a sample' : ''}`,
    pairs.dropped > 0 && `${pairs.dropped} dropped`,
    framework,
    revisions.base && `${short(revisions.base)} → ${short(revisions.head ?? 'work tree')}`,
    revisions.reference && `reference ${short(revisions.reference)}`,
    prettyMilliseconds(seconds * 1000),
  ].filter((fact) => typeof fact === 'string')
}

function tiles(report: Report): Markup[] {
  const { score, patch, newlyCaught, derived } = report.summary
  const tile = (label: string, value: Markup, detail: string, tone = '') =>
    html`<div class="card tile"><span>${label}</span><strong>${value}</strong><span class="${tone}">${detail}</span></div>`
  const scoreTile = (label: string, { killed, reached, score: share }: typeof score) =>
    share === null ? [] : [tile(label, html`${killed} of ${reached}`, `${percent(share)} killed`)]
  return [
    ...deltas(report).map(({ measure, base, head, change }) => {
      const tone = { '−': 'worse', '+': 'better' }[change.charAt(0)]
      return tile(measure, html`<small>${base} →</small> ${head}`, change, tone)
    }),
    ...(report.command === 'measure' || report.command === 'trend' ? scoreTile('Score', score) : []),
    ...(derived?.measured
      ? [
          tile(
            'Kill-complete (derived)',
            html`${derived.killComplete} of ${derived.measured}`,
            `${derived.added} added`,
          ),
          tile(
            'Mutant recall (derived)',
            html`${percent(derived.recall)}`,
            `${derived.measured} of ${derived.added} added measured`,
          ),
        ]
      : []),
    ...scoreTile('Patch score', patch),
    ...(newlyCaught > 0 ? [tile('Newly caught', html`${newlyCaught}`, 'by added scenarios')] : []),
  ]
}
