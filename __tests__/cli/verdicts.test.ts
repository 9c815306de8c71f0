import { spawnSync } from 'node:child_process'
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readReport } from '../../src/report/read.js'
import { killgate, scratch, shop } from './shell.js'

test('a weakened step exits 1, and its command shows the fault surviving at head and killed at base', async () => {
  const { cwd, git } = shop()
  const json = join(scratch(), 'report.json')
  const checked = await killgate([
    'check',
    '--base',
    'main',
    '--working-directory',
    cwd,
    '--extra-time',
    '10m',
    '--json',
    json,
  ])
  expect(checked).toMatchObject({ code: 1, stdout: expect.stringMatching(/^FAIL /) })
  expect(checked.stdout).toContain('features/step_definitions/checkout.js:23')
  expect(git('status', '--porcelain')).toBe('')
  expect((await killgate(['report', json])).stdout).toBe(checked.stdout)

  const { findings } = await readReport(json)
  const replay = findings
    .find(({ rule }) => rule === 'lost-kill')
    .command.split(' ')
    .slice(1)
  expect(await killgate(replay, { cwd })).toMatchObject({ code: 1, stdout: expect.stringMatching(/^SURVIVED /) })
  git('switch', '--quiet', 'main')
  const killed = await killgate(replay, { cwd })
  expect(killed).toMatchObject({ code: 0, stdout: expect.stringMatching(/^KILLED /) })
  expect(killed.stderr).toContain('AssertionError')
})

test('a change that touches no code exits 0 with one line', async () => {
  const result = await killgate(['check', '--base', 'HEAD'], shop())
  expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^PASS .*\n$/), stderr: '' })
})

test('--rules turns the failure into a warning, and --no-cache keeps nothing', async () => {
  const cache = scratch()
  const rules = ['lost-kill=warn', 'loose-check=warn', 'kill-incomplete=off'].flatMap((rule) => ['--rules', rule])
  const args = ['check', '--base', 'main', ...rules, '--no-cache']
  const result = await killgate(args, { ...shop(), env: { KILLGATE_CACHE: cache } })
  expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining('warn lost-kill') })
  expect(readdirSync(cache)).toEqual([])
})

test('a budget that ends before any evidence exits 3', async () => {
  const result = await killgate(['check', '--base', 'main', '--budget', '1ms'], shop())
  expect(result).toMatchObject({ code: 3, stdout: expect.stringMatching(/^INCONCLUSIVE /) })
})

test('measure takes the ids of scenarios', async () => {
  const { code, stdout } = await killgate(['measure', 'features/checkout.feature:15'], shop())
  expect(code).toBe(0)
  expect(stdout.match(/features\/checkout.feature:\d+/g)).toEqual(['features/checkout.feature:15'])
})

test('mutants prints the names of those in --source, one to a line, and its notes apart', async () => {
  const { cwd } = shop()
  appendFileSync(join(cwd, 'src/broken.js'), 'function ( {\n')
  const { code, stdout, stderr } = await killgate(
    ['mutants', '--source', 'src/checkout.js', '--source', 'src/broken.js'],
    { cwd },
  )
  expect(stderr).toContain('src/broken.js has no mutants')
  expect(code).toBe(0)
  expect(stdout).toContain('src/checkout.js:2:19: replace >= with > in shippingFee\n')
  expect(stdout).toMatch(/^(src\/checkout.js:\d+:\d+: .*\n)+$/)
})

test.for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the run with code %i, and leaves no process, no files and no report', async ([signal, code]) => {
  const { cwd } = shop()
  const [temporary, notes] = [scratch(), scratch()]
  const [started, json] = [join(notes, 'pid'), join(notes, 'report.json')]
  const hang = `fs.writeFileSync(${JSON.stringify(started)}, String(process.pid)); for (;;);`
  appendFileSync(join(cwd, 'src/cart.js'), `import fs from 'node:fs'\nCart.prototype.add = () => { ${hang} }\n`)
  const children = []
  const ended = killgate(['measure', '--jobs', '1', '--confinement', 'off', '--json', json], {
    cwd,
    env: { TMPDIR: temporary },
    onStart: (child) => children.push(child),
  })
  await expect.poll(() => existsSync(started) && readFileSync(started, 'utf8')).toBeTruthy()
  children[0].kill(signal)

  expect(await ended).toMatchObject({ code, stdout: '', stderr: expect.stringContaining(`Stopped by ${signal}`) })
  await expect.poll(() => isRunning(Number(readFileSync(started, 'utf8')))).toBe(false)
  expect(readdirSync(temporary, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())).toEqual([])
  expect(existsSync(json)).toBe(false)
})

function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout)
}
