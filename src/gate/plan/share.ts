import { type ScenarioChange, versionsOf } from '../../model/change.js'
import { sum } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import type { Shard } from '../../model/shard.js'
import type { Evidence } from '../evidence/evidence.js'

/**
 * The questions that one shard starts on. Whatever its answers raise, such as a lost kill, it
 * follows up alone.
 */
export interface Share {
  hasPair(scenario: Scenario, id: string): boolean
  /** For a question about the whole suite, such as whether any scenario kills the mutant. */
  hasMutant(id: string): boolean
}

export const everything: Share = { hasPair: () => true, hasMutant: () => true }

/**
 * Mutants are dealt out in the order of the source, where neighbours cost about the same. A few
 * that every scenario reaches hold most of the cost, so the suite is cut into blocks of equally
 * many steps, and each block's deal starts one shard further on. Times and traces play no part:
 * they differ between machines, and the shards must agree.
 */
export function shareOf(
  shard: Shard | undefined,
  scenarios: readonly ScenarioChange[],
  evidence: Evidence,
): Share {
  if (!shard) return everything
  const { index, count } = shard
  const weightOf = (one: ScenarioChange) => 1 + stepsOf(versionsOf(one)[0] as Scenario).length
  const total = sum(scenarios.map(weightOf))
  const blocks = new Map<Scenario, number>()
  let before = 0
  for (const one of scenarios) {
    for (const scenario of versionsOf(one))
      blocks.set(scenario, Math.floor((before * count) / total))
    before += weightOf(one)
  }
  const { byId } = evidence.catalogueOf('head')
  const isDealt = (id: string, block: number) =>
    ((byId.get(id)?.number ?? Number.parseInt(id, 16)) + block) % count === index - 1
  return {
    hasPair: (scenario, id) => isDealt(id, blocks.get(scenario) ?? 0),
    hasMutant: (id) => isDealt(id, 0),
  }
}

export function pairsIn(share: Share, jobs: readonly Job[]): Job[] {
  return jobs.flatMap((job) => {
    const scenarios = job.scenarios.filter(
      (scenario) => !job.mutant || share.hasPair(scenario, job.mutant.id),
    )
    return scenarios.length > 0 ? [{ ...job, scenarios }] : []
  })
}
