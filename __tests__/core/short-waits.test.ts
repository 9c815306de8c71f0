import { expect, test } from 'vitest'
import { keepsItsKills } from '../../src/gate/obligations/keeps-kills.js'
import { asserts, passes, pullRequest } from './observations.js'

const thenLine = 3

/** Every fault is tried on both sides. The head catches the first after a wait that was cut. */
async function hurriedKill({ changedSteps, atBase }) {
  const request = await pullRequest()
  const { base, head, other, ids, see, trace } = request
  for (const side of [base, head, other]) see(side, null, { ...passes, trace })
  for (const id of ids) {
    see(base, id, id === ids[0] ? atBase : passes)
    see(head, id, id === ids[0] ? { ...asserts, hurried: true } : passes)
    see(other, id, passes)
  }
  const status = () => {
    const comparison = request.comparison()
    return keepsItsKills({ ...comparison.selected[0], changedSteps: new Set(changedSteps) }, comparison)
  }
  return { ...request, status }
}

test.for([
  ['by a changed step', { changedSteps: [thenLine], atBase: asserts }],
  ['that the base lacks', { changedSteps: [], atBase: passes }],
])('a kill %s gets the full wait', async ([, facts]) => {
  const { head, ids, see, status } = await hurriedKill(facts)
  expect(status()).toMatchObject({ reason: 'sample', jobs: [{ tree: 'head', mutant: { id: ids[0] } }] })
  expect(status().jobs[0].first).toBeUndefined()

  see(head, ids[0], asserts)
  expect(status()).toMatchObject({ state: 'met', jobs: [] })
})

test('a kill by a step that is as it was needs no full wait', async () => {
  const { status } = await hurriedKill({ changedSteps: [], atBase: asserts })

  expect(status()).toMatchObject({ state: 'met', jobs: [] })
})
