import { makeBadge } from 'badge-maker'
import type { Trend } from '../../model/trend.js'
import { percent } from '../../report/figures.js'
import { isEroding } from './erosion.js'
import { flawedIn } from './wording.js'

/** The colour tells the direction, since no one score is good for every suite. */
export function renderBadge(trend: Trend): string {
  const last = trend.points.at(-1)
  const flaws = flawedIn(trend).map(({ state, count }) => `${count} ${state}`)
  const isErosion = !trend.regression && isEroding(trend)
  const words = [
    last?.score == null ? 'not measured' : percent(last.score),
    trend.regression && 'regressed',
    isErosion && 'eroding',
    ...flaws,
    last?.measuredAt.slice(0, 10),
    trend.failedRun && 'last run failed',
  ]
  const isAmiss = isErosion || flaws.length > 0 || trend.failedRun
  const color = trend.regression
    ? 'red'
    : isAmiss
      ? 'orange'
      : last?.score == null
        ? 'lightgrey'
        : 'brightgreen'
  const message = words.filter(Boolean).join(', ')
  return `${makeBadge({ label: 'mutation score', message, color })}\n`
}
