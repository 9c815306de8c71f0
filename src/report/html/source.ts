import { groupBy, sortBy } from '../../model/collections.js'
import type { MutantReport, Report } from '../../model/report.js'
import { percent } from '../figures.js'
import { type State, statesOf } from './faults.js'
import type { Links } from './links.js'
import { html, type Markup } from './markup.js'

function stateNames({ leaderboard }: Report): Record<State, string> {
  return {
    killed: leaderboard ? 'Missed by no model' : 'Killed',
    survived: leaderboard ? 'Missed by a model' : 'Survived',
    unreached: 'Not reached',
    untried: leaderboard ? 'Not scored' : 'Not tried',
    dropped: 'No verdict',
  }
}

/**
 * Only a measure has tried each mutant against every scenario, so only there are these counts a
 * score.
 */
export function sourceView(links: Links): Markup {
  const { report } = links
  const [states, names] = [statesOf(report), stateNames(report)]
  const used = (Object.keys(names) as State[]).filter((state) =>
    [...states.values()].includes(state),
  )
  const hasScore = report.command === 'measure'
  const files = Object.keys(report.sources)
  const idsOf = (some: readonly MutantReport[], state: State) =>
    some.flatMap(({ id }) => (states.get(id) === state ? id : []))
  const row = (label: Markup | string, name: string, some: readonly MutantReport[]) => {
    const [killed, survived] = [idsOf(some, 'killed').length, idsOf(some, 'survived').length]
    const score = killed + survived > 0 ? killed / (killed + survived) : null
    const cells = used.map(
      (state) => html`<td>${links.toFaults(`${names[state]}: ${name}`, idsOf(some, state))}</td>`,
    )
    const scoreCell = hasScore && html`<td>${percent(score)}</td>`
    return html`<tr><th scope="row">${label}</th>${cells}${scoreCell}</tr>`
  }
  const rows = sortBy(
    groupBy(report.mutants, ({ file }) => file),
    ([, some]) => -idsOf(some, 'survived').length,
  ).map(([file, some]) =>
    row(html`<a class="place" href="#file-${files.indexOf(file)}">${file}</a>`, file, some),
  )
  const heading = used.map((state) => html`<th scope="col">${names[state]}</th>`)
  const scoreHeading = hasScore && html`<th scope="col">Score</th>`
  return html`<h1>Faults, by file</h1>
<div class="card wide"><table class="files">
<thead><tr><th scope="col">File</th>${heading}${scoreHeading}</tr></thead>
<tbody>${row('All files', 'all files', report.mutants)}${rows}</tbody></table></div>`
}

/** What the page's script draws files and lists from. Call it last, once every link is made. */
export function pageData(links: Links): string {
  const { report, lists } = links
  const states = statesOf(report)
  const data = {
    stateNames: stateNames(report),
    files: Object.entries(report.sources),
    faults: report.mutants.map(({ name: _, status: __, ...rest }) => ({
      ...rest,
      state: states.get(rest.id),
    })),
    scenarios: report.scenarios.map((one) => ({
      card: links.cardOf(one),
      name: `${one.prediction ? `${one.prediction.model}: ` : ''}${one.name}`,
      id: one.id,
      killed: links.numbersOf(one.killed),
      missed: links.numbersOf([...new Set([...one.lost, ...(one.prediction ? [] : one.survived)])]),
    })),
    lists,
  }
  return JSON.stringify(data).replaceAll('<', '\\u003c')
}
