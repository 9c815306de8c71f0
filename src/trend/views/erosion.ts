import { sum, unique } from '../../model/collections.js'
import type { Point, Trend } from '../../model/trend.js'

/** About three months of nights. */
const window = 90
/** One point of score. */
const leastSlide = 0.01
/** In a small sample, one mutant is worth more than a point. */
const leastMutants = 3

export interface Slide {
  from: Point
  falls: number
  /** The parts of the fall, as in a point's `moved`. */
  kept: number
  changed: number
}

/**
 * A fall of the score from its recent best that took more than one record, so that no one change
 * shows it.
 */
export function slideOf({ points }: Trend): Slide | undefined {
  const recent = points.slice(-window)
  const best = Math.max(...recent.map(({ score }) => score ?? 0))
  const start = recent.findLastIndex(({ score }) => score === best)
  const [from, ...since] = recent.slice(start)
  const moves = since.flatMap(({ moved }) => moved ?? [])
  const falls = moves.filter(({ kept, changed }) => kept + changed < 0).length
  const last = since.at(-1)
  if (!from || !last || falls < 2) return undefined
  if (best - (last.score ?? best) < Math.max(leastSlide, leastMutants / last.reached) - 1e-9)
    return undefined
  return {
    from,
    falls,
    kept: sum(moves.map(({ kept }) => kept)),
    changed: sum(moves.map(({ changed }) => changed)),
  }
}

/** The number of records at which kills were lost that are still missing. */
export function erodingRecords({ unrestored }: Trend): number {
  return unique(unrestored.map(({ record }) => record.id)).length
}

export function isEroding(trend: Trend): boolean {
  return erodingRecords(trend) > 1 || slideOf(trend) !== undefined
}
