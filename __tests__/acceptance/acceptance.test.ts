import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

test('the planner and the judge pass their Gherkin scenarios', () => {
  const cwd = fileURLToPath(new URL('.', import.meta.url))

  const { status, stdout, stderr } = spawnSync('npx', ['cucumber-js', '--format', 'summary'], { cwd, encoding: 'utf8' })

  expect(status, stdout + stderr).toBe(0)
  expect(stdout).toMatch(/[1-9]\d* scenarios/)
})
