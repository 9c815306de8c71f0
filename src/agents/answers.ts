import type { File } from '../model/file.js'
import { Problem } from '../model/problem.js'
import { counted, shortened } from '../model/wording.js'
import type { TaskSet } from './task-set.js'
import { type Answer, admitter } from './tasks/admit.js'
import { byModel, type Prediction } from './tasks/predictions.js'
import type { Task } from './tasks/targets.js'

/** Each model's answer to a task. */
export type AnswersTo = (task: Task) => Map<string, Answer>

export const idsOf = ({ suite }: TaskSet) => new Set(suite.map((scenario) => scenario.id))

export function ownSteps({ project, stripped }: TaskSet): {
  answersTo: AnswersTo
  notes: string[]
} {
  const files = new Map(stripped.files.map((path) => [path, project.files.get(path) as File]))
  return { answersTo: () => new Map([['own steps', { files, rejected: [] }]]), notes: [] }
}

/** The model `unnamed` is listed though it has no rows: if no other has any, or `always`. */
export function answers(
  set: TaskSet,
  predictions: readonly Prediction[],
  unnamed: string,
  always: boolean,
) {
  const { models, unknown } = byModel(predictions, idsOf(set))
  const example = shortened(unknown[0] ?? '', 200)
  if (unknown.length > 0 && [...models.values()].every(({ size }) => size === 0)) {
    const remedy = 'Take each instance_id from `killgate tasks`, on the same feature files.'
    throw new Problem(
      'usage',
      `No prediction names a scenario of this suite. The first is for ${example}.`,
      remedy,
    )
  }
  if (models.size === 0 || (always && !models.has(unnamed))) models.set(unnamed, new Map())
  const admit = admitter({
    ...set.project,
    directory: set.project.repository.directory,
    stripped: set.stripped,
  })
  const answersTo: AnswersTo = ({ scenario }) =>
    new Map([...models].map(([model, rows]) => [model, admit(rows.get(scenario.id))]))
  const note =
    `Predictions for ${counted(unknown.length, 'id')} were left out, ` +
    `since the suite has no such scenario. The first is ${example}.`
  return { answersTo, notes: unknown.length > 0 ? [note] : [] }
}
