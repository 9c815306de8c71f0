import { expect, test } from 'vitest'
import { measuresOf } from '../../src/gate/judge.js'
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

test('a scenario that has passed, and fails in plain mode, is flaky', async () => {
  const { evidence, head, see } = await traced()
  see(head, null, asserts, 'plain')
  expect(evidence.baseline(head).state).toBe('flaky')
})

test('a kill counts for both sides only in the steps that they share', async () => {
  const { evidence, base, head, ids, see } = await traced()
  evidence.twin(base, head, 1)
  see(base, ids[0], crashes)
  see(base, ids[1], asserts)
  see(head, ids[2], { status: 'unloadable' })
  expect(ids.map((id) => evidence.verdict(head, id))).toEqual(['killed', 'untried', 'dropped'])
  expect(evidence.verdict(base, ids[2])).toBe('untried')
})

test('survivors that needed no run do not make a scenario tried or compared', async () => {
  const { base, head, see, trace, comparison } = await pullRequest(
    'def f(a):\n    if a:\n        return 1\n',
    'default',
  )
  for (const side of [base, head]) see(side, null, { ...passes, trace })

  const { summary, scenarios, drafts } = measuresOf(comparison(), true, [])

  expect(scenarios[0].survived).not.toEqual([])
  expect(summary.compared).toBe(0)
  expect(drafts).toMatchObject([{ rule: 'inconclusive', mild: false }])
})
