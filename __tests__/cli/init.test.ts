import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import schema from '../../schemas/killgate.schema.json'
import { workflowFile } from '../../src/init/workflow-file.js'
import { need } from '../support/toolchains.js'
import { killgate, run, scratch, shop } from './shell.js'

const read = (...path) => readFileSync(join(...path), 'utf8')

test('init writes short settings and a workflow, proves them, and says that the Action has no home yet', async () => {
  const { cwd, git } = shop()
  appendFileSync(
    join(cwd, 'features/checkout.feature'),
    '\n  Scenario: A fourth\n    Given a cart with 1 mug at 8 euros each\n',
  )
  const { code, stdout } = await killgate(['init'], { cwd })
  expect(stdout).toMatch(/^PASS {2}The settings work: 3 scenarios ran in the local sandbox/)
  expect(stdout).toContain('and were not run')
  expect(stdout.match(/features\/checkout.feature:\d+/g)).toHaveLength(3)
  expect(stdout).toContain('no published home')
  expect(code).toBe(0)
  expect(git('ls-files', '--others', '--exclude-standard')).toBe('.github/workflows/killgate.yml\nkillgate.yml\n')

  const settings = read(cwd, 'killgate.yml')
  expect(settings).toMatch(/^# yaml-language-server: \$schema=\S+\/schemas\/killgate.schema.json\n/)
  expect(settings.split('\n').length).toBeLessThan(15)
  expect(parse(settings).framework).toBe('cucumber-js')
  expect(new Ajv().validate(schema, parse(settings))).toBe(true)

  const workflow = parse(read(cwd, '.github/workflows/killgate.yml'))
  expect(workflow.on).toEqual({ pull_request: { types: expect.arrayContaining(['labeled']) }, merge_group: null })
  const manual = readFileSync(new URL('../../docs/action.md', import.meta.url), 'utf8')
  expect(workflow, 'the first workflow in docs/action.md').toEqual(parse(manual.match(/```yaml\n([^`]+)/)[1]))
  expect(workflow.jobs.killgate.steps.at(-1)).toEqual({ uses: 'OWNER/killgate@v0', with: { tools: 'runner' } })
})

test("in a monorepo the workflow is the suite's own, and flags become settings", async () => {
  const { cwd: root } = shop()
  const cwd = join(root, 'apps/shop')
  mkdirSync(cwd, { recursive: true })
  for (const name of ['src', 'features', 'package.json', 'node_modules']) renameSync(join(root, name), join(cwd, name))
  const flags = ['--action', 'acme/gate@v1', '--rules', 'survivor=fail', '--jobs', '1', '--sandbox', 'local']
  const { code, stdout } = await killgate(['init', ...flags], { cwd })
  expect(stdout).not.toContain('no published home')
  expect(code).toBe(0)

  const settings = parse(read(cwd, 'killgate.yml'))
  expect(settings).toMatchObject({ name: 'apps/shop', jobs: 1, rules: { survivor: 'fail' } })
  expect(settings).not.toHaveProperty('sandbox')
  expect(parse(read(root, '.github/workflows/killgate-apps-shop.yml')).jobs.killgate).toMatchObject({
    name: 'killgate (apps/shop)',
    steps: [
      {},
      {},
      { 'working-directory': 'apps/shop' },
      { uses: 'acme/gate@v1', with: { 'working-directory': 'apps/shop' } },
    ],
  })
})

test('init overwrites nothing, and does not call settings proved when the suite reaches none of their source', async () => {
  const { cwd } = shop()
  const files = { 'killgate.yaml': 'source: src/unused.js\n', '.github/workflows/killgate.yml': '# mine\n' }
  mkdirSync(join(cwd, '.github/workflows'), { recursive: true })
  writeFileSync(join(cwd, 'src/unused.js'), 'export function unused(a) {\n  return a + 1\n}\n')
  for (const [path, text] of Object.entries(files)) writeFileSync(join(cwd, path), text)
  const { code, stdout, stderr } = await killgate(['init', '--source', 'src/**'], { cwd })
  expect(stdout).toMatch(/^INCONCLUSIVE {2}The settings are not proved/)
  expect(stderr).toContain('Kept killgate.yaml')
  expect(code).toBe(3)
  for (const [path, text] of Object.entries(files)) expect(read(cwd, path)).toBe(text)
})

test.for([
  { name: undefined, directory: '' },
  { name: 'api: "v2" #1', directory: 'services/my api' },
])('actionlint passes the workflow for %j', async (suite, context) => {
  const { executable } = need(context, 'actionlint')
  const cwd = scratch()
  writeFileSync(
    join(cwd, 'workflow.yml'),
    workflowFile({
      ...suite,
      action: 'OWNER/killgate@v0',
      installation: { steps: [{ run: 'npm ci' }] },
      tools: 'runner',
    }).text,
  )
  expect(await run(executable, ['workflow.yml'], { cwd })).toMatchObject({ code: 0, stdout: '' })
})

test('init writes nothing when the settings find no source', async () => {
  const { cwd, git } = shop()
  expect(await killgate(['init', '--source', 'lib/**'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('No source'),
  })
  expect(git('status', '--porcelain')).toBe('')
})
