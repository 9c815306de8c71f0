import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { measure } from '../../../src/measure/measure.js'
import { makeProject } from '../../support/project.js'
import { need } from '../../support/toolchains.js'

const clockFile = new URL('../../../src/languages/javascript/killgate-clock.mjs', import.meta.url)
const hour = 3_600_000

/** What the code puts in `seen` as one scenario, and what the clock says of it. */
async function underClock(code) {
  const script = `
    import { setTimeout as sleep } from 'node:timers/promises'
    import { installClock } from '${clockFile}'
    const channel = new MessageChannel().port1.on('message', () => {})
    const clock = installClock(channel)
    const hour = ${hour}
    const seen = []
    clock.begin();
    ${code}
    const ending = clock.end()
    await clock.drain()
    console.log(JSON.stringify({ seen, ...ending }))
    process.exit()`
  return JSON.parse((await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script])).stdout)
}

test('hours of timers fire in their order, whichever API set them', async () => {
  const { seen, skippedMs } = await underClock(`
    setTimeout(() => seen.push('timeout'), 3 * hour)
    const interval = setInterval(() => seen.push('interval'), 2 * hour)
    AbortSignal.timeout(5 * hour).onabort = () => seen.push('signal')
    clearTimeout(setTimeout(() => seen.push('cleared'), hour))
    const renewed = setTimeout(() => seen.push('renewed'), 3 * hour)
    await sleep(1.5 * hour)
    renewed.refresh()
    await sleep(4 * hour)
    clearInterval(interval)`)
  expect(seen).toEqual(['interval', 'timeout', 'interval', 'renewed', 'signal'])
  expect(skippedMs / hour).toBeCloseTo(5.5, 1)
})

test('every clock shows the time that was skipped, and dates stay dates', async () => {
  const { seen } = await underClock(`
    const read = () => [Date.now(), +new Date(), Date.parse(Date()), performance.now(), process.uptime() * 1e3,
      process.hrtime()[0] * 1e3, Number(process.hrtime.bigint()) / 1e6]
    const [before, mark] = [read(), process.hrtime()]
    await sleep(hour)
    seen.push(...[...read().map((value, at) => value - before[at]), process.hrtime(mark)[0] * 1e3].map((ms) => Math.round(ms / hour)))
    class Day extends Date {}
    seen.push(new Day() instanceof Day, new Date().constructor === Date, +new Date(5))`)
  expect(seen).toEqual([1, 1, 1, 1, 1, 1, 1, 1, true, true, 5])
})

test('time stands still for work in the thread pool, and the project sees nothing of the look-out', async () => {
  const { seen } = await underClock(`
    const { pbkdf2 } = await import('node:crypto')
    process.on('beforeExit', () => seen.push('exit'))
    const limit = setTimeout(() => seen.push('limit'), hour)
    await new Promise((done) => pbkdf2('a', 'b', 500000, 32, 'sha256', done))
    await sleep(1000)
    seen.push(limit.hasRef())
    clearTimeout(limit)`)
  expect(seen).toEqual([true])
})

test.for([
  ['a command', `(await import('node:child_process')).execSync('true')`],
  ['a child', `(await import('node:child_process')).spawn('true').unref()`],
  ['a server', `(await import('node:net')).createServer().listen(0, '127.0.0.1').unref()`],
  ['a thread', `new (await import('node:worker_threads')).Worker('', { eval: true, execArgv: [] }).unref()`],
])('after %s has started, waits take their real time', async ([, start]) => {
  expect((await underClock(`${start}; await sleep(300)`)).skippedMs).toBe(0)
})

function projectOf(context, source, step) {
  const project = makeProject('cucumber-js', need(context, 'cucumber-12'))
  project.write({ src: null, features: null })
  project.write({
    'src/m.js': source,
    'features/f.feature': 'Feature: F\n  Scenario: S\n    Then it works\n',
    'features/steps/s.js': `import assert from 'node:assert'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Then } from '@cucumber/cucumber'
import * as m from '../../src/m.js'
Then('it works', { timeout: 1000 }, async () => { ${step} })`,
  })
  return project
}

async function verdictsOf(project, flags = {}) {
  const invocation = project.invocation({ operators: 'req2test-v1', jobs: '1', ...flags })
  const { scenarios, mutants } = await measure(invocation, { scenarios: [] })
  const originals = (ids) => mutants.flatMap(({ id, original }) => (ids.includes(id) ? original : []))
  return { killed: originals(scenarios[0].killed), survived: originals(scenarios[0].survived) }
}

test('a step that waits for ever is killed, and costs no new process', async (context) => {
  const source = `export async function f() {
  ${'await new Promise((done) => { setTimeout(done, 20) })\n  '.repeat(6)}
}`
  const project = projectOf(context, source, "fs.appendFileSync(process.env.PIDS, process.pid + ' '); await m.f()")
  project.env.PIDS = join(project.directory, '.git/pids')
  expect((await verdictsOf(project, { confinement: 'off' })).killed).toHaveLength(6)
  // One traces, one runs the mutants, and one audits.
  expect(new Set(project.read('.git/pids').trim().split(' ')).size).toBe(3)
})

test('a timer that a mutant leaves does not kill the next', async (context) => {
  const source = `const fail = () => { throw new Error('late') }
export async function f(wait) {
  await wait()
  ${'{ const limit = setTimeout(fail, 200)\n  clearTimeout(limit) }\n  '.repeat(4)}
}`
  const { killed, survived } = await verdictsOf(projectOf(context, source, 'await m.f(() => sleep(300))'))
  expect(killed).toEqual([])
  expect(survived.filter((text) => text.includes('clearTimeout'))).toHaveLength(4)
})

test('a scenario that needs real time gets it', async (context) => {
  const step = `const stamp = () => { fs.writeFileSync('stamp', 'x'); return fs.statSync('stamp').mtimeMs }
    const before = stamp()
    await sleep(400)
    assert.ok(stamp() - before > 350 && m.f(1))`
  const { killed, survived } = await verdictsOf(projectOf(context, 'export const f = (n) => n > 0', step))
  expect([killed, survived]).toEqual([expect.arrayContaining(['>']), ['>']])
})
