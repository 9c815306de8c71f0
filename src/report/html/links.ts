import { remember } from '../../model/collections.js'
import type { MutantReport, Report, ScenarioReport } from '../../model/report.js'
import { html, type Markup } from './markup.js'

/**
 * An item of a list: a fault and a scenario by their places in the report, with a remark or
 * without.
 */
type Item = { fault?: number; scenario?: number; remark?: string }

/**
 * Makes counts that open to their lists, and links to faults and scenarios. The page's script draws
 * the lists.
 */
export class Links {
  readonly lists: { title: string; items: (Item | number)[] }[] = []
  private readonly faults: Map<string, number>
  private readonly scenarios: Map<ScenarioReport, number>
  private readonly cards = new Map<string, number>()

  constructor(readonly report: Report) {
    this.faults = new Map(report.mutants.map(({ id }, index) => [id, index]))
    this.scenarios = new Map(report.scenarios.map((scenario, index) => [scenario, index]))
  }

  private open(title: string, items: (Item | number)[], label: string): Markup {
    if (items.length === 0) return html`${label}`
    this.lists.push({ title, items })
    return html`<a class="count" href="#list-${this.lists.length - 1}">${label}</a>`
  }

  numbersOf(ids: readonly string[]): number[] {
    return ids.flatMap((id) => this.faults.get(id) ?? [])
  }

  /** Without a `label`, each of these shows the count alone. */
  toFaults(title: string, ids: readonly string[], label = countOf(ids)): Markup {
    return this.open(title, this.numbersOf(ids), label)
  }

  toScenarios(title: string, some: readonly ScenarioReport[], label = countOf(some)): Markup {
    const items = some.map((scenario) => ({ scenario: this.scenarios.get(scenario) }))
    return this.open(title, items, label)
  }

  /** Each of the faults that `idsOf` gives for a scenario, with that scenario. */
  toPairs(
    title: string,
    some: readonly ScenarioReport[],
    idsOf: (scenario: ScenarioReport) => string[],
  ): Markup {
    const items = some.flatMap((scenario) =>
      this.numbersOf(idsOf(scenario)).map((fault) => ({
        fault,
        scenario: this.scenarios.get(scenario),
      })),
    )
    return this.open(title, items, countOf(items))
  }

  toTexts(title: string, texts: readonly string[], label = countOf(texts)): Markup {
    const items = texts.map((remark) => ({ remark }))
    return this.open(title, items, label)
  }

  toFault({ id }: MutantReport, label: string): Markup {
    return html`<a class="place" href="#fault-${this.faults.get(id)}">${label}</a>`
  }

  /** The id of a scenario's card. The models of an evaluation share one. */
  cardOf({ id }: Pick<ScenarioReport, 'id'>): string {
    return `scenario-${remember(this.cards, id, () => this.cards.size)}`
  }
}

function countOf({ length }: readonly unknown[]): string {
  return length.toLocaleString('en-US')
}
