import { posix } from 'node:path'
import { groupBy, sortBy } from '../../model/collections.js'
import { type Change, isRegression, type Point, type Trend } from '../../model/trend.js'
import { failedRunIn, partOf, type StoredSeries } from './store.js'
import { type Strength, scoreOf, strengthOf, testedIn } from './verdicts.js'

const mostChanges = 30

const hasMoved = ({ moved }: Point) => Object.values(moved ?? {}).some((value) => value !== 0)

function weakestFirst<One extends Strength>(items: readonly One[]): One[] {
  return sortBy(
    items,
    (one) => scoreOf(one) ?? 2,
    ({ assertionKills }) => assertionKills,
  )
}

/** All that is drawn of a series. */
export function trendOf(
  history: string,
  folder: string,
  { records, damaged }: StoredSeries,
): Trend {
  const last = records.at(-1)
  const eventful = records.filter(({ point }, at) => {
    const before = records[at - 1]?.point
    const isOther = (['mutants', 'failing', 'loose'] as const).some(
      (key) => point[key] !== before?.[key],
    )
    return isOther || point === last?.point || hasMoved(point)
  })
  const changes = eventful.slice(-mostChanges).flatMap((one): Change[] => {
    const { change } = partOf(history, one, 'story')
    if (!change) return []
    const hasNews = change.explanations.length > 0 || change.unreached?.length
    return hasMoved(one.point) || hasNews ? [change] : []
  })
  const matrix = last && partOf(history, last, 'matrix')
  const failedRun = failedRunIn(history, folder)
  const unrestored = last ? partOf(history, last, 'story').unrestored : []
  const rows = (matrix ? testedIn(matrix) : []).filter(
    ({ state }) => state === 'passing' || state === 'hollow',
  )
  const features = [...groupBy(rows, ({ file }) => file)].map(([file, some]) => ({
    file,
    scenarios: some.length,
    hollow: some.filter(({ state }) => state === 'hollow').length,
    ...strengthOf(some),
  }))
  const scenarios = rows.map((row) => ({
    id: row.id,
    name: row.name,
    hollow: row.state === 'hollow',
    ...strengthOf([row]),
  }))
  return {
    folder: posix.dirname(folder),
    points: records.map(({ point }) => point),
    changes: changes.reverse(),
    unrestored,
    regression: unrestored.some(isRegression),
    features: weakestFirst(features),
    scenarios: weakestFirst(scenarios),
    ...(matrix?.looseChecks && { looseChecks: matrix.looseChecks, visible: matrix.visible }),
    ...(failedRun && { failedRun }),
    damaged,
  }
}
