import { alone } from '../change/candidates.js'
import type { Report } from '../model/report.js'
import type { Side } from '../model/scenario.js'
import { studyOfOneTree } from '../model/study.js'
import { planMeasure } from '../plan/measure.js'
import { type Share, shareOf } from '../plan/share.js'
import type { Invocation } from './invocation.js'
import { headTree, openProject, unparsedNotes } from './project.js'
import { noRevisions } from './reporting.js'
import { drive } from './session/drive.js'
import { Session } from './session/session.js'
import { named, suiteOf } from './session/suite.js'
import { reportOn } from './shards/sharding.js'
import type { Work } from './work.js'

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
  const run = async (session: Session) => {
    const suite = await suiteOf(session, tree)
    const asked = request.scenarios.length > 0 ? named(suite, request.scenarios, project.repository.directory) : suite
    return measureSides(session, asked.slice(0, request.limit), suite)
  }
  const work = await Session.during(invocation, project, run, request)
  const again = ['measure', ...request.scenarios]
  return reportOn(work, { command: 'measure', revisions: noRevisions, started, again }, project, invocation)
}

/** `among` limits the mutants to try. */
export async function measureSides(
  session: Session,
  sides: readonly Side[],
  suite: readonly Side[],
  among?: ReadonlySet<string>,
): Promise<Work> {
  const { evidence, invocation } = session
  const study = studyOfOneTree(sides.map((side) => alone(side, 'it was asked for')))
  const dealt = shareOf(invocation.shard, study.candidates, evidence)
  const share: Share = { ...dealt, hasPair: (side, id) => (among?.has(id) ?? true) && dealt.hasPair(side, id) }
  const left = await drive(session, (pace) => planMeasure(sides, suite, evidence, pace, share))
  const kind = sides.length === suite.length ? 'measure-all' : 'measure'
  const notes = unparsedNotes(session.tree('head').source)
  return { study, evidence, left: left && {}, question: { kind, drafts: [], notes } }
}
