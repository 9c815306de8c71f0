import fc from 'fast-check'
import { expect, test } from 'vitest'
import { shareOf } from '../../src/gate/plan/share.js'
import { alone } from '../../src/project/changes/scenario-changes.js'

const range = (length) => Array.from({ length }, (_, at) => at)

function dealt(count, stepCounts, mutantCount) {
  const scenarios = stepCounts.map((steps, order) => ({
    tree: 'head',
    id: `a.feature:${order}`,
    order,
    rows: [{ steps: range(steps) }],
  }))
  const byId = new Map(range(mutantCount).map((at) => [`m${at}`, { number: at + 1 }]))
  const evidence = { catalogueOf: () => ({ byId }) }
  const candidates = scenarios.map((side) => alone(side))
  return {
    scenarios,
    ids: [...byId.keys()],
    shares: range(count).map((at) => shareOf({ index: at + 1, count }, candidates, evidence)),
  }
}

test('every pair and every mutant belongs to exactly one shard', () => {
  const suites = fc.array(fc.nat(30), { minLength: 1, maxLength: 12 })
  const property = fc.property(fc.integer({ min: 1, max: 20 }), suites, (count, stepCounts) => {
    const { scenarios, ids, shares } = dealt(count, stepCounts, 12)
    // The last is a mutant that only the base's source has.
    const owners = [...ids, '3f9c2a71bb04'].flatMap((id) => [
      shares.filter((share) => share.hasMutant(id)).length,
      ...scenarios.map((side) => shares.filter((share) => share.hasPair(side, id)).length),
    ])
    expect(new Set(owners)).toEqual(new Set([1]))
  })
  fc.assert(property, { seed: 8 })
})

test('shards stay within 20% when three mutants hold most of the cost, and one scenario is ten times slower', () => {
  const { scenarios, ids, shares } = dealt(8, Array(240).fill(3), 1000)
  const poolOf = (order) => (order === 7 ? ids.slice(100, 140) : ['m0', 'm8', 'm16', ids[200 + 3 * order]])
  const costs = shares.map((share) =>
    scenarios.reduce(
      (sum, side, order) =>
        sum + (order === 7 ? 100 : 10) * poolOf(order).filter((id) => share.hasPair(side, id)).length,
      0,
    ),
  )
  expect(Math.max(...costs) / Math.min(...costs)).toBeLessThan(1.2)
})
