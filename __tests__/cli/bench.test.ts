import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { makeProject } from '../support/project.js'
import { need } from '../support/toolchains.js'

test('the benchmark that drives the engine itself still compares the two modes', async (context) => {
  const { directory, env } = makeProject('behave', need(context, 'behave-1.3'))

  const args = ['bench/framework.js', directory, '--pairs', '3']
  const { stdout } = await promisify(execFile)(process.execPath, args, { env })

  expect(stdout).toMatch(/\b3 of 3\b/)
})
