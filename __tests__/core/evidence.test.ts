import { expect, test } from 'vitest'
import { killOf } from '../../src/gate/evidence/kills.js'
import { fullWaitJobs } from '../../src/gate/jobs/audit.js'
import { judge } from '../../src/gate/judge/judge.js'
import { settingsSchema } from '../../src/project/settings/schema.js'
import { asserts, crashes, passes, pullRequest } from './observations.js'

async function traced() {
  const request = await pullRequest()
  for (const side of [request.base, request.head]) request.see(side, null, { ...passes, trace: request.trace })
  return request
}

test('a pair whose result varies is dropped', async () => {
  const { evidence, head, ids, see } = await traced()
  see(head, ids[0], asserts)
  expect(evidence.verdict(head, ids[0])).toBe('killed')
  see(head, ids[0], passes)
  expect(evidence.verdict(head, ids[0])).toBe('dropped')
})

const timesOutIn = (step) => ({ status: 'timeout', failure: { ...crashes.failure, step } })

test.for([
  ['times out in that step', 'assertion', timesOutIn(1)],
  ['times out in another', 'timeout', timesOutIn(0)],
  ['passes', undefined, passes],
])('a matcher that fails after a short wait, and %s after the full one, counts as %s', async ([, cause, full]) => {
  const { evidence, head, ids, see } = await traced()
  see(head, ids[0], { ...asserts, hurried: true })
  expect(fullWaitJobs(evidence, head, ids)).toHaveLength(1)
  see(head, ids[0], full)
  expect(killOf(evidence, head, ids[0])?.cause).toBe(cause)
  expect(fullWaitJobs(evidence, head, ids)).toEqual([])
})

test('a kill that both sides share stays an assertion when only one has had the full wait', async () => {
  const { evidence, base, head, ids, see } = await traced()
  evidence.shareFirstSteps(base, head, 2)
  see(base, ids[0], { ...asserts, hurried: true })
  see(head, ids[0], timesOutIn(1))
  expect(killOf(evidence, head, ids[0])?.cause).toBe('assertion')
})

test('a scenario that skips itself under a mutant has not killed it', async () => {
  const { evidence, head, ids, see } = await traced()
  see(head, ids[0], { status: 'skipped' })
  expect(evidence.verdict(head, ids[0])).toBe('survived')
})

test('after a control fails, the kills of that way stop counting', async () => {
  const { evidence, head, ids, see, trace } = await traced()
  see(head, ids[0], asserts)
  see(head, null, crashes)
  for (const way of ['plain', 'fresh']) for (let run = 0; run < 3; run++) see(head, null, { ...passes, trace }, way)
  expect(evidence.baseline(head)).toEqual({ state: 'ready', way: 'fresh' })
  expect(evidence.verdict(head, ids[0])).toBe('untried')
})

test('a scenario that both passes and fails in plain mode, is flaky', async () => {
  const { evidence, head, see } = await traced()
  see(head, null, passes, 'plain')
  see(head, null, asserts, 'plain')
  expect(evidence.baseline(head).state).toBe('flaky')
})

test('a kill counts for both sides only in the steps that they share', async () => {
  const { evidence, base, head, ids, see } = await traced()
  evidence.shareFirstSteps(base, head, 1)
  see(base, ids[0], crashes)
  see(base, ids[1], asserts)
  see(head, ids[2], { status: 'unloadable' })
  expect(ids.map((id) => evidence.verdict(head, id))).toEqual(['killed', 'untried', 'dropped'])
  expect(evidence.verdict(base, ids[2])).toBe('untried')
  expect(evidence.log.filter(({ mutant }) => mutant)).toHaveLength(3)
})

test('survivors that needed no run do not make a scenario tried or compared', async () => {
  const { base, head, see, trace, comparison } = await pullRequest(
    'def f(a):\n    if a:\n        return 1\n',
    'default',
  )
  for (const side of [base, head]) see(side, null, { ...passes, trace })

  const { summary, scenarios, drafts } = judge(comparison(), settingsSchema.parse({}), true)

  expect(scenarios[0].survived).not.toEqual([])
  expect(summary.compared).toBe(0)
  expect(drafts).toMatchObject([{ rule: 'inconclusive', mild: false }])
})

test('a failure beside other workers is tried alone, and if it passes there no shared run counts', async () => {
  const { evidence, base, head, ids, see, trace } = await traced()
  see(base, ids[0], { ...crashes, shared: true })
  see(head, null, { ...crashes, shared: true }, 'plain')
  expect(evidence.baseline(head)).toMatchObject({ needs: [{ way: 'plain', solo: true }] })
  for (const _ of [1, 2]) see(head, null, { ...passes, trace }, 'plain')
  expect(evidence.workersCollide).toBe(true)
  expect([evidence.baseline(head).state, evidence.verdict(base, ids[0])]).toEqual(['ready', 'untried'])
})

test('a scenario that fails with no other worker too is no sign of a collision', async () => {
  const { evidence, head, see } = await traced()
  see(head, null, { ...crashes, shared: true }, 'plain')
  see(head, null, crashes, 'plain')
  for (const _ of [1, 2]) see(head, null, passes, 'plain')
  expect([evidence.workersCollide, evidence.baseline(head).state]).toEqual([false, 'flaky'])
})

test('a rejected run is in the log, and counts for nothing', async () => {
  const { evidence, head, ids, see } = await traced()
  see(head, ids[0], { ...asserts, rejected: true })
  expect([evidence.log.at(-1).mutant, evidence.verdict(head, ids[0])]).toEqual([ids[0], 'untried'])
})
