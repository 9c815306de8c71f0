import { appendFileSync, mkdirSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { sandboxFor } from '../engine/sandbox/from-settings.js'
import { tailOf } from '../engine/sandbox/output.js'
import type { Sandbox } from '../engine/sandbox/sandbox.js'
import type { Files } from '../model/file.js'
import { Problem } from '../model/problem.js'
import { overlaid } from '../project/git/difference.js'
import type { Invocation } from '../project/invocation.js'
import { canUnshare, runAgent } from './run-agent.js'
import { type TaskSet, taskRow, workspaceFor } from './task-set.js'
import { type Agent, logNameOf } from './tasks/agent.js'
import { changesOf } from './tasks/changes.js'
import type { Prediction } from './tasks/predictions.js'
import { promptOf } from './tasks/prompt.js'
import type { Task } from './tasks/targets.js'

export interface Generation {
  agent: Agent
  tasks: readonly Task[]
  /** The folder for what the agent prints. */
  logs: string | undefined
  /** Hears of each prediction as it is made. */
  keep(prediction: Prediction): void
}

/** The shell's statuses for a command that it cannot start. */
const unstartable = [126, 127]

/**
 * Runs the agent on each task, in a worker that no other task sees. Gives a note for each that did
 * not end well.
 */
export async function generate(
  invocation: Invocation,
  set: TaskSet,
  generation: Generation,
): Promise<string[]> {
  const { agent, tasks } = generation
  const { project } = set
  const { onProgress, signal } = invocation
  // Set-up runs once for all tasks, so nothing that it builds or installs may hold the answer to
  // any.
  const files = overlaid(project.files, workspaceFor(tasks, set))
  const sandbox = sandboxFor(invocation, project, {
    files,
    withoutIgnored: true,
    network: agent.network,
    ...(agent.local && { hostEnv: { PATH: invocation.env.PATH } }),
  })
  const dispose = () => sandbox.dispose()
  signal.addEventListener('abort', dispose)
  const queue = [...tasks]
  const notes: string[] = []
  let done = 0
  const work = async (number: number) => {
    for (let task = queue.shift(); task; task = queue.shift()) {
      const note = await answer(task, number, { sandbox, files, set, generation, invocation })
      if (note) notes.push(note)
      onProgress({ type: 'stage', stage: 'agent', done: ++done, total: tasks.length })
    }
  }
  try {
    const workers = Math.min(project.settings.jobs ?? availableParallelism(), tasks.length)
    await Promise.all(Array.from({ length: workers }, (_, index) => work(index + 1)))
    return notes.sort()
  } finally {
    signal.removeEventListener('abort', dispose)
    await dispose()
    signal.throwIfAborted()
  }
}

interface Scene {
  sandbox: Sandbox
  /** What a worker starts with. */
  files: Files
  set: TaskSet
  generation: Generation
  invocation: Invocation
}

async function answer(task: Task, number: number, scene: Scene): Promise<string | undefined> {
  const { set, generation, invocation } = scene
  const { agent, logs } = generation
  const { framework, repository, runner } = set.project
  const { id } = task.scenario
  const worker = await scene.sandbox.startWorker(number)
  const unshare = agent.local && agent.network === undefined
  if (unshare && !(await canUnshare(worker))) {
    const cause =
      'The local sandbox cannot keep the agent off the network here, ' +
      'since `unshare -rn` does not work.'
    throw new Problem(
      'environment',
      cause,
      'Use --sandbox docker, or allow the network with --agent-network host.',
    )
  }
  const root = `${worker.home}/project`
  const files = overlaid(set.project.files, workspaceFor([task], set))
  const differing = [...files].filter(
    ([path, file]) => scene.files.get(path)?.content.equals(file.content) === false,
  )
  await worker.write(root, new Map(differing), new Date())
  await worker.write(`${worker.home}/agent`, new Map(), new Date())

  if (logs) mkdirSync(logs, { recursive: true })
  let output = ''
  const result = await runAgent(worker, {
    command: agent.command,
    prompt: promptOf(taskRow(task, set)),
    env: {
      ...(agent.local && { HOME: `${worker.home}/agent` }),
      ...runner.env,
      ...agent.env,
      KILLGATE_TASK: id,
    },
    preamble: framework.environment(root, [...set.head.source.texts.keys()], new Set(files.keys())),
    directory: repository.directory,
    unshare,
    limitMs: agent.limitMs,
    unwatched: ['.git', ...framework.dependencyFolders, ...framework.cacheFolders],
    onOutput(text) {
      output = (output + text).slice(-8000)
      if (logs) appendFileSync(join(logs, logNameOf(id)), text)
    },
  })
  await worker.remove()
  invocation.signal.throwIfAborted()

  const { status } = result
  const changed = changesOf(result.files, files, { ...set.project, stripped: set.stripped })
  if (status === 'timeout' || status === 0) {
    generation.keep({ instance_id: id, model_name_or_path: agent.model, files: changed })
    return status === 0
      ? undefined
      : `The agent ran out of time on ${id}, and what it had written was scored.`
  }
  if (unstartable.includes(status) && changed.length === 0) {
    const remedy =
      'Give --agent a command that the sandbox has: on its PATH, or by an absolute path.'
    throw new Problem('usage', `The agent did not start.\n${tailOf(output)}`, remedy)
  }
  invocation.onProgress({
    type: 'output',
    text: `The agent ended with status ${status} on ${id}.\n${tailOf(output)}\n`,
  })
  return (
    `The agent ended with status ${status} on ${id}, which leaves no prediction. ` +
    'Another run tries it again.'
  )
}
