import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { merge } from '../../src/merge/merge.js'
import { draw } from '../../src/trend/draw.js'
import { trend } from '../../src/trend/trend.js'
import { scratch } from '../cli/shell.js'
import { feature, pullRequest } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { inShards, saved, timeless } from '../shards/support.js'
import { weakening } from '../support/project.js'

const steps = 'features/steps/cart.py'

function shop(context) {
  const project = pullRequest(context, behave)
  const folder = scratch()
  const history = (update) => update(folder)
  const cacheDirectory = scratch()
  const record = ({ flags, ...request } = {}, rest = {}) =>
    trend(project.invocation({ jobs: '1', operators: 'req2test-v1', ...flags }, { cacheDirectory, ...rest }), {
      history,
      ...request,
    })
  return { project, folder, history, record }
}

test('a weakening among other commits is pinned to its commit and step, until a reference accepts it', async (context) => {
  const { project, folder, record } = shop(context)
  await record()
  project.edit(steps, 'from behave', '# Steps\n\nfrom behave')
  project.edit(feature, 'Large orders ship free', 'Big orders ship free')
  project.commit('Move lines, and rename a scenario')
  project.edit(steps, '    assert context.fee == amount\n', '    pass\n')
  const culprit = project.commit('Tidy')
  project.edit('src/shop/cart.py', 'self.lines = []', 'self.lines = []\n        self.open = True')
  project.commit('Add source')

  const report = await record()
  const [{ cause, scenarios }, ...others] = report.trend.unrestored
  expect(others).toEqual([])
  expect(cause).toMatchObject({
    steps: [{ text: 'Then shipping costs 5', file: steps, line: 24 }],
    commits: [{ id: culprit, subject: 'Tidy' }],
  })
  expect(scenarios).toMatchObject([{ name: 'Big orders ship free', state: 'hollow' }])
  expect(scenarios[0].lostFaults).toContainEqual(
    expect.objectContaining({ name: expect.stringContaining('replace >= with > in shipping_fee'), uncaught: true }),
  )
  expect(report.trend.changes[0]).toMatchObject({ added: { killed: 0, reached: 1 }, deleted: { reached: 0 } })
  expect(report.scenarios.map(({ killComplete }) => killComplete)).toEqual([true, false])

  const again = await record()
  expect([again.trend, again.notes]).toEqual([
    report.trend,
    [expect.stringContaining('has a record of this commit already')],
  ])
  expect(draw(folder, {}).trend).toEqual(report.trend)

  const accepted = await record({ reference: culprit })
  expect(accepted.trend).toMatchObject({ regression: false, unrestored: [] })
  expect(accepted.trend.points.at(-1).against).toMatchObject({ commit: culprit, pinned: true, recall: 1 })
})

test('the last of several assertions, deleted at the end of a step, is still traced to its commit', async (context) => {
  const { project, record } = shop(context)
  project.edit(
    steps,
    '    assert context.subtotal == amount\n',
    '    assert amount\n    assert context.subtotal == amount\n',
  )
  project.edit(...weakening.behave)
  project.commit('Two checks')
  await record()
  project.edit(steps, '    assert context.subtotal == amount\n', '')
  const culprit = project.commit('One check')
  project.edit(steps, 'from behave', '# Steps\nfrom behave')
  project.commit('Comment')
  expect((await record()).trend.unrestored).toMatchObject([{ cause: { commits: [{ id: culprit }] } }])
})

test('a sample is a series of its own, and its shards make the record of one run, once all are there', async (context) => {
  const { project, folder, history, record } = shop(context)
  await record()
  const flags = { 'max-mutants': '4' }
  const other = scratch()
  const whole = await record({ flags, history: (update) => update(other) })
  const paths = saved(await inShards(2, (rest) => record({ flags }, rest)))
  const keeping = { history, directory: project.directory }

  expect(await merge({ paths: paths.slice(1), keeping })).toMatchObject({ conclusion: 'inconclusive' })
  expect(readdirSync(join(folder, 'killgate'))).toEqual(['badge.svg', 'chart.svg', 'req2test-v1-all'])
  const merged = await merge({ paths, keeping })
  expect(merged.notes).toEqual([
    'This record starts a new series: the req2test-v1 operators, on a sample of 4 mutants.',
  ])
  merged.trend.points[0].measuredAt = whole.trend.points[0].measuredAt
  expect(timeless({ ...merged, notes: [] })).toEqual(timeless(whole))
  expect(whole.mutants).toHaveLength(4)
})

test('a reference with no record is measured first, though it is the last commit and had another sample', async (context) => {
  const { project, record } = shop(context)
  project.write({ 'killgate.yml': 'max-mutants: 2\nname: old' })
  const reference = project.commit('Take a sample')
  project.write({ 'killgate.yml': null })
  project.edit(...weakening.behave)

  const { trend } = await record({ reference: 'HEAD' })
  expect(trend.points.map(({ uncommitted }) => uncommitted)).toEqual([false, true])
  expect(trend.points[1].against).toMatchObject({ commit: reference, pinned: true })
  expect(trend.regression).toBe(true)
})

test('a run that the budget cuts short adds no record', async (context) => {
  const { folder, record } = shop(context)
  expect((await record({ flags: { budget: '1ms' } })).conclusion).toBe('inconclusive')
  expect(readdirSync(folder)).toEqual([])
})
