import { mergeEvaluations } from '../agents/evaluation-shards.js'
import type { Work } from '../gate/work.js'
import { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import { type Gathered, gather, withTrouble } from '../shards/gather.js'
import { mergedReport, mergedWork, type Payload } from '../shards/sharding.js'
import type { Outline } from '../trend/history/outline.js'
import { type Keeping, recorded, unrecorded } from '../trend/recording.js'

export interface MergeRequest {
  /** The shards' JSON reports. */
  paths: readonly string[]
  /** Where the shards of a trend are recorded. */
  keeping?: Keeping
}

/** Shards of one command have that command's payload, so each merger may name its own type. */
type Merger = (shards: Gathered<never>, request: MergeRequest) => Report | Promise<Report>

const judgeAgain = (shards: Gathered<Payload>): Report => mergedReport(shards, mergedWork(shards))

function recordOnce(
  shards: Gathered<Payload<Outline>>,
  { keeping }: MergeRequest,
): Promise<Report> {
  const work = mergedWork(shards) as Work
  const report = mergedReport(shards, work)
  const outlines = shards.parts.map(({ payload }) => payload.extra)
  const outline = {
    ...shards.parts[0].payload.extra,
    judged: outlines.flatMap(({ judged }) => judged),
  }
  if (shards.trouble.length > 0) return unrecorded(report, outline, keeping?.history)
  return recorded(report, work, outline, keeping ?? { history: undefined, directory: '.' })
}

const mergers: Partial<Record<Report['command'], Merger>> = {
  check: judgeAgain,
  measure: judgeAgain,
  evaluate: mergeEvaluations,
  trend: recordOnce,
}

/** One report from those of a run's shards. */
export async function merge(request: MergeRequest): Promise<Report> {
  const shards = await gather(request.paths)
  const { command } = shards.parts[0].report
  const merger = mergers[command]
  if (!merger)
    throw new Problem('usage', `\`killgate ${command}\` has no shards.`, 'Run it without --shard.')
  return withTrouble(await merger(shards as Gathered<never>, request), shards.trouble)
}
