import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join, posix, relative, resolve } from 'node:path'
import type { Evidence } from '../adequacy/evidence.js'
import { describeFailure, whyUnmeasured } from '../adequacy/outcome.js'
import type { Overlay } from '../change/git.js'
import { testCodeOf } from '../change/units.js'
import { type File, textOf } from '../model/file.js'
import type { Leaderboard } from '../model/leaderboard.js'
import { Problem } from '../model/problem.js'
import { type Side, stepsOf } from '../model/scenario.js'
import { firstStage, retraceJobs, settleJobs } from '../plan/jobs.js'
import { dealtTo, sampleOf } from '../tasks/choice.js'
import { rowOf, type TaskRow } from '../tasks/row.js'
import { isWithin, type Stripped, strip } from '../tasks/strip.js'
import { type Task, targetsOf } from '../tasks/targets.js'
import { workspaceOf } from '../tasks/workspace.js'
import type { Tree } from '../workspace/tree.js'
import { drive } from './drive.js'
import type { Invocation } from './invocation.js'
import { openProject, type Project, treeOf } from './project.js'
import type { Session } from './session.js'
import { named, suiteOf } from './suite.js'

export interface TaskChoice {
  /** All of them when empty. */
  scenarios: readonly string[]
  sample?: number | undefined
}

export interface TaskSet {
  project: Project
  head: Tree
  suite: Side[]
  /** The scenarios that were asked for, in every shard. */
  chosen: Side[]
  tasks: Task[]
  excluded: Leaderboard['excluded']
  stripped: Stripped
}

const ownOutput = /^\ufeff?\s*\{\s*"(schemaVersion":\s*1,\s*"command|instance_id)"|<title>Killgate: /

/** From the root, with `..` in front for a path outside it. The path need not exist yet. */
export function pathIn(root: string, given: string): string {
  const real = (path: string): string =>
    existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path))
  return relative(root, real(resolve(given)))
}

/** The project, less the predictions and reports that lie in it: they hold answers, and would change the cache's keys. */
export async function projectWithout(paths: readonly string[], invocation: Invocation): Promise<Project> {
  const project = await openProject(invocation)
  const own = paths.map((path) => pathIn(project.repository.root, path))
  const isOwn = (path: string, { content }: File) =>
    own.some((one) => path === one || isWithin(path, one)) ||
    (project.roleOf(path) === 'other' && ownOutput.test(content.toString('utf8', 0, 1000)))
  return { ...project, files: new Map([...project.files].filter(([path, file]) => !isOwn(path, file))) }
}

/** Null for a scenario that can be a task. */
export function whyNoTask(evidence: Evidence, side: Side): string | null {
  const standing = evidence.standing(side)
  if (standing.state === 'failing') return `with the project's own steps, ${describeFailure(side, standing.run)}`
  if (standing.state === 'ready' && evidence.reach(side)) return null
  return whyUnmeasured(evidence, side) ?? 'it cannot be traced'
}

/** Runs the project's own steps once, to learn which scenarios pass and what they call. */
export async function findTasks(session: Session, head: Tree, choice: TaskChoice): Promise<TaskSet> {
  const { project, evidence, invocation } = session
  const { framework, repository, files, roleOf, read, settings } = project
  const suite = (await suiteOf(session, head)).map((side) => ({ ...side, alone: true }))
  const asked = choice.scenarios.length > 0 ? named(suite, choice.scenarios, repository.directory) : suite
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
  const definitions = suite.flatMap(({ scenario }) => stepsOf(scenario).flatMap(({ definition }) => definition ?? []))
  const isGlue = (path: string) =>
    isWithin(path, repository.directory || '.') && framework.glue.test(textOf(files.get(path) as File))
  const stripped = strip(code, code.paths.filter(isGlue), definitions)
  if (stripped.files.length === 0) {
    const remedy = 'Check that the runner selects some scenarios, and name the step definitions with --tests.'
    throw new Problem('usage', "No step definition was found in the project's test code.", remedy)
  }
  const tracesOf = (side: Side) => evidence.unmutated(side).flatMap(({ trace }) => trace ?? [])
  const reasons = own.map((side) => ({ side, reason: whyNoTask(evidence, side) }))
  return {
    project,
    head,
    suite,
    chosen,
    stripped,
    tasks: reasons.flatMap(({ side, reason }) =>
      reason ? [] : [{ side, targets: targetsOf(tracesOf(side), head.source) }],
    ),
    excluded: reasons.flatMap(({ side, reason }) => (reason ? [{ scenario: side.scenario.id, reason }] : [])),
  }
}

export function taskRow(task: Task, { project, head, suite, stripped }: TaskSet): TaskRow {
  const { root, directory } = project.repository
  return rowOf(task, {
    ...project,
    name: project.settings.name ?? posix.basename(root),
    directory,
    source: [...head.source.texts.keys()],
    suite: suite.map(({ scenario }) => scenario),
    stripped,
  })
}

/** The workspace in which the targets of all these tasks are hidden. */
export function workspaceFor(tasks: readonly Task[], { project, head, stripped }: TaskSet): Overlay {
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
  await session.crew.release(tree.name)
}

/** Undefined if the budget ends first. */
export async function openInTime(session: Session, trees: readonly Tree[]) {
  return session.open(trees).catch((error) => {
    if (!session.budget.stop.aborted) throw error
  })
}
