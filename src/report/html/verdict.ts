import prettyMilliseconds from 'pretty-ms'
import type { Report, ScenarioReport } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { comparedPhrase, deltas, percent } from '../figures.js'
import { statesOf } from './faults.js'
import type { Links } from './links.js'
import { html, type Markup } from './markup.js'

const outOf = (part: Markup | string, whole: Markup | string) => html`${part} of ${whole}`

export function verdictSection(links: Links): Markup {
  const { command, conclusion, headline, notes, scenarios } = links.report
  const isVerdict = command === 'check' || conclusion !== 'pass'
  const passing = scenarios.filter(({ outcome }) => outcome === 'pass')
  const run = scenarios.filter(({ outcome }) => outcome !== null)
  const counts = outOf(links.toScenarios('Passing', passing), links.toScenarios('Run', run))
  const passingCount = run.length > 0 && html`${counts} passing · `
  return html`
<section class="verdict">
<span class="stamp ${isVerdict && conclusion}">${isVerdict ? conclusion : command}</span>
<h1>${headline}</h1>
<p class="quiet">${passingCount}${facts(links.report).join(' · ')}</p>
<div class="tiles">${tiles(links)}</div>
${notes.length > 0 && html`<ul class="notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
</section>`
}

export function shortRevision(revision: string | null): string {
  return revision?.replace(/^([0-9a-f]{8})[0-9a-f]{32,}$/, '$1') ?? 'work tree'
}

function facts(report: Report): string[] {
  const { framework, revisions, summary } = report
  const { pairs, comparable, sample, seconds } = summary
  return [
    comparable > 0 && comparedPhrase(report),
    sample && `a sample: ${pairs.tried} of ${counted(pairs.planned, 'pair')} tried`,
    framework,
    revisions.base && `${shortRevision(revisions.base)} → ${shortRevision(revisions.head)}`,
    revisions.reference && `reference ${shortRevision(revisions.reference)}`,
    prettyMilliseconds(seconds * 1000),
  ].filter((fact) => typeof fact === 'string')
}

export function tile(
  label: string,
  value: Markup | string,
  detail: Markup | string,
  tone = '',
): Markup {
  const remark = html`<span class="${tone}">${detail}</span>`
  return html`<div class="card tile"><span>${label}</span><strong>${value}</strong>${remark}</div>`
}

/** Among the mutants that `isIn`, those that were killed, of those that were reached. */
export function killsOf(
  label: string,
  links: Links,
  isIn: (mutant: Report['mutants'][number]) => boolean,
) {
  const states = statesOf(links.report)
  const idsOf = (state: string) =>
    links.report.mutants.flatMap((one) => (isIn(one) && states.get(one.id) === state ? one.id : []))
  const [killed, reached] = [idsOf('killed'), [...idsOf('survived'), ...idsOf('killed')]]
  const counts = outOf(
    links.toFaults(`${label}: killed`, killed),
    links.toFaults(`${label}: reached`, reached),
  )
  return { killed: killed.length, reached: reached.length, counts }
}

function deltaTiles(links: Links): Markup[] {
  const { report } = links
  const kept = report.scenarios.filter(({ change }) => change !== 'removed')
  const isScored = ({ killComplete, base }: ScenarioReport) =>
    killComplete !== null && base?.killComplete != null
  const scored = kept.filter(isScored)
  const complete = scored.filter(({ killComplete }) => killComplete)
  const lost = links.toPairs('Lost kills', kept, (one) => one.lost)
  const gained = links.toPairs('Gained kills', kept, (one) => one.gained)
  return deltas(report).map(({ measure, base, head, change }) => {
    const tone = { '−': 'worse', '+': 'better' }[change.charAt(0)]
    const counts = outOf(
      links.toScenarios(measure, complete),
      links.toScenarios('Scored on both sides', scored),
    )
    const value =
      measure === 'Kill-complete' && scored.length === report.summary.scored ? counts : head
    const detail =
      measure === 'Mutant recall'
        ? html`${change.split(' ')[0]} (${lost} lost, ${gained} gained)`
        : change
    return tile(measure, html`<small>${base} →</small> ${value}`, detail, tone)
  })
}

function derivedTiles(links: Links): Markup[] {
  const { summary, scenarios } = links.report
  if (!summary.derived?.measured) return []
  const added = scenarios.filter(({ derived }) => derived)
  const measured = added.filter(({ derived }) => derived?.recall !== null)
  const complete = measured.filter(({ derived }) => derived?.killComplete)
  const linkToMeasured = () => links.toScenarios('Measured', measured)
  const ofAdded = html`${linkToMeasured()} of ${links.toScenarios('Added', added)} added measured`
  const counts = outOf(links.toScenarios('Kill-complete', complete), linkToMeasured())
  return [
    tile('Kill-complete (derived)', counts, ofAdded),
    tile('Mutant recall (derived)', percent(summary.derived.recall), ofAdded),
  ]
}

function tiles(links: Links): Markup[] {
  const { command, summary, leaderboard } = links.report
  const scoreTile = (
    label: string,
    score: typeof summary.score,
    isIn: Parameters<typeof killsOf>[2],
  ) => {
    if (score.score === null) return []
    const { reached, counts } = killsOf(label, links, isIn)
    // A report of an earlier release does not say which mutants are in the patch.
    const value = reached === score.reached ? counts : `${score.killed} of ${score.reached}`
    return [tile(label, value, `${percent(score.score)} killed`)]
  }
  return leaderboard
    ? []
    : [
        ...deltaTiles(links),
        ...(command === 'measure' ? scoreTile('Score', summary.score, () => true) : []),
        ...derivedTiles(links),
        ...scoreTile('Patch score', summary.patch, ({ inPatch }) => inPatch === true),
      ]
}
