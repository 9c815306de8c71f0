import { groupBy, sortBy, sum } from '../../model/collections.js'
import type { Estimate } from '../../model/leaderboard.js'

const replicates = 2000

/**
 * The minimal standard generator of Park and Miller. A fixed seed gives the same tasks the same
 * interval.
 */
function seeded(): () => number {
  const modulus = 2 ** 31 - 1
  let state = 20_261_201
  return () => {
    state = (state * 48_271) % modulus
    return state / modulus
  }
}

/**
 * A mean, with its percentile interval. Scenarios of one file share steps and fail together, so
 * whole files are drawn.
 */
export function estimate(scores: readonly { file: string; value: number }[]): Estimate {
  const files = sortBy(
    groupBy(scores, ({ file }) => file),
    ([file]) => file,
  ).map(([, some]) => ({
    total: sum(some.map(({ value }) => value)),
    count: some.length,
  }))
  const meanOf = (some: typeof files) =>
    sum(some.map(({ total }) => total)) / sum(some.map(({ count }) => count))
  const known = { value: scores.length > 0 ? meanOf(files) : null, tasks: scores.length }
  if (files.length < 2) return { ...known, interval: null }
  const random = seeded()
  const draw = () => files[Math.floor(random() * files.length)] as (typeof files)[number]
  const means = Float64Array.from({ length: replicates }, () => meanOf(files.map(draw))).sort()
  const tail = replicates * 0.025
  return { ...known, interval: [means[tail] as number, means[replicates - 1 - tail] as number] }
}
