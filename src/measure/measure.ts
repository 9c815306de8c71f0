import { drive } from '../engine/drive.js'
import { Session } from '../engine/session.js'
import { named, suiteOf } from '../engine/suite.js'
import { Comparison } from '../gate/comparison/comparison.js'
import type { Pace } from '../gate/plan/rounds.js'
import { type Share, shareOf } from '../gate/plan/share.js'
import { firstStage, type Stage } from '../gate/plan/stages.js'
import { uncaughtChanges } from '../gate/steps/uncaught.js'
import type { Work } from '../gate/work.js'
import type { Change } from '../model/change.js'
import type { Report } from '../model/report.js'
import type { Scenario } from '../model/scenario.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, openProject, unparsedNotes } from '../project/project.js'
import { noRevisions } from '../report/assemble.js'
import { reportOn } from '../shards/sharding.js'
import { describeSuite } from './describe-suite.js'
import { planMeasure } from './plan.js'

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
    const asked =
      request.scenarios.length > 0
        ? named(suite, request.scenarios, project.repository.directory)
        : suite
    const change = describeSuite(asked.slice(0, request.limit), session)
    return measureScenarios(session, change, suite, undefined, (pace, share) => {
      const sights = () => uncaughtChanges(new Comparison(change, session.evidence), share)
      return firstStage([['Then steps', () => pace.allowed(sights().jobs)]])
    })
  }
  const work = await Session.during(invocation, project, run, request)
  const again = ['measure', ...request.scenarios]
  return reportOn(
    work,
    { command: 'measure', revisions: noRevisions, started, again },
    project,
    invocation,
  )
}

/** `among` limits the mutants to try, and `afterwards` plans what follows them. */
export async function measureScenarios(
  session: Session,
  change: Change,
  suite: readonly Scenario[],
  among?: ReadonlySet<string>,
  afterwards?: (pace: Pace, share: Share) => Stage | undefined,
): Promise<Work> {
  const { evidence, invocation } = session
  const scenarios = change.scenarios.map(({ head }) => head as Scenario)
  const dealt = shareOf(invocation.shard, change.scenarios, evidence)
  const share: Share = {
    ...dealt,
    hasPair: (scenario, id) => (among?.has(id) ?? true) && dealt.hasPair(scenario, id),
  }
  const unfinished = await drive(
    session,
    (pace) => planMeasure(scenarios, suite, evidence, pace, share) ?? afterwards?.(pace, share),
  )
  const kind = scenarios.length === suite.length ? 'measure-all' : 'measure'
  const notes = unparsedNotes(session.tree('head').source)
  return { change, evidence, unfinished, question: { kind, notes } }
}
