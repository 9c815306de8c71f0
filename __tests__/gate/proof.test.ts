import { expect, test } from 'vitest'
import {
  checkingOut,
  expectFailure,
  expectPass,
  feature,
  found,
  gate,
  onEach,
  pullRequest,
  scenario,
  shipping,
} from './conformance.js'
import { cucumberJs } from './spellings/cucumber-js.js'

/** The line on which the first scenario that is appended to the shop's feature begins. */
const firstAddedLine = 19
const added = `${feature}:${firstAddedLine}`
const adding = (...scenarios) => [[feature, scenarios.join('')]]

function renameFeeFunction(project, { source, steps, feeFunction }) {
  const name = feeFunction.split('.').at(-1)
  for (const path of [source, steps]) {
    project.write({ [path]: project.read(path).replaceAll(name, `${name}Due`) })
  }
}

function expectWarningFor(report, id) {
  expectPass(report)
  expect(found(report, 'warn').filter((finding) => finding.endsWith(id))).not.toEqual([])
}

onEach('a loosened check in a scenario that relies on the one before fails', async (spelling, context) => {
  const base = [
    [feature, '      | 49    | 5   |\n', '      | 99    | 0   |\n'],
    ...adding(
      scenario('A small order', ...checkingOut(1, 49), 'And I note the fee'),
      scenario('Its fee', 'Then the noted fee is 5'),
    ),
  ]

  const report = await gate(pullRequest(context, spelling, spelling.noting, { base }))

  expectFailure(report, 'lost-kill', `${feature}:${firstAddedLine + 5}`)
})

async function expectLeakToFail(context, spelling, leak) {
  const leaking = scenario('Leaks', 'Given a shortcut', ...checkingOut(2, 3), 'Then the subtotal is 6')
  // pytest-bdd takes files in the order of the disk, so only a place in the same file is sure to come first.
  const head = [[feature, 'Feature: Cart\n', `Feature: Cart\n${leaking}`]]

  const report = await gate(pullRequest(context, spelling, leak, { head }))

  expectFailure(report, 'lost-kill', `${feature}:14`)
}

onEach('a new scenario that leaks a stub into later ones fails', (spelling, context) =>
  expectLeakToFail(context, spelling, spelling.leaksStub),
)

onEach('a new scenario that leaks a global into later ones fails', (spelling, context) =>
  expectLeakToFail(context, spelling, spelling.leaksSlack),
)

test('a leak fails though it reached the traces of later scenarios, in a process that cannot fork', (context) =>
  expectLeakToFail(context, cucumberJs, cucumberJs.leaksStub))

onEach('a check that is loosened while its function is renamed fails', async (spelling, context) => {
  const project = pullRequest(context, spelling, spelling.loosened)
  renameFeeFunction(project, spelling)

  expectFailure(await gate(project), 'lost-kill', shipping)
})

onEach('steps that only follow a renamed function pass', async (spelling, context) => {
  const project = pullRequest(context, spelling)
  renameFeeFunction(project, spelling)

  expectPass(await gate(project))
})

onEach('a Then step that stops waiting fails', async (spelling, context) => {
  const base = adding(scenario('News', ...checkingOut(1, 50), 'And I ship it', 'Then it is announced'))

  expectFailure(await gate(pullRequest(context, spelling, spelling.stopsWaiting, { base })), 'lost-kill', added)
})

onEach('a new Then step that checks through a library with plain errors passes', async (spelling, context) => {
  const head = adding(scenario('Tiny', ...checkingOut(1, 2), 'Then the fee reads 5'))

  expectPass(await gate(pullRequest(context, spelling, spelling.libraryCheck, { head })))
})

onEach('a new Then step that only expects a validator not to raise passes', async (spelling, context) => {
  const head = adding(scenario('Zero', 'Then a total of 0 is accepted'))

  expectPass(await gate(pullRequest(context, spelling, spelling.validating, { head })))
})

onEach('a new scenario that a hook skips warns, though its steps are undefined', async (spelling, context) => {
  const head = adding(`\n  @later${scenario('Coupons', ...checkingOut(1, 2), 'Then nobody defined this')}`)

  const report = await gate(pullRequest(context, spelling, { base: spelling.skipsLater, head }))

  expectWarningFor(report, `${feature}:${firstAddedLine + 1}`)
})

onEach('a new scenario that is pending warns', async (spelling, context) => {
  const head = [spelling.pendingStep, ...adding(scenario('Coupons', 'Given it is not written yet'))]

  expectWarningFor(await gate(pullRequest(context, spelling, { head })), added)
})

onEach('a new scenario with an undefined step fails, though another is pending', async (spelling, context) => {
  const steps = ['Given it is not written yet', 'Then nobody defined this']
  const head = [spelling.pendingStep, ...adding(scenario('Coupons', ...steps))]

  const report = await gate(pullRequest(context, spelling, { head }))

  expect(found(report, 'fail')).toEqual([expect.stringContaining(added)])
  expect(report.conclusion).toBe('fail')
})

onEach('a changed scenario that fails on both sides is inconclusive', async (spelling, context) => {
  const base = spelling.failing ?? [
    [feature, 'shipping costs <fee>\n', 'shipping costs <fee>\n    And the subtotal is 0\n'],
  ]

  const report = await gate(pullRequest(context, spelling, spelling.loosened, { base }))

  expect(report.conclusion, found(report).join('\n')).toBe('inconclusive')
})
