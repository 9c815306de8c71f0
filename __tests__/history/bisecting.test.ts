import { expect, test } from 'vitest'
import { firstWith } from '../../src/trend/judging.js'

test('a weak step is put down to its commit, though the gate failed it there under another rule', async () => {
  const failure = (rule) => ({ rule, message: rule, mutants: [], scenario: { id: 'a.feature:2', name: 'Dot' } })
  const failures = { clean: [], loosens: [failure('loose-check')], later: [failure('lost-kill')] }
  const commits = Object.keys(failures).map((id) => ({ id }))

  const culprit = await firstWith(failure('lost-kill'), commits, async (id) => ({ failures: failures[id] }))

  expect(culprit.id).toBe('loosens')
})
