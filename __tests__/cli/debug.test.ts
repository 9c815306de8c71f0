import { expect, test } from 'vitest'
import { expectDebugLog, secret } from '../support/debug.js'
import { killgate, shop } from './shell.js'

test('--debug shows each obligation, why each job ran and each command, but no variable', async () => {
  const { cwd } = shop()
  const args = ['check', '--base', 'main', '--jobs', '1', '--extra-time', '10m', '--env', `PASSWORD=${secret}`]

  const { code, stdout, stderr } = await killgate([...args, '--debug'], { cwd, env: { HOST_PASSWORD: secret } })

  expect(code).toBe(1)
  expectDebugLog(stderr.match(/(?<=^debug: ).*/gm), /killgate replay \w+ (\S+)/.exec(stdout)[1])
  expect(stdout + stderr).not.toContain(secret)
  expect(stdout).not.toContain('debug: ')
  expect((await killgate(args, { cwd })).stderr).not.toContain('debug: ')
})
