import type { Report } from '../../model/report.js'
import type { Trend } from '../../model/trend.js'
import type { Links } from '../../report/html/links.js'
import { html, type Markup } from '../../report/html/markup.js'
import { killsOf, tile } from '../../report/html/verdict.js'
import { panels, renderChart } from './chart.js'
import { dayOf, figuresOf, short } from './wording.js'

/**
 * Whether the report's scenarios and faults are those of the record whose figures the trend shows.
 */
export function isOfLastRecord({ revisions, scenarios }: Report, { points }: Trend): boolean {
  const last = points.at(-1)
  return (
    scenarios.length > 0 &&
    (revisions.head === null ? last?.uncommitted === true : last?.commit === revisions.head)
  )
}

export function tilesOf(links: Links, trend: Trend): Markup[] {
  const { looseChecks = [], visible = [], scenarios, points } = trend
  const own = isOfLastRecord(links.report, trend) ? links.report.scenarios : []
  const failing = own.filter(({ outcome }) => outcome !== 'pass')
  const asserted = own.flatMap(({ killedByAssertion }) => killedByAssertion)
  const last = points.at(-1)
  const counts: Record<string, (name: string) => Markup | false> = {
    'Assertion kills': (name) =>
      asserted.length === last?.assertionKills &&
      links.toPairs(name, own, (one) => one.killedByAssertion),
    'Failing scenarios': (name) =>
      failing.length === last?.failing && links.toScenarios(name, failing),
    'Hollow scenarios': (name) =>
      links.toTexts(
        name,
        scenarios.flatMap((one) => (one.hollow ? `${one.name} (${one.id})` : [])),
      ),
    'Loose checks': (name) =>
      links.toTexts(
        name,
        looseChecks.map(({ file, line, proof }) => `${file}:${line}: ${proof}`),
      ),
    'Visible survivors': (name) =>
      links.toTexts(
        name,
        visible.map((one) => one.name),
      ),
  }
  return figuresOf(trend).map(({ name, value, detail, tone }) => {
    const kills = name === 'Score' && own.length > 0 && killsOf(name, links, () => true)
    const isSame = kills && kills.killed === last?.killed && kills.reached === last.reached
    const [before, after] = detail.split(/[\d,]+ of [\d,]+/)
    return tile(
      name,
      counts[name]?.(name) || value,
      isSame ? html`${before}${kills.counts}${after}` : detail,
      tone,
    )
  })
}

/**
 * One picture for each panel, so that they stand below each other on a phone, and the values of
 * every record.
 */
export function chartSection(trend: Trend): Markup {
  const pictures = panels.map((panel) => {
    const svg = Buffer.from(renderChart(trend, [panel])).toString('base64')
    const source = `data:image/svg+xml;base64,${svg}`
    const names = panel.lines.map(({ name }) => name).join(', ')
    return html`<img src="${source}" alt="${names}, for each record">`
  })
  const lines = panels.flatMap(({ unit, lines }) => lines.map((line) => ({ ...line, unit })))
  const rows = trend.points.toReversed().map((point) => {
    const cells = lines.map(
      ({ figure, unit }) =>
        html`<td>${figure(point) === null ? '–' : `${figure(point)}${unit}`}</td>`,
    )
    return html`<tr><th scope="row">${short(point.commit)} ${dayOf(point)}</th>${cells}</tr>`
  })
  const columns = lines.map(({ name }) => html`<th scope="col">${name}</th>`)
  const heading = html`<tr><th scope="col">Record</th>${columns}</tr>`
  const legend =
    trend.unrestored.length > 0 &&
    html`<p class="quiet">A dashed line marks a record whose lost kills are still missing.</p>`
  return html`<section><figure class="card chart">${pictures}</figure>
${legend}
<details class="more"><summary>The values of each record</summary>
<div class="card wide"><table class="files">${heading}${rows}</table></div></details></section>`
}
