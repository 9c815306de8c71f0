import { describe, expect, it, onTestFinished } from 'vitest'
import { postCheckRun } from '../../src/github/check-run.js'
import { connect, isForbidden } from '../../src/github/client.js'
import { keepComment } from '../../src/github/comment.js'
import { bot } from '../support/fake-github/rest.js'
import { startGitHub } from '../support/fake-github/server.js'

async function connected() {
  const github = await startGitHub()
  onTestFinished(github.close)
  github.pull.head.sha = 'abc'
  return { github, client: connect(github.token, github.apiUrl, { owner: 'acme', repo: 'shop' }) }
}

const comment = { pullRequest: 7, head: 'abc', suite: 'killgate', markdown: 'new', newsworthy: true }
const check = { name: 'Killgate', head: 'abc', passed: true, title: 'Fine', markdown: 'Fine', annotations: [] }

describe('keeping a comment', () => {
  it("finds its own on a later page, and leaves others' copies of the marker alone", async () => {
    const { github, client } = await connected()
    const body = '<!-- killgate -->\nold'
    const copies = Array.from({ length: 120 }, () => ({ user: { login: 'agent[bot]', type: 'Bot' }, body }))
    const all = [...copies, { user: bot, body: `Another tool quotes ${body}` }, { user: bot, body }]
    github.comments.push(...all.map((one) => ({ ...one, id: github.tick() })))
    await keepComment(client, comment)
    expect(github.comments.map((one) => one.body.endsWith('new'))).toEqual([...Array(121).fill(false), true])
  })

  it.each([true, false])(
    'makes one comment when the first request fails, having taken effect: %s',
    async (afterwards) => {
      const { github, client } = await connected()
      github.mishaps['issues/create-comment'] = [{ status: 502, afterwards }]
      await keepComment(client, comment)
      expect(github.comments.map((one) => one.body)).toEqual(['<!-- killgate -->\nnew'])
    },
  )

  it('says nothing about a commit that is no longer the head', async () => {
    const { github, client } = await connected()
    await keepComment(client, { ...comment, head: 'older' })
    expect(github.comments).toEqual([])
  })
})

describe('the client', () => {
  const spent = (seconds) => ({
    status: 403,
    message: 'API rate limit exceeded',
    headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + seconds) },
  })

  it.each([
    ['a server error', () => ({ status: 503 })],
    ['a rate limit', () => spent(0)],
    [
      'a secondary rate limit',
      () => ({ status: 403, message: 'a secondary rate limit', headers: { 'retry-after': '1' } }),
    ],
  ])('tries again after %s', async (_, mishap) => {
    const { github, client } = await connected()
    github.mishaps['checks/create'] = [mishap()]
    await postCheckRun(client, check)
    expect([github.requests.length, github.checks.length]).toEqual([2, 1])
  })

  it('does not wait an hour for a rate limit, or take it for a missing permission', async () => {
    const { github, client } = await connected()
    github.mishaps['checks/create'] = [spent(3600)]
    const error = await postCheckRun(client, check).catch((thrown) => thrown)
    expect([error.status, isForbidden(error)]).toEqual([403, false])
  })
})

describe('the fake GitHub', () => {
  const checks = 'POST /repos/acme/shop/check-runs'
  const valid = { name: 'a', head_sha: 'abc', status: 'completed', conclusion: 'success' }
  const annotation = { path: 'a', start_line: 1, end_line: 1, annotation_level: 'notice', message: 'a' }

  it.each([
    [checks, { ...valid, conclusion: 'inconclusive' }, 'allowed values'],
    [checks, { ...valid, head_sha: undefined }, 'head_sha'],
    [checks, { ...valid, colour: 'red' }, 'additional properties'],
    [checks, { ...valid, output: { title: 'a', summary: '送'.repeat(22_000) } }, '65,535 bytes'],
    [
      checks,
      { ...valid, output: { title: 'a', summary: 'a', annotations: Array(51).fill(annotation) } },
      '50 annotations',
    ],
    ['POST /repos/acme/shop/issues/7/comments', { body: 'a'.repeat(65_537) }, '65,536 characters'],
    ['GET /repos/acme/shop/pulls/seven', {}, 'must be integer'],
    ['GET /repos/acme/shop/verdicts', {}, 'not in the description'],
  ])('refuses a bad %s (%#)', async (route, parameters, reason) => {
    const { github, client } = await connected()
    await expect(client.octokit.request(route, parameters)).rejects.toMatchObject({ status: 422 })
    expect(github.violations.splice(0).join()).toContain(reason)
  })
})
