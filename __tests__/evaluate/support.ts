import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { evaluate } from '../../src/agents/evaluate.js'
import { scratch } from '../cli/shell.js'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

export const steps = 'features/steps/cart.py'
export const quick = { operators: 'req2test-v1', jobs: '1' }

/** For what no framework has a part in. behave is the quickest to start. */
export function shop(context) {
  return makeProject('behave', need(context, 'behave-1.3'))
}

export function row(model, id, files) {
  return {
    instance_id: id,
    model_name_or_path: model,
    files: Object.entries(files).map(([path, content]) => ({ path, content })),
  }
}

/** Writes the rows to a file outside the project. */
export function predictionsFile(rows) {
  const path = join(scratch(), 'predictions.jsonl')
  writeFileSync(path, rows.map((one) => `${JSON.stringify(one)}\n`).join(''))
  return path
}

export function scored(project, request, flags = {}, rest = {}) {
  return evaluate(project.invocation({ ...quick, ...flags }, rest), { scenarios: [], ...request })
}

export function rowFor({ scenarios }, model, id) {
  return scenarios.find((one) => one.prediction.model === model && one.id === id)
}

export function measuresOf({ leaderboard }, model) {
  const { measures } = leaderboard.entries.find((entry) => entry.model === model)
  return Object.fromEntries(Object.entries(measures).map(([name, { value }]) => [name, value]))
}

export const fullMarks = { pass: 1, killComplete: 1, apiF1: 1, coverageJaccard: 1, recall: 1 }
