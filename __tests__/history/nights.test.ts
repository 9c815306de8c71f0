import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { merge } from '../../src/merge/merge.js'
import { isRegression } from '../../src/model/trend.js'
import { draw } from '../../src/trend/draw.js'
import { strictly } from '../../src/trend/strictly.js'
import { trend } from '../../src/trend/trend.js'
import { scratch } from '../cli/shell.js'
import { pullRequest } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { inShards, saved } from '../shards/support.js'
import { library, near } from './library.js'

function team(context) {
  const { env } = pullRequest(context, behave)
  const { project, happen } = library()
  const invocation = (state, { variables, ...rest } = {}) => {
    const site = scratch()
    writeFileSync(join(site, 'near.py'), near(state))
    return project.invocation({ jobs: '1' }, { env: { ...env, PYTHONPATH: site, ...variables }, ...rest })
  }
  const night = (folder, { commit, state }, rest) =>
    trend(invocation(state, rest), { history: (update) => update(folder), head: commit })
  const inTwo = async (folder, day, restOf = () => ({})) => {
    const shards = await inShards(2, (rest) => night(folder, day, { ...rest, ...restOf(rest.shard.index) }))
    return merge({
      paths: saved(shards),
      keeping: { history: (update) => update(folder), directory: project.directory },
    })
  }
  return { project, happen, invocation, night, inTwo }
}

import { runsAll } from '../support/extent.js'

const badgeIn = (folder) => /<title>(.*)<\/title>/.exec(readFileSync(join(folder, 'killgate/badge.svg'), 'utf8'))[1]
const culprits = ({ trend }) =>
  trend.unrestored.filter(isRegression).flatMap(({ cause }) => cause.commits.map(({ id }) => id))
const undated = (value) => JSON.parse(JSON.stringify(value, (key, part) => (key === 'measuredAt' ? undefined : part)))

const events = ['add', 'rename', 'move', 'edit', 'loosen', 'restore', 'break', 'upgrade', 'delete']
const isWorse = ({ rules, slack }) =>
  rules.some(
    ({ check, broken, deleted }) => deleted || broken > 0 || check === 'loose' || (check === 'near' && slack > 0),
  )
const seeds = process.env.TREND_SEEDS?.split(',').map(Number) ?? (runsAll ? [1] : [])

test.for(seeds)(
  'history %i has a regression wherever check fails and none without a loss, in shards and in any order',
  { timeout: 900_000 },
  async (seed, context) => {
    const { happen, invocation, night, inTwo } = team(context)
    const drawn = (arbitrary) => fc.sample(arbitrary, { seed, numRuns: 1 })[0]
    const shuffled = (items) => drawn(fc.shuffledSubarray(items, { minLength: items.length }))
    happen('add')
    happen('add')
    const days = [happen('rely', 1)]
    for (const event of shuffled(events)) days.push(happen(event))

    const [inOrder, anyOrder] = [scratch(), scratch()]
    for (const [at, day] of days.entries()) {
      const report = await night(inOrder, day)
      const gate = at > 0 && (await check(invocation(day.state), { base: days[at - 1].commit, head: day.commit }))
      const told = { day: report.trend.points.at(-1).subject, regression: report.trend.regression }
      if (gate?.conclusion === 'fail') expect(culprits(report), told.day).toContain(day.commit)
      expect(told).toEqual({ ...told, regression: isWorse(day.state) })
    }
    for (const day of shuffled(days)) await inTwo(anyOrder, day)
    expect(undated(draw(anyOrder, {}).trend)).toEqual(undated(draw(inOrder, {}).trend))
  },
)

test('a loss is traced to its commit, outlives edits and moves of its function, and ends when the check is back', async (context) => {
  const { happen, night } = team(context)
  const folder = scratch()
  await night(folder, happen('add'))
  happen('rename')
  const { commit } = happen('loosen')
  const lost = await night(folder, happen('edit'))
  expect(culprits(lost)).toEqual([commit])
  expect([lost.conclusion, strictly(lost, true).conclusion]).toEqual(['pass', 'fail'])
  expect(lost.trend.visible).not.toEqual([])

  const moved = await night(folder, happen('move'))
  expect([culprits(moved), moved.summary.uncaught]).toEqual([[commit], lost.summary.uncaught])
  expect((await night(folder, happen('restore'))).trend.unrestored).toEqual([])
})

test('an upgrade is blamed alone, and new source that nothing reaches is listed', async (context) => {
  const { project, happen, night } = team(context)
  const folder = scratch()
  happen('add')
  await night(folder, happen('rely'))
  const { commit, state } = happen('upgrade')
  project.write({ 'src/shop/refund.py': 'def refund(paid):\n    return paid - 100\n' })
  const report = await night(folder, { commit: project.commit('Refunds'), state })
  expect(report.trend.unrestored).toMatchObject([{ cause: { kind: 'dependency', commits: [{ id: commit }] } }])
  expect(report.trend.changes[0].unreached).toMatchObject([{ file: 'src/shop/refund.py' }])
})

test('an outage on one shard or on all is no lost kill, shows on the badge, and is mended by another run', async (context) => {
  const { project, happen, night, inTwo } = team(context)
  const [folder, cacheDirectory] = [scratch(), scratch()]
  happen('add')
  const first = await night(folder, happen('add'))
  project.write({ 'README.md': 'Fines' })
  const day = { commit: project.commit('Docs'), state: { slack: 0 } }

  const down = await inTwo(folder, day, (index) => (index === 2 ? { variables: { DOWN_a: '1' } } : {}))
  expect(down.trend).toMatchObject({ regression: false, points: [{}, { failing: 1, unrestored: 0 }] })
  expect(down.summary.score.reached).toBe(first.summary.score.reached)
  expect([down.headline, badgeIn(folder)]).toEqual([
    expect.stringContaining('begun to fail'),
    expect.stringContaining('1 failing'),
  ])
  expect(JSON.stringify(down.findings)).not.toContain('is new')

  const allDown = await night(folder, day, { cacheDirectory, variables: { DOWN_a: '1', DOWN_b: '1' } })
  expect([allDown.conclusion, badgeIn(folder)]).toEqual(['inconclusive', expect.stringContaining('last run failed')])

  const mended = await night(folder, day, { cacheDirectory })
  expect(mended.trend).toMatchObject({ unrestored: [], points: [{}, { failing: 0, score: first.summary.score.score }] })
  expect(badgeIn(folder)).toMatch(/^mutation score: [\d.]+%, \d{4}-\d\d-\d\d$/)
})
