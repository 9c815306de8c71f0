import type { TestEdit } from './advice.js'
import type { ThenStep } from './answers.js'
import type { Files } from './file.js'
import type { Scenario } from './scenario.js'

/** One scenario, followed from the base to the head. */
export interface ScenarioChange {
  id: string
  change: 'added' | 'changed' | 'removed' | 'unchanged'
  /** Why it is directly changed. Empty when it is not. */
  reasons: string[]
  /** The lines of the head's steps whose text or definition changed. */
  changedSteps: ReadonlySet<number>
  /**
   * The steps whose definition did, by their index in all rows: one line can have another
   * definition in each row.
   */
  changedDefinitions: ReadonlySet<number>
  /** The lines of the base's steps whose definition the scenario no longer uses, as it was. */
  goneSteps: ReadonlySet<number>
  /** Its steps, rows or tags did. A new name or place changes nothing that runs. */
  gherkinChanged: boolean
  head?: Scenario
  base?: Scenario
  pinned?: Scenario
  /** A suppression at base covers it. */
  suppressed?: boolean
  /**
   * The lines of the head's steps whose definition the base does not have at all, and those where
   * one is suppressed.
   */
  addedDefinitions?: readonly number[]
  suppressedSteps?: readonly number[]
  /** Its Then steps that check through changed code, such as a page object's method at `place`. */
  changedHelpers?: readonly { line: number; place: string }[]
}

/** The scenario in every tree that has it. */
export function versionsOf({ head, base, pinned }: ScenarioChange): Scenario[] {
  return [head, base, base?.own, pinned, pinned?.own].filter((scenario) => scenario !== undefined)
}

/** A source file that has no mutants, since it cannot be read. */
export interface UnparsedSource {
  file: string
  line: number
  cause: string
  /** The files of source and test code that mention it. */
  namedBy: string[]
}

export interface UnmutatedSource {
  file: string
  line: number
  /** What became of it, as a clause that follows its name. */
  fate: string
}

/** Why a changed file leads to no run. */
export type FileExemption = 'dependencies' | 'not-read'

/** A function of the source that the base does not have, under any name. */
export interface AddedFunction {
  name: string
  file: string
  line: number
  mutants: string[]
}

interface Watched {
  reason: string
  step?: string
  /** It is in a unit test that no code names. Only the runner could load that, as it starts. */
  isApart?: boolean
}

/** All that is known of a pull request before anything has run. */
export interface Change {
  /** Nothing that a run reads has changed, so nothing need run. */
  idle: boolean
  scenarios: readonly ScenarioChange[]
  /** Reasons to select every scenario. */
  everything: readonly string[]
  /**
   * Changed test code that is traced, in the order of its points. What runs at load time selects
   * every scenario.
   */
  watches: Record<'base' | 'head', readonly Watched[]>
  /** None under a private reference. */
  edits: readonly TestEdit[]
  /** Mutants on the source lines that the pull request changed. */
  patch: ReadonlySet<string>
  addedFunctions: readonly AddedFunction[]
  /** Source files whose syntax changed. */
  changedSource: ReadonlySet<string>
  /** Changed files that are neither source nor test code. */
  exemptFiles: readonly { file: string; reason: FileExemption }[]
  unparsed: readonly UnparsedSource[]
  /** Source files that had mutants at base and have none now, while test code changed too. */
  unmutated: readonly UnmutatedSource[]
  deletedSource: readonly string[]
  /** What the runner said of a side whose test code does not load. */
  unloadable: { head?: string; base?: string }
  suppressed: ReadonlySet<string>
  /** Whether anyone wants to hear of survivors. */
  seekSurvivors: boolean
  /** The operators are the paper's, which leave many a result without a fault. */
  hasFewFaults: boolean
  /** The reference is a directory, whose text must not be shown. */
  privateReference: boolean
  /** Whether the scenario's Then steps hold anything that looks like a check. */
  hasCheck(scenario: Scenario): boolean
  thenStep(scenario: Scenario, line: number): ThenStep
  touched(): Files
}

export const unknownStep: ThenStep = {
  values: [],
  checks: 'more',
  hasHiddenCheck: true,
  acts: true,
  hasAnswers: false,
}

/** Scenarios with no pull request around them. */
export function noChange(scenarios: readonly ScenarioChange[]): Change {
  const none = new Set<string>()
  return {
    idle: false,
    scenarios,
    everything: [],
    watches: { base: [], head: [] },
    edits: [],
    patch: none,
    addedFunctions: [],
    changedSource: none,
    exemptFiles: [],
    unparsed: [],
    unmutated: [],
    deletedSource: [],
    unloadable: {},
    suppressed: none,
    seekSurvivors: false,
    hasFewFaults: false,
    privateReference: false,
    hasCheck: () => true,
    thenStep: () => unknownStep,
    touched: () => new Map(),
  }
}
