import { execFile } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { setSecret } from '@actions/core'
import { messageOf, Problem } from '../model/problem.js'
import { noBareRepository } from '../project/git/git.js'
import { gitConfig } from './environment.js'
import { serverUrl } from './event.js'

export interface Checkout {
  directory: string
  token: string
  signal: AbortSignal
}

const fetchAttempts = 3

export async function git(
  { directory, signal }: Checkout,
  args: string[],
  env = {},
): Promise<string> {
  const options = { env: { ...process.env, ...env }, signal, maxBuffer: Infinity }
  return (
    await promisify(execFile)('git', ['-C', directory, ...noBareRepository, ...args], options)
  ).stdout
}

/** For a question that git answers with a failure when the answer is no. */
export async function ask(checkout: Checkout, args: string[]): Promise<string | undefined> {
  const answer = await git(checkout, args).catch(() => undefined)
  checkout.signal.throwIfAborted()
  return answer?.trim()
}

export function commitOf(checkout: Checkout, revision: string): Promise<string | undefined> {
  return ask(checkout, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${revision}^{commit}`,
  ])
}

export async function isShallow(checkout: Checkout): Promise<boolean> {
  return (await ask(checkout, ['rev-parse', '--is-shallow-repository'])) === 'true'
}

/** A workflow can check out the fork itself, whose branches are its author's to move. */
export async function originIsOurs(checkout: Checkout): Promise<boolean> {
  const url = (await ask(checkout, ['config', 'remote.origin.url'])) ?? ''
  const repository = /[^/:]+\/[^/]+?(?=(\.git)?\/?$)/.exec(url)?.[0]
  return repository?.toLowerCase() === process.env.GITHUB_REPOSITORY?.toLowerCase()
}

export function complaintOf(error: unknown): string {
  return error instanceof Error && 'stderr' in error && error.stderr
    ? String(error.stderr).trim()
    : messageOf(error)
}

async function credentials(checkout: Checkout): Promise<Record<string, string | undefined>> {
  const server = `${new URL(serverUrl()).origin}/`
  // GitHub refuses a request with two Authorization headers.
  const persisted = await ask(checkout, ['config', '--get-urlmatch', 'http.extraheader', server])
  if (checkout.token === '' || /^authorization:/i.test(persisted ?? '')) return {}
  const basic = Buffer.from(`x-access-token:${checkout.token}`).toString('base64')
  setSecret(basic)
  return gitConfig(process.env, [[`http.${server}.extraheader`, `Authorization: Basic ${basic}`]])
}

/** For a command that speaks to the server. */
export async function withOrigin(checkout: Checkout, args: string[]): Promise<string> {
  return git(checkout, args, { ...(await credentials(checkout)), GIT_TERMINAL_PROMPT: '0' })
}

/** Gives the commit of the first revision. A complete clone is never made shallow. */
export async function fetch(
  checkout: Checkout,
  revisions: string[],
  extent: 'commit' | 'history',
): Promise<string> {
  const depth = (await isShallow(checkout))
    ? [extent === 'commit' ? '--depth=1' : '--unshallow']
    : []
  const args = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    ...depth,
    '--',
    'origin',
    ...revisions,
  ]
  for (let attempt = 1; ; attempt++) {
    try {
      await withOrigin(checkout, args)
      return (await git(checkout, ['rev-parse', 'FETCH_HEAD^{commit}'])).trim()
    } catch (error) {
      if (attempt === fetchAttempts) {
        throw new Problem(
          'environment',
          `Could not fetch ${revisions[0]} from origin.\n${complaintOf(error)}`,
          'Check that it exists, and that the job has the permission `contents: read`.',
        )
      }
      await sleep(attempt * 500, undefined, { signal: checkout.signal })
    }
  }
}

export async function obtain(checkout: Checkout, revision: string): Promise<string> {
  return (
    (await commitOf(checkout, revision)) ??
    fetch(checkout, [revision.replace(/^origin\//, '')], 'commit')
  )
}
