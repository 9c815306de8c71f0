import { expect, test } from 'vitest'
import { firstWith } from '../../src/trend/judging.js'

const failure = (rule, name = 'Dot') => ({ rule, message: `${rule} ${name}`, mutants: [], scenario: { name } })

test('a weak step is put down to its commit, though the gate failed it there under another rule', async () => {
  const failures = { clean: [], loosens: [failure('loose-check')], later: [failure('lost-kill')] }
  const commits = Object.keys(failures).map((id) => ({ id }))

  const culprit = await firstWith(failure('lost-kill'), commits, async (id) => ({ failures: failures[id] }))

  expect(culprit.id).toBe('loosens')
})

test.for([
  ['finds it', { failures: [failure('lost-kill', 'Ray')], isPartial: false }, 'helper'],
  ['clears the commit', { failures: [failure('lost-kill')], isPartial: false }, 'later'],
  ['ends early too', { failures: [failure('lost-kill')], isPartial: true }, undefined],
])('a check that ended early on another failure is run further, and %s', async ([, further, blamed]) => {
  const early = { failures: [failure('lost-kill')], isPartial: true }
  const verdictAt = async (_id, goesOn) => (goesOn ? further : early)

  const culprit = await firstWith(failure('lost-kill', 'Ray'), [{ id: 'helper' }, { id: 'later' }], verdictAt)

  expect(culprit?.id).toBe(blamed)
})
