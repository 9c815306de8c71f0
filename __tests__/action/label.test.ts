import { describe, expect, it } from 'vitest'
import { failingReport, hugeReport, sampleFinding } from '../support/reports.js'
import { mergeGroup, openPullRequest } from './harness.js'

/** A fork's, where nothing can be stored through the API, with one failing run behind it. */
async function reported(report = failingReport()) {
  const pull = await openPullRequest()
  pull.github.fromFork()
  await pull.job(report)
  return pull
}

function withAnother() {
  const report = failingReport()
  report.findings.push(
    sampleFinding('hollow-scenario', 'fail', { scenario: 'features/cart.feature:4', message: 'New.' }),
  )
  return report
}

describe('killgate:accept', () => {
  it('passes what the maintainer saw: at once, after a push, and in the merge queue', async () => {
    const { github, push, job } = await reported()
    github.label('maintainer')
    const { status, outputs, summary } = await job(failingReport())
    expect(status).toBe(0)
    expect(outputs).toMatchObject({ conclusion: 'pass', accepted: '1', failures: '0' })
    expect(outputs.headline).not.toBe(failingReport().headline)
    expect(summary).toMatch(/^### ✅.*maintainer accepted 1 finding/s)
    const commits = push()
    expect((await job(failingReport())).status).toBe(0)
    expect((await job(failingReport(), mergeGroup(commits))).status).toBe(0)
  })

  it('finds its job by its id, whatever the API says of its runner, and by its runner where there is no id', async () => {
    const { github, job } = await reported()
    github.label('maintainer')
    expect((await job(failingReport(), { env: { RUNNER_NAME: 'another' } })).status).toBe(0)
    expect((await job(failingReport(), { inputs: { 'job-id': '' } })).status).toBe(0)
  })

  it('covers a later finding only once it is applied again', async () => {
    const { github, push, job } = await reported()
    github.label('maintainer')
    push()
    for (const _ of ['the push', 'a second run']) {
      expect((await job(withAnother())).outputs).toMatchObject({ conclusion: 'fail', accepted: '1', failures: '1' })
    }
    github.label('maintainer')
    expect((await job(withAnother())).outputs).toMatchObject({ conclusion: 'pass', accepted: '2' })
  })

  it('covers a finding that lost a fault, and not one that gained a fault', async () => {
    const { github, job } = await reported()
    github.label('maintainer')
    const [fewer, more] = [failingReport(), failingReport()]
    fewer.findings[0].mutants.pop()
    more.findings[0].mutants.push(more.mutants[0].id)
    expect([(await job(fewer)).status, (await job(more)).status]).toEqual([0, 1])
  })

  it('covers what a longer run finds in the very change on which a run had stopped early', async () => {
    const { github, commits, push, job } = await openPullRequest()
    const sampled = (report) => ({
      ...report,
      revisions: { ...report.revisions, base: commits.base },
      summary: { ...report.summary, sample: true },
    })
    await job(sampled(failingReport()))
    github.label('maintainer')
    expect((await job(sampled(withAnother()))).outputs).toMatchObject({ conclusion: 'pass', accepted: '2' })
    push('topic', { 'features/steps/cart.py': 'pass\n' })
    expect((await job(sampled(withAnother()))).outputs).toMatchObject({ conclusion: 'fail', accepted: '1' })
  })

  it('is waited for before a failure is posted, which otherwise happens at once', async () => {
    const { github, job } = await openPullRequest()
    const early = []
    const check = (waits) => async (invocation) => {
      invocation.onProgress({ type: 'failure', text: 'features/cart.feature:3: It is <b>loose</b>.' })
      if (waits) await expect.poll(() => github.checks.length).toBe(1)
      early.push(...structuredClone(github.checks))
      return failingReport()
    }
    const { log } = await job(check(true))
    expect(log).toContain('A failure is confirmed')
    expect(early).toMatchObject([
      { conclusion: 'failure', output: { summary: expect.not.stringMatching(/[^\\`]<b>/) } },
    ])
    expect(github.checks).toMatchObject([{ id: early[0].id, output: { title: failingReport().headline } }])

    github.label('maintainer')
    const conclusions = []
    const value = (posted) => conclusions.push(posted.conclusion) && [].push.call(github.checks, posted)
    Object.defineProperty(github.checks, 'push', { value })
    expect((await job(check(false))).status).toBe(0)
    expect(conclusions).toEqual(['success'])
  })

  it('does not cover a second finding with the same key', async () => {
    const { github, job } = await reported()
    github.label('maintainer')
    const report = failingReport()
    report.findings.push({ ...report.findings[0], scenario: 'features/cart.feature:4' })
    expect((await job(report)).outputs).toMatchObject({ accepted: '1', failures: '1' })
  })

  it('covers more findings than one notice holds', async () => {
    const { github, job } = await reported(hugeReport(100))
    github.label('maintainer')
    expect((await job(hugeReport(100))).outputs).toMatchObject({ conclusion: 'pass', accepted: '100' })
  })

  it('covers nothing of a push whose run had not ended when it was applied', async () => {
    const { github, push, job } = await reported()
    push()
    await job(() => {
      github.label('maintainer')
      return withAnother()
    })
    const { outputs, summary } = await job(withAnother())
    expect(outputs).toMatchObject({ conclusion: 'fail', accepted: '0' })
    expect(summary).toContain('before this job had finished')
  })

  it.each([
    ['another job', { jobName: 'unit tests' }],
    ['another workflow', { workflowId: 2 }],
    ['another suite', { inputs: { name: 'other' } }],
  ])('takes no receipt from %s', async (_, options) => {
    const { github, job } = await reported()
    await job(withAnother(), options)
    github.label('maintainer')
    const { status, summary } = await job(withAnother())
    expect(status).toBe(1)
    expect(summary).toContain('It does not cover')
  })

  it.each([
    ['author', 'their own pull request'],
    ['visitor', 'no write access'],
    ['labeller[bot]', 'not a person'],
  ])('counts for nothing when %s applied it last', async (login, reason) => {
    const { github, job } = await reported()
    github.label('maintainer')
    github.label(login)
    github.label('maintainer', 'bug')
    const { status, summary } = await job(failingReport())
    expect(status).toBe(1)
    expect(summary).toContain(reason)
  })

  it('may be applied by an administrator to their own pull request, and ends when it is removed', async () => {
    const { github, job } = await reported()
    github.pull.user.login = 'owner'
    github.label('owner')
    expect((await job(failingReport())).status).toBe(0)
    const payload = { pull_request: structuredClone(github.pull) }
    github.pull.labels = []
    expect((await job(failingReport(), { payload })).status).toBe(1)
  })

  it('names the permissions that it needs', async () => {
    const { github, job } = await reported()
    github.label('maintainer')
    delete github.permissions.actions
    const { status, summary } = await job(failingReport())
    expect(status).toBe(1)
    expect(summary).toContain('read access to `actions`')
  })
})
