import { posix } from 'node:path'
import { drive } from '../engine/drive.js'
import type { Session } from '../engine/session.js'
import { named, suiteOf } from '../engine/suite.js'
import type { Evidence } from '../gate/evidence/evidence.js'
import { describeFailure, whyUnmeasured } from '../gate/evidence/outcome.js'
import { retraceJobs, settleJobs } from '../gate/jobs/jobs.js'
import { firstStage } from '../gate/plan/stages.js'
import { type File, isWithin, textOf } from '../model/file.js'
import type { Exclusion } from '../model/leaderboard.js'
import { Problem } from '../model/problem.js'
import { type Scenario, stepsOf } from '../model/scenario.js'
import { testCodeOf } from '../project/changes/units.js'
import type { Overlay } from '../project/git/difference.js'
import { type Project, treeOf } from '../project/project.js'
import type { Tree } from '../project/tree.js'
import { dealtTo, sampleOf } from './tasks/choice.js'
import { rowOf, type TaskRow } from './tasks/row.js'
import { type Stripped, strip } from './tasks/strip.js'
import { type Task, targetsOf } from './tasks/targets.js'
import { workspaceOf } from './tasks/workspace.js'

export interface TaskChoice {
  /** All of them when empty. */
  scenarios: readonly string[]
  sample?: number | undefined
}

export interface TaskSet {
  project: Project
  head: Tree
  suite: Scenario[]
  /** The scenarios that were asked for, in every shard. */
  chosen: Scenario[]
  tasks: Task[]
  excluded: Exclusion[]
  /** Scenarios that the budget did not reach. */
  unreached: number
  stripped: Stripped
}

/** Undefined for a scenario that can be a task. */
export function exclusionOf(evidence: Evidence, scenario: Scenario): Exclusion | undefined {
  const baseline = evidence.baseline(scenario)
  if (baseline.state === 'ready' && evidence.reach(scenario)) return undefined
  const run = baseline.state === 'failing' ? baseline.run : undefined
  const reason = run
    ? `with the project's own steps, ${describeFailure(scenario, run)}`
    : whyUnmeasured(evidence, scenario)
  return {
    scenario: scenario.id,
    reason: reason ?? 'it cannot be traced',
    skipped: run?.status === 'skipped',
  }
}

/** Runs the project's own steps once, to learn which scenarios pass and what they call. */
export async function findTasks(
  session: Session,
  head: Tree,
  choice: TaskChoice,
): Promise<TaskSet> {
  const { project, evidence, invocation } = session
  const { framework, repository, files, roleOf, read, settings } = project
  const suite = (await suiteOf(session, head)).map((scenario) => ({ ...scenario, alone: true }))
  const asked =
    choice.scenarios.length > 0 ? named(suite, choice.scenarios, repository.directory) : suite
  const chosen = sampleOf(asked, choice.sample)
  const own = dealtTo(invocation.shard, chosen)
  // Shards must agree on the mutants to try, which are drawn from all that is reached.
  const traced = settings['max-mutants'] === undefined ? own : chosen
  await drive(session, () =>
    firstStage([
      ['baseline', () => settleJobs(evidence, traced)],
      ['baseline', () => retraceJobs(evidence, traced)],
    ]),
  )

  const code = testCodeOf(files, roleOf, read, framework.language)
  const definitions = suite.flatMap((scenario) =>
    stepsOf(scenario).flatMap(({ definition }) => definition ?? []),
  )
  const isGlue = (path: string) =>
    isWithin(path, repository.directory || '.') &&
    framework.glue.test(textOf(files.get(path) as File))
  const stripped = strip(code, code.paths.filter(isGlue), definitions)
  if (stripped.files.length === 0) {
    const remedy =
      'Check that the runner selects some scenarios, and name the step definitions with --tests.'
    throw new Problem('usage', "No step definition was found in the project's test code.", remedy)
  }
  const tracesOf = (scenario: Scenario) =>
    evidence.unmutated(scenario).flatMap(({ trace }) => trace ?? [])
  const settled = own.filter((scenario) => evidence.baseline(scenario).state !== 'unsettled')
  return {
    project,
    head,
    suite,
    chosen,
    stripped,
    tasks: settled
      .filter((scenario) => !exclusionOf(evidence, scenario))
      .map((scenario) => ({ scenario, targets: targetsOf(tracesOf(scenario), head.source) })),
    excluded: settled.flatMap((scenario) => exclusionOf(evidence, scenario) ?? []),
    unreached: own.length - settled.length,
  }
}

export function taskRow(task: Task, { project, head, suite, stripped }: TaskSet): TaskRow {
  const { root, directory } = project.repository
  return rowOf(task, {
    ...project,
    name: project.settings.name ?? posix.basename(root),
    directory,
    source: [...head.source.texts.keys()],
    suite: suite.map((scenario) => scenario),
    stripped,
  })
}

/** The workspace in which the targets of all these tasks are hidden. */
export function workspaceFor(
  tasks: readonly Task[],
  { project, head, stripped }: TaskSet,
): Overlay {
  const targets = tasks.flatMap((task) => task.targets)
  return workspaceOf(targets, { ...project, source: head.source, stripped })
}

/** Otherwise every agent would be blamed for a failure that is not its own. */
export async function proveLoads(session: Session, overlay: Overlay): Promise<void> {
  const tree = treeOf(session.project, 'workspace', overlay, session.tree('head').source)
  const listed = (await openInTime(session, [tree]))?.get(tree.name)
  if (listed && 'broken' in listed) {
    throw new Problem(
      'environment',
      `The project does not build or load once its steps are removed.\n${listed.broken}`,
      'Keep what hooks and configuration need apart from the step definitions.',
    )
  }
  await session.pool.release(tree.name)
}

/** Undefined if the budget ends first. */
export async function openInTime(session: Session, trees: readonly Tree[]) {
  return session.open(trees).catch((error) => {
    if (!session.budget.stop.aborted) throw error
  })
}
