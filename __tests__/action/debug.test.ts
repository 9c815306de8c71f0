import { expect, test } from 'vitest'
import { check } from '../../src/check/check.js'
import { expectDebugLog, secret } from '../support/debug.js'
import { inDocker, openOnShop, weakened } from './shop.js'

test("GitHub's debug logging shows each obligation, why each job ran and each command, but no variable", async (context) => {
  const { env, inputs } = inDocker(context)
  const { job } = await openOnShop(weakened)

  const { status, log, commands } = await job(check, {
    inputs: { ...inputs, jobs: 1, env: `PASSWORD=${secret}` },
    env: { ...env, RUNNER_DEBUG: '1' },
  })

  expect(status).toBe(1)
  const lines = commands.filter(({ name }) => name === 'debug').map(({ message }) => message)
  expectDebugLog(lines, 'features/cart.feature:2')
  expect(log).not.toContain(secret)
})
