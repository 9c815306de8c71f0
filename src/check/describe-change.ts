import type { Session } from '../engine/session.js'
import type { ThenStep } from '../model/answers.js'
import {
  type Change,
  noChange,
  type ScenarioChange,
  type UnmutatedSource,
} from '../model/change.js'
import { remember } from '../model/collections.js'
import { type File, type Files, textOf } from '../model/file.js'
import { type Scenario, type Step, stepsOf, type TreeName } from '../model/scenario.js'
import { hasCheck } from '../project/changes/checks.js'
import { testEdits } from '../project/changes/edits.js'
import { type Suites, scenarioChanges } from '../project/changes/scenario-changes.js'
import { addedFunctions, patchOf } from '../project/changes/source-change.js'
import type { Suppression } from '../project/changes/suppressions.js'
import type { Watch } from '../project/changes/test-change.js'
import { type TestCode, testCodeOf } from '../project/changes/units.js'
import { unparsedSource } from '../project/changes/unparsed.js'
import type { Source } from '../project/mutants/catalogue.js'
import { movesAmong } from '../project/settings/moves.js'
import { thenStepOf } from '../project/steps/then-steps.js'
import { touchedFiles } from '../project/tree.js'
import type { PullRequest } from './pull-request.js'
import type { Reference } from './reference.js'
import { thenDefinitions } from './then-definitions.js'

const provingScenarios = 3

export interface ChangeOptions {
  suites: Suites
  base: Reference
  unloadable: Change['unloadable']
  privateReference: boolean
  all: boolean
}

/** What is known of a pull request with no listing of its scenarios. */
export function changeOfFiles({ exemptFiles, changedSource, project }: PullRequest): Change {
  return {
    ...noChange([]),
    exemptFiles,
    deletedSource: [...changedSource].filter((path) => !project.files.has(path)),
  }
}

function newlyUnmutated(
  { tests, base }: PullRequest,
  before: Source | undefined,
  after: Source,
): UnmutatedSource[] {
  if (!before || !tests.changed) return []
  const gapsIn = ({ unparsed }: Source, path: string) => unparsed.get(path)?.gaps ?? 0
  return [...before.files.keys()].flatMap((path) => {
    const file = base.renamed.get(path) ?? path
    const hasFewer =
      after.texts.has(file) &&
      (!after.files.has(file) || gapsIn(after, file) > gapsIn(before, path))
    const { line = 1, cause } = after.unparsed.get(file) ?? {}
    const fate = cause ? `can no longer be read, as ${cause}` : 'now says that it is generated'
    return hasFewer ? [{ file, line, fate }] : []
  })
}

/** Source that became part of a test file still runs, and has no mutants there. */
function pastedSource(request: PullRequest): UnmutatedSource[] {
  const { base, tests, project } = request
  const deleted = changeOfFiles(request).deletedSource.filter((path) => !base.renamed.has(path))
  const edited = tests.head.paths.filter((path) => base.overlay.has(path))
  const textsOf = (files: Files) => ({ text: (path: string) => textOf(files.get(path) as File) })
  const moves = movesAmong(deleted, edited, textsOf(base.files), textsOf(project.files))
  return [...moves].map(([source, file]) => ({
    file,
    line: 1,
    fate: `now holds the source of ${source}`,
  }))
}

/**
 * Puts the listings together with what the syntax says, into what the planner and the judge work
 * from.
 */
export function describeChange(
  request: PullRequest,
  session: Session,
  { suites, base, unloadable, privateReference, all }: ChangeOptions,
): Change {
  const { project, tests, changedSource } = request
  const { framework, roleOf, read, settings } = project
  const head = session.tree('head')
  const codes = new Map<TreeName, TestCode>([
    ['head', tests.head],
    ['base', tests.base],
    ['base-own', tests.base],
  ])
  const codeOf = ({ tree }: Scenario) =>
    remember(codes, tree, () =>
      testCodeOf(session.tree(tree).files, roleOf, read, framework.language),
    )
  const definitionOf = (scenario: Scenario, { definition }: Step): string => {
    if (!definition) return ''
    // A file that every tree shares need not be parsed.
    const shared = suites.pinned.length === 0 && !request.base.overlay.has(definition.file)
    return (
      (!shared && codeOf(scenario).unitAt(definition)?.print) ||
      `${definition.file}:${definition.line}`
    )
  }

  const { atBase, trusted } = request.suppressions
  const covers = (some: readonly Suppression[], file?: string, line?: number) =>
    some.some((one) => one.file === file && one.line === line && one.reason)

  const paired = scenarioChanges(suites, definitionOf, privateReference)
  const definitionsIn = thenDefinitions(paired, request, head)
  const scenarios = paired.map((one): ScenarioChange => {
    const { file, line } = one.base ?? {}
    const proves =
      project.firstSettings &&
      one.reasons.length === 0 &&
      (one.head?.order ?? provingScenarios) < provingScenarios
    return {
      ...one,
      suppressed: covers(atBase, file, line),
      ...definitionsIn(one),
      ...(proves && { reasons: ['it proves the new settings'] }),
    }
  })

  // Compiled steps are bound to files that git does not have, which says nothing of which step
  // changed.
  const isCompiled = ({ definition }: Step) =>
    definition !== null && !project.files.has(definition.file)
  const codeChanged =
    tests.changed &&
    [...request.base.overlay.keys()].some((path) => tests.head.paths.includes(path))
  const compiled = codeChanged && suites.head.some((scenario) => stepsOf(scenario).some(isCompiled))

  const placed = (watch: Watch) => ({ ...watch, isApart: !project.mayBeRead(watch.path) })
  const before = (base.own ?? head).source
  const thenSteps = new Map<string, ThenStep>()
  const checks = new Map<Scenario, boolean>()
  return {
    ...changeOfFiles(request),
    scenarios,
    unloadable,
    unmutated: [
      ...newlyUnmutated(request, base.own?.source, head.source),
      ...pastedSource(request),
    ],
    everything: [
      ...tests.everything,
      ...(compiled ? ['test code changed, and is compiled before it runs'] : []),
      ...(all ? ['all scenarios were asked for'] : []),
    ],
    watches: { base: tests.watches.base.map(placed), head: tests.watches.head.map(placed) },
    edits: privateReference
      ? []
      : testEdits({ ...request.base, base: tests.base, head: tests.head, scenarios }),
    patch: patchOf(changedSource, before, head.source, request.base.renamed),
    addedFunctions: addedFunctions(changedSource, before, head.source, request.base.renamed),
    changedSource,
    unparsed: unparsedSource(head.source, tests.head),
    suppressed: new Set(
      head.source.mutants.flatMap(({ id, file, line }) =>
        covers(trusted, file, line) ? [id] : [],
      ),
    ),
    hasFewFaults: settings.operators !== 'default',
    seekSurvivors: settings.rules.survivor !== 'off' || settings['min-patch-score'] !== undefined,
    privateReference,
    hasCheck: (scenario) =>
      remember(checks, scenario, () => hasCheck(scenario, codeOf(scenario), framework.nestedSteps)),
    thenStep: (scenario, line) => {
      const { tree, id } = scenario
      const read = () => thenStepOf(scenario, line, session.tree(tree), session.listingOf(tree))
      return remember(thenSteps, `${tree} ${id} ${line}`, read)
    },
    touched: () => touchedFiles(head),
  }
}
