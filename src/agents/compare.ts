import type { Leaderboard } from '../model/leaderboard.js'
import { Problem } from '../model/problem.js'
import { type Report, scoredTasks } from '../model/report.js'
import { headline } from '../report/headline.js'
import { readReport } from '../report/read.js'
import { flipsBetween } from './scoring/flips.js'

export interface CompareRequest {
  before: string
  after: string
  beforeModel?: string | undefined
  afterModel?: string | undefined
}

/** The later run's report, with what flipped since the earlier one. */
export async function compare(request: CompareRequest): Promise<Report> {
  const before = await evaluation(request.before, request.beforeModel)
  const after = await evaluation(request.after, request.afterModel)
  const shared = after.models.filter((model) => before.models.includes(model))
  const [only, second] = before.models
  const isAgainstOne =
    only !== undefined && second === undefined && (request.beforeModel || shared.length === 0)
  const pairs = isAgainstOne
    ? after.models.map((model) => [only, model])
    : shared.map((model) => [model, model])
  if (pairs.length === 0)
    throw new Problem(
      'usage',
      'The two runs have no model in common.',
      'Say which to compare with --before-model.',
    )

  const rowsOf = ({ report }: typeof before, model: string) =>
    scoredTasks(report).filter(({ prediction }) => prediction.model === model)
  const comparisons = pairs.map(([from = '', to = '']) => ({
    before: from,
    after: to,
    ...flipsBetween(rowsOf(before, from), rowsOf(after, to)),
  }))
  if (comparisons.every(({ tasks }) => tasks === 0))
    throw new Problem(
      'usage',
      'The two runs have no task in common.',
      'Evaluate the same scenarios in both.',
    )
  const report = { ...after.report, leaderboard: { ...after.leaderboard, comparisons } }
  return { ...report, headline: headline(report) }
}

async function evaluation(
  path: string,
  model: string | undefined,
): Promise<{ report: Report; leaderboard: Leaderboard; models: string[] }> {
  const report = await readReport(path)
  const { leaderboard, shard } = report
  if (!leaderboard || shard)
    throw new Problem(
      'usage',
      `${path} is not the report of a whole evaluation.`,
      'Name what `killgate evaluate --json` wrote, or the merge of its shards.',
    )
  const models = leaderboard.entries.map((entry) => entry.model)
  if (model !== undefined && !models.includes(model))
    throw new Problem(
      'usage',
      `${path} has no model "${model}".`,
      `Name one of: ${models.join(', ')}.`,
    )
  return { report, leaderboard, models: model === undefined ? models : [model] }
}
