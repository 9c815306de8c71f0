import { remember } from '../../model/collections.js'
import type { Report } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { faultDiff } from '../fault.js'
import { placeText } from '../findings.js'
import { html, type Markup } from './markup.js'

/** Draws mutants as diffs. `remark` adds a phrase to a mutant's caption. */
export type DrawFaults = (ids: readonly string[], remark?: (id: string) => string | undefined) => Markup

const shownOpen = 3
const shownInAll = 30

export function faultDrawer(report: Report): DrawFaults {
  const mutants = new Map(report.mutants.map((mutant) => [mutant.id, mutant]))
  // A mutant may be in the pools of hundreds of scenarios.
  const diffs = new Map<string, Markup>()

  function figure(id: string, remark: string | undefined): Markup {
    const mutant = mutants.get(id)
    if (!mutant) return html``
    const diff = remember(diffs, id, () => diffOf(faultDiff(report, id)))
    const link = html`<button class="link" data-file="${mutant.file}" data-line="${mutant.line}">${placeText(mutant)}</button>`
    const caption = html`${link}<span>${remark ?? mutant.operator}</span><code>${id}</code>`
    return html`<figure class="fault"><figcaption>${caption}</figcaption>${diff}</figure>`
  }

  return (ids, remark) => {
    const figures = ids.slice(0, shownInAll).map((id) => figure(id, remark?.(id)))
    if (ids.length <= shownOpen) return html`${figures}`
    const rest = ids.length > shownInAll && html`<p class="quiet">${ids.length - shownInAll} more are under Source.</p>`
    const summary = html`<summary>${counted(ids.length - shownOpen, 'more fault')}</summary>`
    return html`${figures.slice(0, shownOpen)}<details class="more">${summary}${figures.slice(shownOpen)}${rest}</details>`
  }
}

function diffOf({ before, after }: { before: string[]; after: string[] }): Markup {
  const [old = [], fresh = []] = [before, after].map((lines) => [...lines.join('\n')])
  let start = 0
  while (start < old.length && old[start] === fresh[start]) start++
  let end = 0
  while (start + end < Math.min(old.length, fresh.length) && old.at(-1 - end) === fresh.at(-1 - end)) end++
  const marked = (text: string[]) => {
    const [head, changed, tail] = [
      text.slice(0, start),
      text.slice(start, text.length - end),
      text.slice(text.length - end),
    ]
    return html`${head.join('')}${changed.length > 0 && html`<mark>${changed.join('')}</mark>`}${tail.join('')}`
  }
  return html`<pre><del>${marked(old)}</del>${after.length > 0 && html`<ins>${marked(fresh)}</ins>`}</pre>`
}
