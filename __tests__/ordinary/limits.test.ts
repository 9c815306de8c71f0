import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { mutants } from '../../src/measure/mutants.js'
import { makeProject } from '../support/project.js'

const comment = (bytes) => `#${'.'.repeat(bytes - 1)}`
const modules = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`src/m${n}.py`, text]))

test.for([
  [
    'src/big.py has 5.1 MB, and the limit for source and test code is 5 MB',
    () => ({ 'src/big.py': comment(5_000_001) }),
  ],
  ['features/big.feature has 5.1 MB', () => ({ 'features/big.feature': comment(5_000_001) })],
  ['The source has 55.1 MB, and the limit is 50 MB', () => modules(11, comment(5_000_000))],
  ['have 100,004 table rows, and the limit is 100,000', () => ({ 'features/a.feature': '| 1 |\n'.repeat(100_000) })],
])('refused before anything runs: %s', async ([message, files]) => {
  const project = makeProject('behave')
  project.write(files())

  await expect(check(project.invocation(), { base: 'HEAD' })).rejects.toThrow(message)
})

test('more mutants than the limit are refused, with the file that passed it', async () => {
  const project = makeProject('behave')
  project.write({ 'src/table.py': `TABLE = [${'1,'.repeat(200_000)}]\n` })

  await expect(mutants(project.invocation())).rejects.toThrow('With src/table.py the source has more than the limit')
})

test('a large file that is not code is no obstacle, up to a gigabyte', async () => {
  const project = makeProject('behave')
  project.write({ 'data.bin': comment(6_000_000) })
  expect((await check(project.invocation(), { base: 'HEAD' })).conclusion).toBe('pass')

  truncateSync(join(project.directory, 'data.bin'), 3_000_000_000)

  await expect(check(project.invocation(), { base: 'HEAD' })).rejects.toThrow('the limit for a file is 1000 MB')
})
