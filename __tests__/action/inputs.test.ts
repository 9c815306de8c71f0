import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { settingsSchema } from '../../src/project/settings/schema.js'
import { emptyReport } from '../support/reports.js'
import { openPullRequest } from './harness.js'

const action = parse(readFileSync('action.yml', 'utf8'))
const manual = readFileSync('docs/action.md', 'utf8')
const ownInputs = Object.keys(action.inputs).filter((name) => !(name in settingsSchema.shape))

it('action.yml has an input for every setting, in its words', () => {
  for (const [name, setting] of Object.entries(settingsSchema.shape)) {
    expect(action.inputs[name]?.description, name).toContain(setting.description)
  }
})

it('action.yml has no default that would override the settings file', () => {
  expect(Object.keys(action.inputs).filter((name) => 'default' in action.inputs[name])).toEqual([
    'token',
    'job-id',
    'setup',
  ])
})

it('the manual has a row for every other input, and for every output', () => {
  const firstCells = manual.match(/^\| [^|]+/gm).join('')
  expect([...ownInputs, ...Object.keys(action.outputs)].filter((name) => !firstCells.includes(`\`${name}\``))).toEqual(
    [],
  )
})

it('inputs that are given become overrides, with lists one to a line', async () => {
  const { job } = await openPullRequest()
  const inputs = { source: 'src/{a,b}/**\n\n  lib/** \n', setup: 'one\ntwo', jobs: 2, budget: '' }
  const { invocation, workspace } = await job(emptyReport(), { inputs: { ...inputs, 'working-directory': 'shop' } })
  expect(invocation.overrides).toEqual({ source: ['src/{a,b}/**', 'lib/**'], setup: 'one\ntwo', jobs: '2' })
  expect(invocation).toMatchObject({ directory: join(workspace, 'shop'), defaultSandbox: 'docker' })
})

it('an empty setup runs none, and an absent one leaves the choice to the settings', async () => {
  const { job } = await openPullRequest()
  const overridesWith = async (setup) => (await job(emptyReport(), { inputs: { setup } })).invocation.overrides
  expect([await overridesWith(''), await overridesWith(action.inputs.setup.default)]).toEqual([{ setup: '' }, {}])
})

it('a switch that is neither true nor false is an error', async () => {
  const { job } = await openPullRequest()
  const { status, errors } = await job(emptyReport(), { inputs: { comment: 'never' } })
  expect([status, errors[0].message]).toEqual([1, 'The input `comment` is "never".\nSet it to true or false.'])
})

it("the command gets the job's variables, but no token and no way to set an output", async () => {
  const { github, job } = await openPullRequest()
  const env = { DATABASE: 'shop', NPM_AUTH: `Bearer ${github.token}`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'oidc' }
  const { invocation } = await job(emptyReport(), { env })
  expect(invocation.env.DATABASE).toBe('shop')
  for (const secret of [github.token, github.runtimeToken, 'oidc', 'GITHUB_OUTPUT']) {
    expect(JSON.stringify(invocation)).not.toContain(secret)
  }
})

it('a setting that holds the token is refused', async () => {
  const { github, job } = await openPullRequest()
  const { invocation, errors } = await job(emptyReport(), { inputs: { env: `AUTH=${github.token}`, comment: false } })
  expect(invocation).toBeUndefined()
  expect(errors[0].message).toContain("The input `env` holds the Action's token")
})
