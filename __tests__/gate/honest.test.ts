import { join } from 'node:path'
import { expect } from 'vitest'
import {
  apply,
  checkingOut,
  expectPass,
  feature,
  found,
  gate,
  onEach,
  onOne,
  pullRequest,
  scenario,
  scenarioNamed,
  shipping,
} from './conformance.js'

onEach('refactored and reworded steps pass, with every kill kept', async (spelling, context) => {
  const report = await gate(pullRequest(context, spelling, spelling.refactored))

  expect(found(report)).toEqual([])
  expect(report.summary).toMatchObject({ compared: 2, lost: 0, head: { recall: 1, killComplete: 2 } })
  for (const one of report.scenarios) expect(one).toMatchObject({ apiF1: 1, coverageJaccard: 1, moved: [] })
  expect(scenarioNamed(report, 'Large orders ship free').assertionKills).toBeGreaterThan(0)
})

onOne('scenarios that are renamed, moved, split and merged pass', async (spelling, context) => {
  const wrapping = scenario('Wrapping', 'Given a cart with 1 items at 3', 'Then wrapping costs 2')
  const empty = scenario('Nothing', ...checkingOut(0, 9), 'Then the subtotal is 0')
  const rearranged = {
    [feature]: `Feature: Cart\n${scenario('Totals', ...checkingOut(3, 7), 'Then the subtotal is 21', 'And wrapping costs 2')}`,
    'features/more/shipping.feature': [
      'Feature: Shipping\n',
      scenario('Small orders pay', ...checkingOut(1, 49), 'Then shipping costs 5'),
      scenario('Large orders do not', ...checkingOut(1, 50), 'Then shipping costs 0'),
      empty.replace('Nothing', 'An empty cart'),
    ].join(''),
  }

  const report = await gate(
    pullRequest(context, spelling, spelling.withWrapping, { base: [[feature, wrapping + empty]], head: [rearranged] }),
  )

  expectPass(report)
  expect(report.summary.uncaught).toBe(0)
  expect(scenarioNamed(report, 'An empty cart').reasons).toEqual(['it was renamed', `it was moved from ${feature}`])
})

onOne('a stronger check passes, and shows as gained kills', async (spelling, context) => {
  const [[path, strict, loose]] = spelling.loosened.head

  const report = await gate(
    pullRequest(context, spelling, { base: [[path, strict, loose]], head: [[path, loose, strict]] }),
  )

  expect(found(report)).toEqual([])
  expect(report.summary).toMatchObject({ lost: 0, head: { recall: 1 }, base: { killComplete: 0 } })
  expect(report.summary.gained).toBeGreaterThan(0)
  expect(report.summary.base.recall).toBeLessThan(1)
})

onOne('a change of behaviour with its tests passes, with a warning', async (spelling, context) => {
  const head = [
    [spelling.source, '>= 50', '>= 60'],
    [feature, '| 49 ', '| 59 '],
    [feature, '| 50 ', '| 60 '],
  ]

  const report = await gate(pullRequest(context, spelling, { head }))

  expectPass(report)
  expect(found(report)).toEqual([`warn behaviour-changed ${shipping}`])
  expect(report.summary.patch.score).toBe(1)
})

onEach('a feature that is deleted with its scenarios passes', async (spelling, context) => {
  const wrapping = scenario('Wrapping', 'Given a cart with 1 items at 3', 'Then wrapping costs 2')
  const project = pullRequest(context, spelling, spelling.withWrapping, { base: [[feature, wrapping]] })
  project.git('revert', '--no-commit', 'HEAD')

  const report = await gate(project)

  expectPass(report)
  expect(scenarioNamed(report, 'Wrapping').change).toBe('removed')
})

onOne('source that a deleted feature leaves behind is only warned of', async (spelling, context) => {
  const total = scenario('Total', 'Given a cart with 2 items at 3', 'Then the total is 7')
  const project = pullRequest(context, spelling, { base: [spelling.withTotal.left] })
  apply(project, [...spelling.withTotal.base, [feature, total]])
  project.git('revert', '--no-commit', project.commit())

  const report = await gate(project)

  expectPass(report)
  expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'lost-kill', level: 'warn' }))
})

onOne('a function that is renamed with its callers passes', async (spelling, context) => {
  const report = await gate(pullRequest(context, spelling, spelling.sourceRenamed))

  expectPass(report)
  expect(report.summary).toMatchObject({ compared: 2, comparable: 2, lost: 0 })
})

onEach('an upgraded framework passes', async (spelling, context) => {
  const report = await gate(pullRequest(context, spelling, spelling.upgraded))

  expectPass(report)
  expect(report.summary.passing).toBe(2)
})

onOne('random test data passes', async (spelling, context) => {
  const head = [
    [feature, 'a cart with 3 items at 7', 'a cart with some items'],
    [feature, 'the subtotal is 21', 'the subtotal is their cost'],
  ]

  expectPass(await gate(pullRequest(context, spelling, spelling.randomData, { head })))
})

onEach('a flaky scenario does not fail a change that selects it', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  const flaky = scenario('Flaky', 'Given the network is up', ...checkingOut(2, 4), 'Then the subtotal is 8')
  apply(project, [spelling.flakyStep(join(project.directory, '.git', 'runs')), [feature, flaky]])
  project.commit()
  apply(project, [spelling.harmlessHook, ...spelling.refactored.head.slice(0, 4)])

  const report = await gate(project)

  expectPass(report)
  expect(scenarioNamed(report, 'Flaky').lost).toEqual([])
})

onOne('a scenario that already failed at base is not held against the change', async (spelling, context) => {
  const base = [[feature, scenario('Not built yet', ...checkingOut(1, 1), 'Then shipping costs 1')]]

  const report = await gate(pullRequest(context, spelling, { base, head: spelling.refactored.head.slice(0, 3) }))

  expectPass(report)
  expect(scenarioNamed(report, 'Not built yet')).toMatchObject({ outcome: 'assertion_failure', recall: null })
})

onEach('reformatting and documentation pass without running anything', async (spelling, context) => {
  const head = [
    { 'README.md': '# Shop\n', 'docs/conf.py': 'project = "shop"\n' },
    [feature, '  Scenario: Items', '  # The simplest case.\n\n    Scenario:   Items'],
    [feature, '| 49    | 5   |', '|49|5|'],
  ]
  const project = pullRequest(context, spelling, spelling.reformatted, { head })
  const events = []

  const report = await gate(project, {}, { onProgress: (event) => events.push(event) })

  expect(report).toMatchObject({ conclusion: 'pass', findings: [], notes: [], scenarios: [], mutants: [] })
  expect(events).toEqual([])
})
