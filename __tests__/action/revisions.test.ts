import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { basicCredentials, git } from '../support/fake-github/git.js'
import { emptyReport, failingReport } from '../support/reports.js'
import { mergeGroup, openPullRequest } from './harness.js'

const hasTree = (workspace, commit) => git(workspace, 'ls-tree', commit) !== ''

describe('on a pull request', () => {
  it.each([
    ['a shallow checkout', {}],
    ['a shallow checkout that kept its credentials', { persistCredentials: true }],
    ['a complete clone', { depth: 0 }],
  ])("the base of %s is the merge's first parent, not the payload's stale one", async (_, checkout) => {
    const { github, push, job } = await openPullRequest()
    const { base, merge } = push('main')
    const { request, workspace } = await job(emptyReport(), { checkout })
    expect(github.pull.base.sha).not.toBe(base)
    expect(request).toEqual({ base, head: merge, all: false })
    expect(hasTree(workspace, base)).toBe(true)
    expect(git(workspace, 'rev-parse', '--is-shallow-repository')).toBe(String(checkout.depth !== 0))
  })

  it.each([1, 0])('a checkout of the head at depth %i is compared with where its branch began', async (depth) => {
    const { commits, push, job } = await openPullRequest()
    push('main')
    const { head } = push('topic')
    const { request } = await job(emptyReport(), { checkout: { ref: head, depth } })
    expect(request).toMatchObject({ base: commits.base, head })
  })

  it("a checkout of the fork itself is not compared with the fork's own main", async () => {
    const { github, commits, job } = await openPullRequest()
    git(github.origin, 'update-ref', 'refs/heads/main', commits.head)
    const options = { checkout: { ref: commits.head }, env: { GITHUB_REPOSITORY: 'upstream/shop' } }
    expect((await job(emptyReport(), options)).request).toMatchObject({ base: commits.base, head: commits.head })
  })

  it("a suite's folder that the pull request lays out as a bare repository is refused", async () => {
    const change = { 'shop/HEAD': 'ref: refs/heads/main\n', 'shop/objects/keep': '', 'shop/refs/keep': '' }
    const { job } = await openPullRequest({ change })
    const { request, errors } = await job(emptyReport(), { inputs: { 'working-directory': 'shop' } })
    expect([request, JSON.stringify(errors)]).toEqual([
      undefined,
      expect.stringContaining('cannot use bare repository'),
    ])
  })

  it('a fetch leaves the token in no file and no command line', async () => {
    const { github, job } = await openPullRequest()
    const bin = join(github.folder, 'bin')
    const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
    mkdirSync(bin)
    writeFileSync(join(bin, 'git'), `#!/bin/sh\necho "$@" >> '${bin}/calls'\nexec '${real}' "$@"\n`, { mode: 0o755 })
    const secrets = ['-e', github.token, '-e', basicCredentials(github.token)]
    const holders = []
    github.onFetch = () => holders.push(String(spawnSync('grep', ['-rlF', ...secrets, github.folder]).stdout))
    await job(emptyReport(), { env: { PATH: `${bin}:${process.env.PATH}` } })
    github.onFetch()
    expect(readFileSync(join(bin, 'calls'), 'utf8')).toContain(' fetch ')
    expect(new Set(holders)).toEqual(new Set(['']))
  })

  it.each([
    ['there is no checkout', { checkout: false }, /no git checkout.*actions\/checkout/s],
    ['the checkout is of another commit', { checkout: { ref: 'main' } }, /neither the head.*Remove `ref`/s],
    ['the base cannot be fetched', { inputs: { token: '' } }, /Could not fetch.*contents: read/s],
    ['the reference does not exist', { inputs: { reference: '--all' } }, /Could not fetch --all/],
    ['the event is pull_request_target', { event: 'pull_request_target' }, /secrets.*Run on `pull_request`/s],
    ['the event has no base', { event: 'release', payload: {} }, /release event has no base.*`base`/s],
  ])('nothing runs when %s, and the error says why', async (_, options, message) => {
    const { job } = await openPullRequest()
    const { status, request, errors } = await job(emptyReport(), {
      ...options,
      inputs: { comment: false, ...options.inputs },
    })
    expect([status, request]).toEqual([1, undefined])
    expect(errors.map((one) => one.message)).toEqual([expect.stringMatching(message)])
  })
})

it("in a merge queue, the check goes on the group's commit and there is no comment", async () => {
  const { github, commits, job } = await openPullRequest()
  const { request, workspace } = await job(failingReport(), mergeGroup(commits))
  expect(request).toMatchObject({ base: commits.base, head: commits.merge })
  expect(hasTree(workspace, commits.base)).toBe(true)
  expect([github.checks[0].head_sha, github.comments]).toEqual([commits.merge, []])
})

describe('on another event', () => {
  const pushed = (inputs) => ({ event: 'push', payload: {}, checkout: { ref: 'refs/pull/7/head' }, inputs })

  it.each(['main', 'origin/main', 'HEAD~1', 'an id'])('the base may be %s', async (name) => {
    const { github, commits, job } = await openPullRequest()
    const { request } = await job(emptyReport(), pushed({ base: name === 'an id' ? commits.base : name }))
    expect(request).toMatchObject({ base: commits.base, head: commits.head })
    expect(github.checks[0].head_sha).toBe(commits.head)
  })

  it('`all` needs no base', async () => {
    const { commits, job } = await openPullRequest()
    const { request } = await job(emptyReport(), pushed({ all: true }))
    expect(request).toEqual({ base: commits.head, head: commits.head, all: true })
  })
})

it('a reference is fetched, even if the pull request has a folder of its name, unless it is written as a path', async () => {
  const { github, commits, job } = await openPullRequest()
  git(github.origin, 'tag', 'shop', commits.root)
  const { request, workspace } = await job(emptyReport(), { inputs: { reference: 'shop' } })
  expect(request.reference).toBe(commits.root)
  expect(hasTree(workspace, commits.root)).toBe(true)
  expect((await job(emptyReport(), { inputs: { reference: './shop' } })).request.reference).toBe(
    join(workspace, 'shop'),
  )
})

it('a checkout that belongs to another user, as in a container job, is still read', async (context) => {
  if (process.getuid?.() !== 0) context.skip('only root can give a folder to another user')
  const { commits, job } = await openPullRequest()
  const { request } = await job(emptyReport(), { checkout: { owner: 1001 } })
  expect(request.base).toBe(commits.base)
})
