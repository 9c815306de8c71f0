import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { measure } from '../../src/measure/measure.js'
import { killgate, scratch } from '../cli/shell.js'
import { pullRequest } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { freshBundle } from '../support/bundle.js'
import { timeless } from './support.js'

/** Measures, and tells how many runs with a mutant it planned. `stopAt` aborts it after so many. */
async function counting(project, flags, cacheDirectory, stopAt) {
  const controller = new AbortController()
  let planned = 0
  const onProgress = ({ stage, done, total }) => {
    if (stage !== 'mutants') return
    planned = total
    if (done === stopAt) controller.abort()
  }
  const invocation = project.invocation(
    { jobs: '1', ...flags },
    { cacheDirectory, onProgress, signal: controller.signal },
  )
  const report = await measure(invocation, { scenarios: [] }).then(timeless, () => 'stopped')
  return { report, planned }
}

test.for([
  ['a whole run', {}],
  ['a run under max-mutants', { 'max-mutants': '8' }],
])('%s that is interrupted resumes, and ends with the same report', async ([, flags], context) => {
  const project = pullRequest(context, behave)
  const cache = scratch()
  const whole = await counting(project, flags)
  expect((await counting(project, flags, cache, 8)).report).toBe('stopped')
  const resumed = await counting(project, flags, cache)
  expect(resumed.report).toEqual(whole.report)
  expect(resumed.planned).toBeLessThanOrEqual(whole.planned - 4)
})

test('a run that is killed outright resumes from its last save', async (context) => {
  const [cache, notes] = [scratch(), scratch()]
  const hurry = join(notes, 'hurry')
  const hook = `import os, time\n\ndef before_scenario(context, scenario):\n    if not os.path.exists(${JSON.stringify(hurry)}):\n        time.sleep(0.2)\n`
  const project = pullRequest(context, behave, { base: [{ 'features/environment.py': hook }] })
  const args = ['measure', '--jobs', '1']
  const options = { cwd: project.directory, env: { ...project.env, KILLGATE_CACHE: cache } }
  const children = []
  // Building it can take all the time that the wait below has.
  await freshBundle()
  const first = killgate(args, { ...options, onStart: (child) => children.push(child) })
  const saves = () => readdirSync(cache).filter((name) => !name.includes('.'))
  await expect
    .poll(() => saves().some((name) => readFileSync(join(cache, name), 'utf8').includes('"mutant":"')), {
      timeout: 60_000,
    })
    .toBe(true)
  children[0].kill('SIGKILL')
  expect((await first).stdout).toBe('')

  writeFileSync(hurry, '')
  expect(await killgate(args, options)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Resuming, with \d+ runs? from the cache/),
  })
})
