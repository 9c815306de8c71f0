import type { Session } from '../engine/session.js'
import { suiteOf } from '../engine/suite.js'
import { Comparison } from '../gate/comparison/comparison.js'
import { firstStage } from '../gate/plan/stages.js'
import type { Work } from '../gate/work.js'
import { describeSuite } from '../measure/describe-suite.js'
import { measureScenarios } from '../measure/measure.js'
import { testCodeOf } from '../project/changes/units.js'
import { headTree } from '../project/project.js'
import { confirmingJobs } from './confirming.js'
import { measurementOf } from './history/measurement.js'
import { type Outline, outlineOf } from './history/outline.js'
import type { Matrix } from './history/record.js'
import { sampleOf, withinSample } from './history/sample.js'
import { surveyOf } from './survey.js'

/**
 * Measures the whole suite, surveys it, and confirms what it has lost since the `earlier` records.
 */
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
  const change = describeSuite(suite, session)
  const outline = {
    ...known,
    scenarios: Object.fromEntries(suite.map((one) => [one.id, outlineOf(one, code)])),
  }
  const sample = sampleOf(tree.source, settings['max-mutants'])

  const work = await measureScenarios(session, change, suite, sample, (pace, share) => {
    const comparison = new Comparison(change, withinSample(evidence, sample))
    const confirming = () =>
      earlier.map((matrix) =>
        confirmingJobs(matrix, measurementOf(comparison, outline), comparison),
      )
    return firstStage([
      ['Then steps', () => pace.allowed(surveyOf(comparison, share).jobs)],
      // This comes last, since a pair that has run so often is not run again to be watched.
      ['confirming', () => pace.allowed(confirming().find(({ length }) => length > 0) ?? [])],
    ])
  })
  return { work: { ...work, evidence: withinSample(evidence, sample) }, outline }
}
