import type { Session } from '../engine/session.js'
import { suiteOf } from '../engine/suite.js'
import { Comparison } from '../gate/comparison/comparison.js'
import { firstStage } from '../gate/plan/stages.js'
import type { Work } from '../gate/work.js'
import { measureScenarios } from '../measure/measure.js'
import type { ThenStep } from '../model/answers.js'
import { type Change, noChange } from '../model/change.js'
import { remember, unique } from '../model/collections.js'
import { type Scenario, stepAt, thenLinesOf } from '../model/scenario.js'
import { hasCheck } from '../project/changes/checks.js'
import { alone } from '../project/changes/scenario-changes.js'
import { suppressionsIn } from '../project/changes/suppressions.js'
import { type TestCode, testCodeOf } from '../project/changes/units.js'
import { headTree } from '../project/project.js'
import { thenStepOf } from '../project/steps/then-steps.js'
import { confirmingJobs } from './confirming.js'
import { measurementOf } from './history/measurement.js'
import { type Outline, outlineOf } from './history/outline.js'
import type { Matrix } from './history/record.js'
import { sampleOf, withinSample } from './history/sample.js'
import { surveyOf } from './survey.js'

/** Measures the whole suite, surveys it, and confirms what it has lost since the `earlier` records. */
export async function measureNight(
  session: Session,
  known: Omit<Outline, 'scenarios'>,
  earlier: readonly Matrix[],
): Promise<{ work: Work; outline: Outline }> {
  const { project, evidence } = session
  const { files, roleOf, read, framework, settings } = project
  if (session.cache) session.cache.reusesHangs = true
  const tree = headTree(project)
  const suite = await suiteOf(session, tree)
  const code = testCodeOf(files, roleOf, read, framework.language)
  const change = changeOf(suite, session, code)
  const outline = { ...known, scenarios: Object.fromEntries(suite.map((one) => [one.id, outlineOf(one, code)])) }
  const sample = sampleOf(tree.source, settings['max-mutants'])

  const work = await measureScenarios(session, suite, suite, sample, (pace, share) => {
    const comparison = new Comparison(change, withinSample(evidence, sample))
    const confirming = () =>
      earlier.map((matrix) => confirmingJobs(matrix, measurementOf(comparison, outline), comparison))
    return firstStage([
      ['Then steps', () => pace.allowed(surveyOf(comparison, share).jobs)],
      // This comes last, since a pair that has run so often is not run again to be watched.
      ['confirming', () => pace.allowed(confirming().find(({ length }) => length > 0) ?? [])],
    ])
  })
  return { work: { ...work, change, evidence: withinSample(evidence, sample) }, outline }
}

/** The suite, with what tells a hollow scenario or a loose check, and what its owners have chosen to ignore. */
function changeOf(suite: readonly Scenario[], session: Session, code: TestCode): Change {
  const { files, framework, settings } = session.project
  const tree = session.tree('head')
  const paths = unique([...suite.map(({ file }) => file), ...tree.source.texts.keys(), ...code.paths])
  const suppressions = suppressionsIn(files, paths).filter(({ reason }) => reason)
  const covered = new Set(suppressions.map(({ file, line }) => `${file}:${line}`))
  const isSuppressed = (scenario: Scenario, at: number) => {
    const { definition } = stepAt(scenario, at)
    const unit = definition && code.unitAt(definition)
    return suppressions.some(
      ({ file, line }) => unit && file === definition.file && unit.line <= line && line <= unit.endLine,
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
      tree.source.mutants.flatMap(({ id, file, line }) => (covered.has(`${file}:${line}`) ? [id] : [])),
    ),
    hasCheck: (scenario) => remember(checks, scenario.id, () => hasCheck(scenario, code, framework.nestedSteps)),
    thenStep: (scenario, line) =>
      remember(thenSteps, `${scenario.id} ${line}`, () => thenStepOf(scenario, line, tree, session.listingOf('head'))),
  }
}
