import { makeBadge } from 'badge-maker'
import type { Trend } from '../../model/trend.js'
import { percent } from '../../report/figures.js'
import { isEroding } from './erosion.js'

/** The colour tells the direction, since no one score is good for every suite. */
export function renderBadge(trend: Trend): string {
  const score = trend.points.at(-1)?.score ?? null
  const [state, color] = trend.regression
    ? [', regressed', 'red']
    : isEroding(trend)
      ? [', eroding', 'orange']
      : ['', 'brightgreen']
  const format =
    score === null ? { message: 'not measured', color: 'lightgrey' } : { message: percent(score) + state, color }
  return `${makeBadge({ label: 'mutation score', ...format })}\n`
}
