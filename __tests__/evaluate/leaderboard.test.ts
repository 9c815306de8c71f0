import { expect, test } from 'vitest'
import { batchesOf } from '../../src/agents/entrants.js'
import { estimate } from '../../src/agents/scoring/bootstrap.js'
import { flipsBetween } from '../../src/agents/scoring/flips.js'
import { entriesOf } from '../../src/agents/scoring/leaderboard.js'
import { dealtTo, sampleOf } from '../../src/agents/tasks/choice.js'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

function task(name, model, { kills = 4, behaviours = {}, ...rest } = {}) {
  const scores = {
    outcome: 'pass',
    killComplete: true,
    recall: 1,
    apiF1: 1,
    coverageJaccard: 1,
    untried: 0,
    dropped: [],
  }
  const prediction = { model, reference: { kills, calls: 1, lines: 1 }, rejected: [], behaviours }
  return { id: name, name, location: { file: 'a.feature' }, ...scores, prediction, ...rest }
}

function means(rows, model) {
  const { measures } = entriesOf(rows).find((entry) => entry.model === model)
  return Object.fromEntries(Object.entries(measures).map(([name, { value, tasks }]) => [name, [value, tasks]]))
}

test('with a file for each task the interval is the binomial one, and tasks that fail by the file widen it', () => {
  const apart = estimate(times(400, (index) => ({ file: `${index}`, value: index % 2 })))
  const half = 1.96 * Math.sqrt(0.25 / 400)
  expect(apart.value).toBe(0.5)
  expect(apart.interval[0]).toBeCloseTo(0.5 - half, 2)
  expect(apart.interval[1]).toBeCloseTo(0.5 + half, 2)
  // Ten fair coins give fewer than two heads one time in a hundred, and fewer than three five times.
  expect(estimate(times(400, (index) => ({ file: `${index % 10}`, value: index % 2 }))).interval).toEqual([0.2, 0.8])
})

test('one feature file gives no interval, and no task no mean', () => {
  expect(
    estimate([
      { file: 'a', value: 1 },
      { file: 'a', value: 0 },
    ]),
  ).toEqual({ value: 0.5, interval: null, tasks: 2 })
  expect(estimate([])).toEqual({ value: null, interval: null, tasks: 0 })
})

test("a failure counts as 0, while the harness's fault and a reference that kills nothing do not count", () => {
  const none = { killComplete: null, recall: null }
  const rows = [
    task('a', 'm'),
    task('b', 'm', {
      outcome: 'generation_failure',
      killComplete: false,
      recall: 0,
      apiF1: null,
      coverageJaccard: null,
    }),
    task('c', 'm', { outcome: 'infrastructure_excluded', ...none }),
    task('d', 'm', { kills: 0, ...none }),
  ]
  expect(means(rows, 'm')).toEqual({
    pass: [2 / 3, 3],
    killComplete: [0.5, 2],
    apiF1: [2 / 3, 3],
    coverageJaccard: [2 / 3, 3],
    recall: [0.5, 2],
  })
})

test('a task that one model has not finished counts for no model, though the other has already lost a kill', () => {
  const rows = [
    task('a', 'slow', { killComplete: null, recall: null, untried: 4 }),
    task('a', 'weak', { killComplete: false, recall: 0 }),
  ]
  expect(means(rows, 'weak')).toMatchObject({ pass: [1, 1], killComplete: [null, 0], recall: [null, 0] })
})

test('a task is followed when its line moves, and what was not measured does not flip', () => {
  const before = [task('a', 'm', { behaviours: { callsTargets: false, usesArguments: null } }), task('gone', 'm')]
  const after = [
    task('a', 'm', { id: 'moved', killComplete: null, behaviours: { callsTargets: true, usesArguments: false } }),
  ]
  expect(flipsBetween(before, after)).toEqual({
    tasks: 1,
    flips: [{ scenario: 'moved', name: 'a', what: 'callsTargets', now: true }],
  })
})

const suite = times(100, (index) => ({
  file: 'a.feature',
  name: `${index}`,
  rows: [{ steps: times(1 + (index % 17), String) }],
}))

test('shards share out every task once, within a few steps of each other', () => {
  const shards = times(8, (index) => dealtTo({ index: index + 1, count: 8 }, suite))
  expect(shards.flat()).toHaveLength(100)
  expect(new Set(shards.flat()).size).toBe(100)
  const loads = shards.map((scenarios) => scenarios.flatMap((scenario) => [0, ...scenario.rows[0].steps]).length)
  expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(2)
})

test('a larger sample holds a smaller one', () => {
  expect(sampleOf(suite, 5)).toHaveLength(5)
  expect(sampleOf(suite.toReversed(), 20)).toEqual(expect.arrayContaining(sampleOf(suite, 5)))
})

test('tasks that share a tree run together, and trees of their own a dozen at a time', () => {
  const shared = {}
  expect(batchesOf(times(30, () => [{ tree: shared }, {}])).map(({ length }) => length)).toEqual([30])
  expect(batchesOf(times(30, () => [{ tree: shared }, { tree: {} }])).map(({ length }) => length)).toEqual([11, 11, 8])
})
