import type { FeatureChild, TableRow } from '@cucumber/messages'
import { remember } from '../model/collections.js'
import type { ScenarioReport } from '../model/report.js'
import { parseFeature } from '../project/changes/gherkin.js'

type Child = Omit<FeatureChild, 'rule'>

const cellsOf = (rows: readonly TableRow[]) =>
  rows.map(({ cells }) => cells.map(({ value }) => value))

/** Adds what a framework's listing leaves out: data tables, doc strings and Examples. */
export function withTables(
  scenarios: readonly ScenarioReport[],
  features: Record<string, string>,
): ScenarioReport[] {
  const parsed = new Map<string, readonly Child[]>()
  return scenarios.map((scenario) => {
    const { location } = scenario
    if (!location) return scenario
    const children = remember(parsed, location.file, () => {
      const { children = [] } = parseFeature(features[location.file] ?? '')?.feature ?? {}
      return children.flatMap((child): readonly Child[] => child.rule?.children ?? [child])
    })
    const written = children.flatMap((child) => (child.background ?? child.scenario)?.steps ?? [])
    const steps = scenario.steps.map((step) => {
      const { dataTable, docString } =
        written.find(({ location }) => location.line === step.line) ?? {}
      return {
        ...step,
        ...(dataTable && { table: cellsOf(dataTable.rows) }),
        ...(docString && { docString: docString.content }),
      }
    })
    const own = children.find((child) => child.scenario?.location.line === location.line)?.scenario
    const examples = (own?.examples ?? []).flatMap(({ tableHeader, tableBody }) =>
      tableHeader ? [cellsOf([tableHeader, ...tableBody])] : [],
    )
    return { ...scenario, steps, ...(examples.length > 0 && { examples }) }
  })
}
