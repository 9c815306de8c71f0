import { execFileSync } from 'node:child_process'
import { dirname } from 'node:path'

export const plainGit = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }

export function git(directory, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  const options = { env: { PATH: process.env.PATH, ...plainGit }, encoding: 'utf8', stdio: 'pipe' } as const
  return execFileSync('git', ['-C', directory, ...identity, ...args], options).trim()
}

export function basicCredentials(token) {
  return Buffer.from(`x-access-token:${token}`).toString('base64')
}

/** A private repository over git's own HTTP server. Like GitHub, it refuses a second Authorization header. */
export function answerGit(state, request, url, bytes) {
  const given = request.headersDistinct.authorization ?? []
  if (given.length > 1) return { status: 400, data: 'Duplicate header: "Authorization"' }
  if (given[0]?.split(' ')[1] !== basicCredentials(state.token) || !state.permissions.contents) {
    return { status: 401, headers: { 'www-authenticate': 'Basic realm="GitHub"' }, data: {} }
  }
  const isPush = url.href.endsWith('git-receive-pack')
  if (isPush && state.permissions.contents !== 'write') return { status: 403, data: {} }
  if (!isPush) state.onFetch?.()
  else if (request.method === 'GET') state.onPush?.()
  const env = {
    PATH: process.env.PATH,
    ...plainGit,
    GIT_PROJECT_ROOT: dirname(state.origin),
    GIT_HTTP_EXPORT_ALL: '1',
    REMOTE_USER: 'x-access-token',
    GIT_PROTOCOL: request.headers['git-protocol'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
    CONTENT_TYPE: request.headers['content-type'],
    REQUEST_METHOD: request.method,
    PATH_INFO: url.pathname.replace(`/${state.repository}`, '/origin.git'),
    QUERY_STRING: url.search.slice(1),
  }
  const output = execFileSync('git', ['http-backend'], { env, input: bytes, maxBuffer: Infinity, stdio: 'pipe' })
  const end = output.indexOf('\r\n\r\n')
  const lines = String(output.subarray(0, end)).split('\r\n')
  return { headers: Object.fromEntries(lines.map((line) => line.split(': '))), bytes: output.subarray(end + 4) }
}
