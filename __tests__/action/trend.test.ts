import { expect, it, onTestFinished } from 'vitest'
import { check } from '../../src/check/check.js'
import { pullRequest } from '../gate/conformance.js'
import { behave } from '../gate/spellings/behave.js'
import { git } from '../support/fake-github/git.js'
import { runJob, startGitHub } from '../support/fake-github.js'
import { weakening } from '../support/project.js'
import { stepWith } from './harness.js'

async function shop(context) {
  const project = pullRequest(context, behave)
  const github = await startGitHub()
  onTestFinished(github.close)
  const job = (inputs, options = {}) =>
    runJob(github, stepWith(check), {
      ...options,
      inputs: { sandbox: 'local', jobs: 1, operators: 'req2test-v1', cache: false, ...inputs },
      env: { PATH: project.env.PATH, ...options.env },
    })
  const nightly = (inputs = {}, branch = 'main') => {
    github.push(project.directory, 'HEAD', 'HEAD')
    const payload = { repository: { default_branch: 'main' } }
    return job(inputs, { event: 'schedule', payload, checkout: { ref: 'main' }, env: { GITHUB_REF_NAME: branch } })
  }
  const files = () => git(github.origin, 'ls-tree', '-r', '--name-only', 'killgate-history').split('\n')
  return { project, github, job, nightly, files }
}

it('each night adds one record to the branch, and one issue is open for as long as a regression lasts', async (context) => {
  const { project, github, nightly, files } = await shop(context)
  Object.assign(github.permissions, { contents: 'write', issues: 'write' })
  const inputs = { issue: true, artifact: false }
  expect(await nightly(inputs)).toMatchObject({ status: 0, outputs: { regression: 'false', hollow: '0' } })
  expect([github.issues, github.checks]).toEqual([[], []])

  project.edit(...weakening.behave)
  const culprit = project.commit('Loosen')
  project.commit('Later')
  const { summary, outputs } = await nightly(inputs)
  expect(outputs.regression).toBe('true')
  expect(summary).toContain(culprit.slice(0, 8))
  expect(summary).toContain(`/raw/${git(github.origin, 'rev-parse', 'killgate-history')}/killgate/chart.svg)`)
  await nightly(inputs)
  expect(files().filter((file) => file.endsWith('.jsonl'))).toHaveLength(2)
  expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining(culprit.slice(0, 8)) }])

  project.git('revert', '--no-edit', culprit)
  await nightly(inputs)
  expect(github.issues).toMatchObject([{ state: 'closed' }])
})

it("a job that is overtaken by another's push keeps both, and another branch has a history of its own", async (context) => {
  const { project, github, nightly, files } = await shop(context)
  github.permissions.contents = 'write'
  await nightly({ artifact: false })
  const rival = git(github.origin, 'rev-parse', 'killgate-history')
  git(github.origin, 'update-ref', '-d', 'refs/heads/killgate-history')
  github.onPush = () => {
    github.onPush = undefined
    git(github.origin, 'update-ref', 'refs/heads/killgate-history', rival)
  }
  project.commit('Later')
  expect((await nightly({ artifact: false }, 'topic')).status).toBe(0)
  expect(git(github.origin, 'rev-parse', 'killgate-history^')).toBe(rival)
  expect(files().filter((file) => file.endsWith('.jsonl'))).toEqual([
    expect.stringMatching(/^branches\/topic\/killgate\//),
    expect.stringMatching(/^killgate\/req2test-v1-all\//),
  ])
})

it.for([
  ['the token cannot push', {}, /contents: write/],
  ['the branch holds the source', { 'history-branch': 'main' }, /cannot be kept on "main"/],
])('the job fails with the remedy when %s', async ([, inputs, remedy], context) => {
  const { nightly } = await shop(context)
  const { status, errors } = await nightly({ ...inputs, 'max-mutants': 1 })
  expect([status, errors[0].message]).toEqual([1, expect.stringMatching(remedy)])
})

it('shards post nothing, and their merge posts one check and one comment, which name a shard that is missing', async (context) => {
  const { project, github, job } = await shop(context)
  project.edit(...weakening.behave)
  project.commit('Loosen')
  github.push(project.directory, 'HEAD^', 'HEAD')
  expect((await job({ shard: '2/2' })).status).toBe(0)
  expect((await job({ shard: '3/2' })).status).toBe(1)
  expect([github.checks, github.comments]).toEqual([[], []])
  expect((await job({ command: 'merge' })).outputs.conclusion).toBe('inconclusive')
  expect(github.comments[0].body).toContain('Shard `1/2` is missing')

  await job({ shard: '1/2' })
  // The same shard again, as when its job is run again.
  github.artifacts.push({ ...github.artifacts[0] })
  expect(await job({ command: 'merge' })).toMatchObject({ status: 1, outputs: { conclusion: 'fail' } })
  expect(github.checks).toHaveLength(2)
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('unnoticed') }])
})
