import { Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import { type Gathered, gather, withTrouble } from '../shards/gather.js'
import { mergeEvaluations } from './evaluation-shards.js'
import { mergedReport, mergedWork, type Payload } from './sharding.js'

export interface MergeRequest {
  /** The shards' JSON reports. */
  paths: readonly string[]
}

/** Shards of one command have that command's payload, so each merger may name its own type. */
type Merger = (shards: Gathered<never>, request: MergeRequest) => Report | Promise<Report>

const judgeAgain = (shards: Gathered<Payload>): Report => mergedReport(shards, mergedWork(shards))

const mergers: Partial<Record<Report['command'], Merger>> = {
  check: judgeAgain,
  measure: judgeAgain,
  evaluate: mergeEvaluations,
}

/** One report from those of a run's shards. */
export async function merge(request: MergeRequest): Promise<Report> {
  const shards = await gather(request.paths)
  const { command } = shards.parts[0].report
  const merger = mergers[command]
  if (!merger) throw new Problem('usage', `\`killgate ${command}\` has no shards.`, 'Run it without --shard.')
  return withTrouble(await merger(shards as Gathered<never>, request), shards.trouble)
}
