import type { Session } from '../engine/session.js'
import type { ThenStep } from '../model/answers.js'
import { type Change, noChange } from '../model/change.js'
import { remember, unique } from '../model/collections.js'
import { type Scenario, stepAt, thenLinesOf } from '../model/scenario.js'
import { hasCheck } from '../project/changes/checks.js'
import { alone } from '../project/changes/scenario-changes.js'
import { suppressionsIn } from '../project/changes/suppressions.js'
import { testCodeOf } from '../project/changes/units.js'
import { thenStepOf } from '../project/steps/then-steps.js'

/**
 * The suite, with what tells a hollow scenario or a loose check, and what its owners have chosen to
 * ignore.
 */
export function describeSuite(suite: readonly Scenario[], session: Session): Change {
  const { files, roleOf, read, framework, settings } = session.project
  const code = testCodeOf(files, roleOf, read, framework.language)
  const tree = session.tree('head')
  const paths = unique([
    ...suite.map(({ file }) => file),
    ...tree.source.texts.keys(),
    ...code.paths,
  ])
  const suppressions = suppressionsIn(files, paths).filter(({ reason }) => reason)
  const covered = new Set(suppressions.map(({ file, line }) => `${file}:${line}`))
  const isSuppressed = (scenario: Scenario, at: number) => {
    const { definition } = stepAt(scenario, at)
    const unit = definition && code.unitAt(definition)
    return suppressions.some(
      ({ file, line }) =>
        unit && file === definition.file && unit.line <= line && line <= unit.endLine,
    )
  }
  const scenarios = suite.map((scenario) => ({
    ...alone(scenario, 'it was asked for'),
    suppressed: covered.has(scenario.id),
    suppressedSteps: thenLinesOf(scenario).filter((line) => isSuppressed(scenario, line)),
  }))
  const [checks, thenSteps] = [new Map<string, boolean>(), new Map<string, ThenStep>()]
  return {
    ...noChange(scenarios),
    hasFewFaults: settings.operators !== 'default',
    suppressed: new Set(
      tree.source.mutants.flatMap(({ id, file, line }) =>
        covered.has(`${file}:${line}`) ? [id] : [],
      ),
    ),
    hasCheck: (scenario) =>
      remember(checks, scenario.id, () => hasCheck(scenario, code, framework.nestedSteps)),
    thenStep: (scenario, line) =>
      remember(thenSteps, `${scenario.id} ${line}`, () =>
        thenStepOf(scenario, line, tree, session.listingOf('head')),
      ),
  }
}
