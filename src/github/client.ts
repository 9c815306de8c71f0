import { getOctokit } from '@actions/github'
import { defaults } from '@actions/github/lib/utils'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'

export interface Client {
  octokit: ReturnType<typeof getOctokit>
  repository: { owner: string; repo: string }
}

const requestMilliseconds = 30_000
const longestWaitSeconds = 120
const mostWaits = 2

function worthWaiting(
  seconds: number,
  _request: unknown,
  _octokit: unknown,
  waits: number,
): boolean {
  return seconds <= longestWaitSeconds && waits < mostWaits
}

export function connect(token: string, apiUrl: string, repository: Client['repository']): Client {
  // The default knows the runner's proxy, but would wait for minutes on a server that has gone
  // quiet.
  const send: typeof fetch = defaults.request?.fetch
  const sendInTime: typeof fetch = (url, init) =>
    send(url, { ...init, signal: AbortSignal.timeout(requestMilliseconds) })
  const options = {
    baseUrl: apiUrl,
    userAgent: 'killgate',
    request: { fetch: sendInTime },
    throttle: { id: apiUrl, onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting },
  }
  return { octokit: getOctokit(token, options, retry, throttling), repository }
}

/** REST will not tell a workflow's token or an app's who it is; GraphQL does. */
export async function ownLogin({ octokit }: Client): Promise<string> {
  return (await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }')).viewer
    .login
}

/** A request that got no answer at all has status 500. */
export function statusOf(error: unknown): number | undefined {
  return error instanceof Error && 'status' in error ? Number(error.status) : undefined
}

/** GitHub answers 403 to a rate limit too, and no permission cures that. */
export function isForbidden(error: unknown): boolean {
  return statusOf(error) === 403 && !/rate limit/i.test(String(error))
}
