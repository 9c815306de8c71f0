import { expect, test } from 'vitest'
import { makeProject } from '../support/project.js'
import {
  apply,
  checkingOut,
  expectFailure,
  faultsOf,
  feature,
  gate,
  onEach,
  onOne,
  pullRequest,
  scenario,
  shipping,
} from './conformance.js'
import { behave } from './spellings/behave.js'

onOne('a named head is judged from its fork point, whatever the work tree holds', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  project.git('switch', '--quiet', '--create', 'topic')
  apply(project, spelling.loosened.head)
  const head = project.commit()
  project.git('switch', '--quiet', 'main')
  const forkPoint = project.git('rev-parse', 'HEAD')
  apply(project, [[feature, scenario('Later', ...checkingOut(2, 2), 'Then the subtotal is 4')]])
  project.commit()
  apply(project, spelling.unloadable.head)

  const report = await gate(project, { base: 'main', head: 'topic' })

  expectFailure(report, 'lost-kill', shipping)
  expect(report.scenarios).toHaveLength(1)
  expect(report.revisions).toEqual({ base: forkPoint, head, reference: null })
})

onOne('a pinned revision shows what was lost before the base, and scores both sides', async (spelling, context) => {
  const project = pullRequest(context, spelling, { base: spelling.loosened.head, head: [[feature, '| 80 ', '| 90 ']] })

  const report = await gate(project, { reference: 'HEAD~' })

  expectFailure(report, 'lost-kill', shipping)
  expect(report.revisions.reference).toBe(project.git('rev-parse', 'HEAD~'))
  expect(report.summary.head.recall).toBeLessThan(1)
  expect(report.summary.base.recall).toBe(report.summary.head.recall)
})

onEach("a reference directory's kills count, and its text appears nowhere", async (spelling, context) => {
  const project = pullRequest(context, spelling, { base: [[feature, '      | 50    | 0   |\n', '']] })
  const kept = makeProject()
  const secretly = (text) => text.replaceAll('shipping costs', 'SECRET costs').replaceAll('amount', 'SECRET')
  const scenarios = [
    scenario('SECRET limit', ...checkingOut(1, 50), 'Then shipping costs 0'),
    scenario('SECRET failure', ...checkingOut(1, 50), 'Then shipping costs 1'),
    scenario('SECRET gap', 'Given SECRET is undefined'),
    scenario('SECRET extra', ...checkingOut(5, 10), 'Then shipping costs 0', 'And the subtotal is 50'),
    scenario('SECRET more', ...checkingOut(2, 25), 'Then shipping costs 0', 'And the subtotal is 50'),
  ]
  kept.write({
    'features/SECRET.feature': secretly(`Feature: SECRET\n${scenarios.join('')}`),
    [spelling.steps.replace('cart', 'SECRET')]: secretly(project.read(spelling.steps)) + spelling.printing('SECRET'),
  })
  const events = []

  const report = await gate(
    project,
    { reference: kept.directory, all: true },
    { onProgress: (one) => events.push(one) },
  )

  expect(report.conclusion).toBe('fail')
  expect(faultsOf(report, 'lost-kill')).toContain('>= → >')
  expect(report.revisions.reference).toBe('private')
  expect(report.findings.map(({ message }) => message).join()).not.toContain('deleted')
  expect(JSON.stringify([report, events])).not.toMatch(/SECRET/i)
})

onOne('a reference directory that does not load is not quoted', async (spelling, context) => {
  const project = pullRequest(context, spelling, spelling.loosened)
  const kept = makeProject()
  kept.write({ [feature]: project.read(feature), [spelling.steps]: 'import SECRET\n' })
  const events = []

  const problem = await gate(project, { reference: kept.directory }, { onProgress: (one) => events.push(one) }).catch(
    (error) => error,
  )

  expect(problem.message).toContain('does not load')
  expect(JSON.stringify([problem.message, problem.remedy, events])).not.toContain('SECRET')
})

test.for([
  ['an unknown base', {}, { base: 'nowhere' }, /"nowhere" is unknown/, /fetch/],
  ['a base that looks like a flag', {}, { base: '--all' }, /"--all" is unknown/, /spelling/],
  ['an unknown head', {}, { head: 'nowhere' }, /"nowhere" is unknown/, /fetch/],
  ['an unknown reference', {}, { reference: 'nowhere' }, /neither a revision nor a directory/, /fetch/],
  ['an unknown reference with nothing changed', null, { reference: 'nowhere' }, /neither a revision/, /fetch/],
  ['a reference inside the change', { 'v1/a.feature': '' }, { reference: 'v1' }, /part of the change/, /outside/],
  ['a reference with no feature', {}, { reference: '.git/refs' }, /holds no feature file/, /working directory/],
  ['a misspelt setting', { 'killgate.yml': 'budjet: 1m' }, {}, /killgate.yml, "budjet" is not a known/, /--help/],
  ['globs that match no source', {}, { flags: { source: ['lib/**'] } }, /No source was found in lib/, /--source/],
])('%s gives cause and remedy', async ([, files, request, message, remedy]) => {
  const project = makeProject('behave')
  if (files) apply(project, [...behave.loosened.head, files])

  await expect(gate(project, request)).rejects.toMatchObject({
    kind: 'usage',
    message: expect.stringMatching(message),
    remedy: expect.stringMatching(remedy),
  })
})

onEach('a framework that is not installed gives cause and remedy', async (spelling, context) => {
  const project = pullRequest(context, spelling, spelling.loosened)
  spelling.uninstall(project)

  const problem = await gate(project).catch((error) => error)

  expect(problem).toMatchObject({ kind: 'environment', remedy: expect.stringMatching(/^Install /) })
  expect(problem.message).not.toMatch(/Traceback|\n\s+at /)
})
