import { measuresOf } from '../adequacy/judge.js'
import { failingFindings } from '../adequacy/rules/standing.js'
import { Situation } from '../adequacy/situation.js'
import { alone } from '../change/candidates.js'
import type { Report } from '../model/report.js'
import { studyOfOneTree } from '../model/study.js'
import { planMeasure } from '../plan/measure.js'
import { drive } from './drive.js'
import type { Invocation } from './invocation.js'
import { headTree, openProject, unparsedNotes } from './project.js'
import { noRevisions, reportOf } from './reporting.js'
import { Session } from './session.js'
import { named, suiteOf } from './suite.js'

export interface MeasureRequest {
  /** All of them when empty. */
  scenarios: readonly string[]
  limit?: number
}

/** The kills of the work tree's scenarios. */
export async function measure(invocation: Invocation, request: MeasureRequest): Promise<Report> {
  const started = performance.now()
  const project = await openProject(invocation)
  const tree = headTree(project)
  return Session.during(invocation, project, async (session) => {
    const suite = await suiteOf(session, tree)
    const asked = request.scenarios.length > 0 ? named(suite, request.scenarios, project.repository.directory) : suite
    const sides = asked.slice(0, request.limit)
    const left = await drive(session, (pace) => planMeasure(sides, suite, session.evidence, pace))

    const situation = new Situation(
      studyOfOneTree(sides.map((side) => alone(side, 'it was asked for'))),
      session.evidence,
    )
    const measures = measuresOf(
      situation,
      left !== undefined,
      sides.length === suite.length ? tree.source.byId.keys() : [],
    )
    // A measure is no gate: trouble with some scenarios is a warning, as long as others gave a result.
    const mild = measures.summary.pairs.tried > 0
    const trouble = [...measures.drafts, ...failingFindings(situation)].map((draft) => ({
      ...draft,
      mild,
      rule: mild ? draft.rule : ('inconclusive' as const),
    }))
    const judgement = { ...measures, drafts: trouble, notes: [...measures.notes, ...unparsedNotes(tree.source)] }
    return reportOf(
      judgement,
      { command: 'measure', revisions: noRevisions, started, again: ['measure', ...request.scenarios] },
      project,
      invocation,
    )
  })
}
