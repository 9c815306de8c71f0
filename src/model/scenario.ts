import type { Place } from './report.js'

export interface Step {
  keyword: string
  kind: 'given' | 'when' | 'then'
  text: string
  line: number
  /** Its table or doc string, in any form that changes when they do. */
  argument: string
  /** The parts of its text that the definition receives. */
  values: string[]
  definition: Place | null
}

/** A plain Scenario has one row. */
interface Row {
  line: number
  tags: string[]
  steps: Step[]
}

/**
 * A scenario as the framework lists it in one tree. There is one such object for each, so it can
 * key a map.
 */
export interface Scenario {
  tree: TreeName
  id: string
  file: string
  line: number
  name: string
  rows: Row[]
  /** What its probe needs to find it again, such as its suite. The core only hands it back. */
  handle?: string
  /** Its rank in a run of the whole suite. */
  order: number
  /** The same scenario on its own source, where that differs from the head's. */
  own?: Scenario
  /** It was written to run by itself, so its suite is no excuse for a failure. */
  alone?: boolean
  /** It runs in one process after these scenarios of its tree, which are given by their `order`. */
  after?: readonly number[]
}

/** Test code over the head's source, or with `-own` over the source that it was committed with. */
export type TreeName = 'head' | 'base' | 'base-own' | 'pinned' | 'pinned-own' | TaskTreeName
/** A project without its steps, or with other steps in their place. */
type TaskTreeName = 'workspace' | `prediction-${string}`

export function stepsOf(scenario: Scenario): Step[] {
  return scenario.rows.flatMap((row) => row.steps)
}

export function thenLinesOf(scenario: Scenario): number[] {
  return (scenario.rows[0]?.steps ?? []).flatMap(({ kind, line }) =>
    kind === 'then' ? [line] : [],
  )
}

/** The step as it is in the first row. */
export function stepAt(scenario: Scenario, line: number): Step {
  return scenario.rows[0]?.steps.find((step) => step.line === line) as Step
}

/** Gherkin can also be written in Markdown. */
export function isFeature(path: string): boolean {
  return /\.feature(\.md)?$/.test(path)
}

export function isPrediction(tree: TreeName): boolean {
  return tree.startsWith('prediction-')
}
