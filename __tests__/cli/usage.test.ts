import { existsSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Command } from 'commander'
import { describe, expect, test } from 'vitest'
import manifest from '../../package.json'
import { cacheDirectory } from '../../src/cli/invoke.js'
import { overridesOf, settingFlags } from '../../src/cli/setting-flags.js'
import { settingsSchema } from '../../src/project/settings/schema.js'
import { freshBundle } from '../support/bundle.js'
import { failingReport } from '../support/reports.js'
import { killgate, run, scratch, shop } from './shell.js'

function expectRefusal({ code, stdout, stderr }, cause) {
  expect(stderr).toMatch(cause)
  expect(stderr.trim().split('\n').length, 'a cause and a remedy').toBeGreaterThan(1)
  expect(stderr).not.toMatch(/^\s+at /m)
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
}

test('--version and --help succeed, and every setting has its flag', async () => {
  expect(await killgate(['--version'])).toMatchObject({ code: 0, stdout: `${manifest.version}\n` })
  const help = await killgate(['check', '--help'])
  expect(help.code).toBe(0)
  for (const name of Object.keys(settingsSchema.shape)) expect(help.stdout).toContain(`--${name} <`)
})

test('only the flags that were given override the settings, and lists keep every value', () => {
  const command = new Command()
  for (const flag of settingFlags()) command.addOption(flag)
  const args = '--source a --source b --rules survivor=off --max-mutants 5 --runner-args --tags=-wip'.split(' ')
  expect(overridesOf(command.parse([...args, '--build', ''], { from: 'user' }).opts())).toEqual({
    source: ['a', 'b'],
    rules: ['survivor=off'],
    'max-mutants': '5',
    'runner-args': '--tags=-wip',
    build: '',
  })
})

test("the cache lies in the user's cache folder, unless KILLGATE_CACHE names another", () => {
  expect(cacheDirectory({ XDG_CACHE_HOME: '/caches' })).toBe('/caches/killgate')
  expect(cacheDirectory({ XDG_CACHE_HOME: '/caches', KILLGATE_CACHE: '/mine' })).toBe('/mine')
  expect(cacheDirectory({ KILLGATE_CACHE: '' })).toMatch(/(\.cache|Caches)\/killgate$/)
})

test.for([
  ['', /Usage: killgate/],
  ['chek', /Did you mean check/],
  ['check', /--base/],
  ['measure --bugdet 1m', /Did you mean --budget/],
  ['replay', /MUTANT_ID/],
  ['mutants extra', /too many arguments/],
  ['measure --working-directory nowhere', /nowhere is not a folder/],
  ['measure --budget 10', /budget/],
  ['measure --jobs many', /jobs/],
  ['measure --rules survivor', /survivor/],
  ['measure --framework rspec', /framework/],
  ['measure features/checkout.feature:999', /999/],
  ['check --base no-such-branch', /no-such-branch/],
  ['replay 000000000000', /000000000000/],
  ['init --action nonsense', /OWNER\/REPO@REF/],
  ['measure --html src', /Cannot write .*src: it is a folder/],
  ['measure --json package.json/report.json', /Cannot write .*report.json/],
  ['tasks --out features', /Cannot write .*features: it is a folder/],
  ['measure --json out --html ./out', /--json and --html both name/],
])('`killgate %s` is refused with exit code 2', async ([line, cause]) => {
  expectRefusal(await killgate(line.split(' ').filter(Boolean), shop()), cause)
})

test('an unwritable output is refused before anything else is looked at, and no empty file is left', async () => {
  const cwd = scratch()
  expectRefusal(await killgate(['check', '--base', 'x', '--json', 'a.json', '--sarif', '.'], { cwd }), /--sarif/)
  expect(readdirSync(cwd)).toEqual([])
})

describe('killgate report', () => {
  function saved(text) {
    const cwd = scratch()
    writeFileSync(join(cwd, 'saved.json'), text)
    return { cwd }
  }
  const json = JSON.stringify(failingReport())

  test('redraws every output, from a file with a byte-order mark', async () => {
    const { cwd } = saved(`\ufeff${json}`)
    const outputs = ['json', 'html', 'markdown', 'sarif', 'mutation-report']
    const result = await killgate(
      ['report', 'saved.json', ...outputs.flatMap((name) => [`--${name}`, `out/${name}`])],
      { cwd },
    )
    const read = (name) => readFileSync(join(cwd, 'out', name), 'utf8')
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^FAIL {2}2 faults/), stderr: '' })
    expect(JSON.parse(read('json'))).toEqual(failingReport())
    expect(read('html')).toContain('<h1>2 faults')
    expect(read('markdown')).toContain('```diff')
    expect(JSON.parse(read('sarif')).runs[0].results).toHaveLength(3)
    expect(JSON.parse(read('mutation-report')).files).toHaveProperty(['src/cart.py'])
  })

  test('gives standard output to the output named -, and moves the verdict aside', async () => {
    const { cwd } = saved(json)
    const { stdout, stderr } = await killgate(['report', 'saved.json', '--json', '-'], { cwd })
    expect(JSON.parse(stdout)).toEqual(failingReport())
    expect(stderr).toMatch(/^FAIL/)
    expect(existsSync(join(cwd, '-'))).toBe(false)
  })

  test('writes through a link whose target is not there yet', async () => {
    const { cwd } = saved(json)
    symlinkSync('today.json', join(cwd, 'latest.json'))
    await killgate(['report', 'saved.json', '--json', 'latest.json'], { cwd })
    expect(readlinkSync(join(cwd, 'latest.json'))).toBe('today.json')
    expect(JSON.parse(readFileSync(join(cwd, 'today.json'), 'utf8'))).toEqual(failingReport())
  })

  test('ends quietly when its reader has left', async () => {
    const result = await killgate(['report', 'saved.json'], {
      ...saved(json),
      onStart: (child) => child.stdout.destroy(),
    })
    expect(result).toMatchObject({ code: 0, stderr: '' })
  })

  test.for([
    ['is cut short', json.slice(0, 500), /saved.json is not JSON/],
    ['is empty', '', /saved.json is not JSON/],
    ['is other JSON', 'null', /not a Killgate report/],
    ['has a damaged field', json.replace('"conclusion":"fail"', '"conclusion":7'), /at conclusion/],
    ['is from a newer Killgate', '{"schemaVersion":2}', /schemaVersion 2.*\nUpgrade/],
  ])('refuses a file that %s', async ([, text, cause]) => {
    expectRefusal(await killgate(['report', 'saved.json'], saved(text)), cause)
  })

  test('refuses a file that is missing', async () => {
    expectRefusal(await killgate(['report', 'missing.json']), /Cannot read missing.json/)
  })
})

test('a limit on virtual memory that is too low is named', async () => {
  const cli = join(await freshBundle(), 'dist/cli/index.js')
  const args = ['-c', 'ulimit -v 4000000 && exec "$@"', 'sh', process.execPath, cli, 'mutants']
  expect(await run('sh', args, shop())).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('`ulimit -v 4000000`'),
  })
})
