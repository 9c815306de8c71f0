import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../sandbox/support.js'
import { expectInconclusive, expectRightVerdict, fatesOf, sandboxes, shopWith } from './support.js'

async function expectFates(context, framework, sandbox, fates) {
  const hazards = Object.keys(fates)
  const shop = shopWith(context, framework, sandbox, hazards)
  const report = await shop.gate({ memory: '512' })
  expectRightVerdict(report)
  expect(fatesOf(report)).toEqual({ hazards: Object.values(fates), after: hazards.map(() => 'survived') })
  await shop.expectNothingLeft()
}

test.for(sandboxes)('%s: mutants that run wild change no other verdict', (sandbox, context) =>
  expectFates(context, 'behave', sandbox, {
    loop: 'killed',
    exhaust_memory: 'killed',
    fork: 'killed',
    flood: 'killed',
    leave: 'killed',
    delete_files: 'killed',
    overwrite_keeping_date: 'killed',
    fork_and_carry_on: 'dropped',
    babble: 'dropped',
  }),
)

test('nor do they in a process that cannot fork', (context) =>
  expectFates(context, 'cucumber-js', 'local', { fork: 'killed', delete_files: 'killed' }))

test("nor does one that deletes the folder that the worker's process runs in", (context) =>
  expectFates(context, 'behave', 'local', { delete_everything: 'killed' }))

test.for(['fast', 'plain'])(
  '%s: one that empties HOME, or leaves a file, harms no file and no verdict',
  async (mode, context) => {
    const shop = shopWith(context, 'behave', 'local', ['empty_home', 'leave_marker'])
    const HOME = temporaryFolder({ 'made-up': '', 'tools/needed': '' })
    Object.assign(shop.env, { HOME, NEEDED: join(HOME, 'tools/needed') })
    const report = await shop.gate({ mode })
    expectRightVerdict(report)
    expect(fatesOf(report)).toEqual({ hazards: ['killed', 'killed'], after: ['survived', 'survived'] })
    expect(existsSync(shop.env.NEEDED)).toBe(true)
  },
)

test('a daemon that fails every later run is inconclusive, and is ended with the run', async (context) => {
  const shop = shopWith(context, 'behave', 'local', ['leave_daemon'])
  expectInconclusive(await shop.gate(), 'BlockingIOError')
  await shop.expectNothingLeft()
})
