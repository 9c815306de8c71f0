import { existsSync, readdirSync, statSync } from 'node:fs'
import { writeFiles } from '../engine/sandbox/local/write.js'
import { Session } from '../engine/session.js'
import type { Exclusion } from '../model/leaderboard.js'
import { messageOf, Problem } from '../model/problem.js'
import { counted } from '../model/wording.js'
import { overlaid } from '../project/git/difference.js'
import type { Invocation } from '../project/invocation.js'
import { headTree } from '../project/project.js'
import { pathIn, projectWithout } from './own-files.js'
import { findTasks, proveLoads, type TaskChoice, taskRow, workspaceFor } from './task-set.js'
import type { TaskRow } from './tasks/row.js'

export interface TasksRequest extends TaskChoice {
  /** The folder in which to write the workspace of the one task that is asked for. */
  workspace?: string | undefined
  /** Files that the command line writes. */
  outputs?: readonly string[]
}

export interface TasksResult {
  rows: TaskRow[]
  excluded: Exclusion[]
}

/** The scenarios as tasks for an agent. */
export async function tasks(invocation: Invocation, request: TasksRequest): Promise<TasksResult> {
  const { workspace } = request
  const project = await projectWithout(request.outputs ?? [], invocation)
  if (workspace !== undefined) requireVacant(workspace, project.repository.root)
  const head = headTree(project)
  return Session.during(invocation, project, async (session) => {
    const set = await findTasks(session, head, request)
    if (set.unreached > 0)
      throw new Problem(
        'environment',
        `The budget ended before ${counted(set.unreached, 'scenario')} ran.`,
        'Run it again to go on, or raise the budget.',
      )
    const [first] = set.excluded
    if (first && set.tasks.length === 0)
      throw new Problem(
        'environment',
        `There is no task. In ${first.scenario}, ${first.reason}`,
        'A task is a scenario that passes alone.',
      )
    if (workspace !== undefined) {
      if (set.tasks.length !== 1) {
        const cause =
          'A workspace is for one task, ' +
          `and ${counted(set.tasks.length, 'was', 'were')} asked for.`
        throw new Problem('usage', cause, 'Name one scenario, as in features/cart.feature:12.')
      }
      const overlay = workspaceFor(set.tasks, set)
      await proveLoads(session, overlay)
      try {
        writeFiles(workspace, overlaid(project.files, overlay), new Date())
      } catch (error) {
        throw new Problem(
          'environment',
          `Cannot write ${workspace}: ${messageOf(error)}.`,
          'Name a folder that you can write.',
        )
      }
    }
    return { rows: set.tasks.map((task) => taskRow(task, set)), excluded: set.excluded }
  })
}

function requireVacant(folder: string, root: string): void {
  if (pathIn(root, folder).split('/')[0] !== '..') {
    throw new Problem(
      'usage',
      `The workspace ${folder} is inside the repository, whose history holds the answer.`,
      'Name a folder outside it.',
    )
  }
  if (existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0))
    throw new Problem(
      'usage',
      `${folder} is there already, and is not an empty folder.`,
      'Name a new one.',
    )
}
