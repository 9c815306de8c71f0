import { parse } from 'node:path'
import { sandboxKind } from '../engine/sandbox/from-settings.js'
import { Session } from '../engine/session.js'
import { hash } from '../model/hash.js'
import { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import { counted } from '../model/wording.js'
import type { Invocation } from '../project/invocation.js'
import { headTree, type Project, unparsedNotes } from '../project/project.js'
import type { Tree } from '../project/tree.js'
import { framed, frameOf, noRevisions, secondsSince } from '../report/assemble.js'
import { asShard } from '../shards/envelope.js'
import { digestOf } from '../shards/identity.js'
import { identityOf } from '../shards/sharding.js'
import { answers, idsOf, ownSteps } from './answers.js'
import type { EvaluationPayload } from './evaluation-shards.js'
import { generate } from './generate.js'
import { projectWithout } from './own-files.js'
import { score } from './score.js'
import { judgeScores, type Scores } from './scoring/scores.js'
import { findTasks, proveLoads, type TaskChoice, workspaceFor } from './task-set.js'
import { type Agent, type AgentRequest, agentOf } from './tasks/agent.js'
import { byModel, openJournal, type Prediction, readPredictions } from './tasks/predictions.js'

export interface EvaluateRequest extends TaskChoice {
  /** Files of predictions. An agent's are added to the first. */
  predictions?: readonly string[] | undefined
  agent?: AgentRequest | undefined
  /** Score the project's own steps too, and fail if they fall short. */
  validate?: boolean | undefined
  /** Files that the command line writes. */
  outputs?: readonly string[]
}

/** Scores predictions against the project's own steps. */
export async function evaluate(invocation: Invocation, request: EvaluateRequest): Promise<Report> {
  const started = performance.now()
  const { predictions: paths = [], validate: validation = false } = request
  if (validation === (paths.length > 0 || request.agent !== undefined)) {
    const cause = validation
      ? "--validate scores only the project's own steps."
      : 'There is nothing to score.'
    throw new Problem(
      'usage',
      cause,
      'Give --predictions FILE or --agent COMMAND, or else --validate.',
    )
  }
  const logs = request.agent && paths[0] && `${paths[0]}.logs`
  const project = await projectWithout(
    [...paths, ...(logs ? [logs] : []), ...(request.outputs ?? [])],
    invocation,
  )
  const isLocal = sandboxKind(invocation, project) === 'local'
  const agent = request.agent && agentOf(request.agent, isLocal, invocation.env)
  const journal = agent && paths[0] ? openJournal(paths[0]) : undefined
  const predictions = paths.flatMap(readPredictions)
  const head = headTree(project)

  const keep = (prediction: Prediction) => {
    predictions.push(prediction)
    journal?.(prediction)
  }
  const run = { invocation, project, head, request, predictions }
  const agentNotes = agent ? await runAgent(run, agent, logs, keep) : []
  const scoreAll = async (session: Session): Promise<Scores> => {
    const set = await findTasks(session, head, request)
    const { answersTo, notes } = validation
      ? ownSteps(set)
      : answers(
          set,
          predictions,
          agent?.model ?? parse(paths[0] as string).name,
          agent !== undefined,
        )
    await proveLoads(session, set.stripped.overlay)
    const drawn = set.chosen.length === request.sample && set.chosen.length < set.suite.length
    const found = await score(session, set, answersTo)
    return {
      ...found,
      validation,
      drawn,
      notes: [...agentNotes, ...notes, ...unparsedNotes(head.source)],
    }
  }
  const scores = await Session.during(invocation, project, scoreAll, [
    'evaluate',
    request.scenarios,
    request.sample,
  ])

  const again = [
    'evaluate',
    ...request.scenarios,
    ...(request.sample ? [`--sample=${request.sample}`] : []),
    ...(validation ? ['--validate'] : []),
  ]
  const given = agent ? [] : paths.map((path) => `--predictions=${path}`)
  const occasion = { command: 'evaluate', revisions: noRevisions, started, again } as const
  const frame = frameOf({ ...occasion, again: [...again, ...given] }, project, invocation)
  const report = framed(judgeScores(scores), frame, secondsSince(started))
  if (!invocation.shard) return report
  const entrants = agent
    ? [agent.model, agent.command]
    : predictions.map((one) => JSON.stringify(one)).sort()
  const identity = {
    ...(await identityOf(occasion, project)),
    'predictions or agent': digestOf(entrants.map((one) => hash(one))),
  }
  return asShard(report, invocation.shard, identity, { frame, scores } satisfies EvaluationPayload)
}

interface Run {
  invocation: Invocation
  project: Project
  head: Tree
  request: EvaluateRequest
  predictions: readonly Prediction[]
}

/** It has a session of its own, since the agent's time is no part of the budget. */
async function runAgent(
  run: Run,
  agent: Agent,
  logs: string | undefined,
  keep: (prediction: Prediction) => void,
): Promise<string[]> {
  const { invocation, project, head, request, predictions } = run
  const { set, tasks } = await Session.during(invocation, project, async (session) => {
    const set = await findTasks(session, head, request)
    const answered = byModel(predictions, idsOf(set)).models.get(agent.model)
    const tasks = set.tasks.filter(({ scenario }) => !answered?.has(scenario.id))
    if (tasks.length > 0) await proveLoads(session, workspaceFor(tasks, set))
    return { set, tasks }
  })
  if (tasks.length === 0) return []
  const unkept = logs ? '' : ' Without --predictions FILE, its answers are not kept.'
  invocation.onProgress({
    type: 'note',
    text: `Running the agent on ${counted(tasks.length, 'task')}.${unkept}`,
  })
  const notes = await generate(invocation, set, { agent, tasks, logs, keep })
  const caveat =
    "The agent ran in the local sandbox, which does not keep it from reading the host's files, " +
    'the answers among them.'
  return agent.local ? [caveat, ...notes] : notes
}
