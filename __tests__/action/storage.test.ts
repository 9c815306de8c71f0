import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { passingReport } from '../support/reports.js'
import { openPullRequest } from './harness.js'

/** Runs a job that adds one observation, and tells which it started with. */
async function observe(job, name, inputs = {}) {
  let found = []
  const check = ({ cacheDirectory }) => {
    found = existsSync(cacheDirectory) ? readdirSync(cacheDirectory) : []
    mkdirSync(cacheDirectory, { recursive: true })
    writeFileSync(join(cacheDirectory, name), name)
    return passingReport()
  }
  return { ...(await job(check, { inputs: { cache: true, ...inputs } })), found }
}

it('observations add up from run to run, for one suite on any base', async () => {
  const { push, job } = await openPullRequest()
  await observe(job, 'one')
  push()
  await observe(job, 'two')
  expect((await observe(job, 'three')).found).toEqual(['one', 'two'])
  expect((await observe(job, 'four', { name: 'other' })).found).toEqual([])
  push('main')
  expect((await observe(job, 'five')).found).toEqual(['one', 'three', 'two'])
})

it('a corrupt cache entry leaves the verdict alone', async () => {
  const { github, job } = await openPullRequest()
  await observe(job, 'one')
  github.blobs.set(github.caches[0].blob, Buffer.from('not an archive'))
  expect(await observe(job, 'two')).toMatchObject({ status: 0, found: [] })
})

it('a storage service that refuses leaves the verdict alone', async () => {
  const { github, job } = await openPullRequest()
  github.storageRefuses = true
  const { status, warnings } = await observe(job, 'one', { artifact: true })
  expect([status, github.checks[0].conclusion]).toEqual([0, 'success'])
  expect(warnings.map((one) => one.message)).toContainEqual(expect.stringContaining('Could not upload the HTML report'))
})

it('`cache: false` gives the command no cache', async () => {
  const { github, job } = await openPullRequest()
  const { invocation } = await job(passingReport(), { inputs: { cache: false } })
  expect([invocation.cacheDirectory, github.caches]).toEqual([undefined, []])
})

it('the HTML report is uploaded as it is, and the check links to it', async () => {
  const { github, job } = await openPullRequest()
  const { outputs } = await job(passingReport(), { inputs: { artifact: true, name: 'shop' } })
  const [{ name, complete, blob }] = github.artifacts
  expect([name, complete]).toEqual(['killgate-shop.html', true])
  expect(github.blobs.get(blob).equals(readFileSync(outputs.html))).toBe(true)
  expect(outputs['artifact-url']).toBe(
    `${github.serverUrl}/acme/shop/actions/runs/${github.runs[0].id}/artifacts/${blob}`,
  )
  expect(github.checks[0].output.summary).toContain(`[Full report](${outputs['artifact-url']})`)
})
