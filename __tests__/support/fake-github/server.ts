import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { answerGit, git } from './git.js'
import { answerRest } from './rest.js'
import { answerStorage } from './storage.js'

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

function answer(state, request, url, bytes) {
  if (/^\/(twirp|blobs)\//.test(url.pathname)) return answerStorage(state, request, url, bytes)
  if (url.pathname.startsWith(`/${state.repository}/`)) return answerGit(state, request, url, bytes)
  return answerRest(state, request, url, bytes)
}

/**
 * GitHub on loopback, with one repository and one pull request. What it returns is its state, for a test to read and
 * change. A request that breaks the OpenAPI description or a limit gets 422, and makes `close` throw.
 */
export async function startGitHub({ enterprise = false } = {}) {
  const server = createServer(async (request, response) => {
    let reply = { status: 400, data: {} }
    try {
      reply = answer(state, request, new URL(request.url, `http://${request.headers.host}`), await buffer(request))
    } catch (error) {
      state.violations.push(`${request.method} ${request.url}: ${error.stack}`)
    }
    const type = reply.bytes ? {} : { 'content-type': 'application/json' }
    const bytes = reply.bytes ?? Buffer.from(JSON.stringify(reply.data))
    response.writeHead(reply.status ?? 200, { ...type, 'content-length': bytes.length, ...reply.headers }).end(bytes)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  const url = `http://127.0.0.1:${port}`
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'killgate-github-')))
  git(folder, 'init', '--bare', '--initial-branch=main', 'origin.git')
  let clock = 0

  const state = {
    url,
    folder,
    origin: join(folder, 'origin.git'),
    // The cache and artifact clients take any host for Enterprise Server but GitHub's own and *.localhost.
    serverUrl: enterprise ? url : `http://github.localhost:${port}`,
    apiUrl: enterprise ? `${url}/api/v3` : url,
    graphqlUrl: enterprise ? `${url}/api/graphql` : `${url}/graphql`,
    description: enterprise ? 'ghes-3.17' : 'api.github.com',
    repository: 'acme/shop',
    token: `fake-${randomUUID()}`,
    runtimeToken: `${encoded({ alg: 'none' })}.${encoded({ scp: 'Actions.Results:run:job', jti: randomUUID() })}.`,
    permissions: { metadata: 'read', contents: 'read', actions: 'read', checks: 'write', 'pull-requests': 'write' },
    people: { author: 'write', maintainer: 'write', owner: 'admin' },
    pull: {
      number: 7,
      user: { login: 'author' },
      labels: [],
      base: { ref: 'main', sha: '', repo: { id: 1 } },
      head: { ref: 'topic', sha: '', repo: { id: 1 } },
    },
    comments: [],
    reviewComments: [],
    issues: [],
    checks: [],
    events: [],
    runs: [],
    jobs: [],
    caches: [],
    artifacts: [],
    blobs: new Map(),
    /** By operation id, the failures to answer with first. With `afterwards`, the request takes effect all the same. */
    mishaps: {},
    requests: [],
    violations: [],
    tick: () => ++clock,
    now: () => new Date(Date.UTC(2026, 0, 1, 0, 0, state.tick())).toISOString().replace('.000', ''),

    /** Takes the base branch and the pull request's head from a local repository, and merges them as GitHub does. */
    push(repository, base, head) {
      const [baseSha, headSha] = [base, head].map((one) => git(repository, 'rev-parse', `${one}^{commit}`))
      const refs = [`+${baseSha}:refs/heads/main`, `+${headSha}:refs/pull/7/head`]
      git(state.origin, 'fetch', '--update-shallow', repository, ...refs)
      const tree = git(state.origin, 'merge-tree', '--write-tree', baseSha, headSha)
      const merge = git(state.origin, 'commit-tree', tree, '-p', baseSha, '-p', headSha, '-m', 'Merge')
      git(state.origin, 'update-ref', 'refs/pull/7/merge', merge)
      state.pull.base.sha ||= baseSha
      state.pull.head.sha = headSha
      return { base: baseSha, head: headSha, merge }
    },

    label(login, name = 'killgate:accept') {
      state.pull.labels = [...state.pull.labels.filter((one) => one.name !== name), { name }]
      state.events.push({ event: 'labeled', label: { name }, actor: { login }, created_at: state.now() })
    },

    fromFork() {
      state.pull.head.repo = { id: 2 }
      Object.assign(state.permissions, { checks: 'read', 'pull-requests': 'read' })
    },

    close() {
      server.close().closeAllConnections()
      rmSync(folder, { recursive: true, force: true })
      if (state.violations.length > 0) throw new Error(`GitHub would refuse:\n${state.violations.join('\n')}`)
    },
  }
  return state
}
