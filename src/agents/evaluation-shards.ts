import type { Report } from '../model/report.js'
import { type Frame, framed } from '../report/assemble.js'
import type { Gathered } from '../shards/gather.js'
import { joined, judgeScores, type Scores } from './scoring/scores.js'

/** Each shard scores whole tasks, so it hands over scores and no observations. */
export interface EvaluationPayload {
  frame: Frame
  scores: Scores
}

export function mergeEvaluations({ parts }: Gathered<EvaluationPayload>): Report {
  const scores = joined(parts.map(({ payload }) => payload.scores) as [Scores, ...Scores[]])
  const seconds = Math.max(...parts.map(({ report }) => report.summary.seconds))
  return framed(judgeScores(scores), parts[0].payload.frame, seconds)
}
