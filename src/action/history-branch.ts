import { mkdirSync, rmSync } from 'node:fs'
import { join, posix } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Problem } from '../model/problem.js'
import { safeName } from '../model/suite-key.js'
import type { History } from '../trend/recording.js'
import { ask, type Checkout, complaintOf, git, withOrigin } from './checkout.js'
import { branches, serverUrl } from './event.js'
import { scratchPath } from './outputs.js'

const mostAttempts = 10
const identity = [
  'user.name=Killgate',
  'user.email=killgate@users.noreply.github.com',
  'commit.gpgsign=false',
]

export interface HistoryBranch {
  history: History
  /** The address of a file of the history, as it was last pushed. */
  urlOf(path: string): string
}

/** A history on a branch of its own. It works in a clone apart, and never forces a push. */
export function historyBranch(checkout: Checkout, branch: string): HistoryBranch {
  const clone = { ...checkout, directory: scratchPath('history') }
  const repository = `${serverUrl()}/${process.env.GITHUB_REPOSITORY}`
  const ref = `refs/heads/${branch}`
  const { current, isDefault, main } = branches()
  // Another branch's commits would be compared with the default branch's, as if one had followed
  // the other.
  const folder = isDefault ? '' : posix.join('branches', safeName(current))
  let tip = ''

  async function refresh(): Promise<void> {
    rmSync(clone.directory, { recursive: true, force: true })
    mkdirSync(clone.directory, { recursive: true })
    await git(clone, ['init', '--quiet'])
    if (
      [current, main].includes(branch) ||
      (await ask(clone, ['check-ref-format', ref])) === undefined
    )
      throw new Problem(
        'usage',
        `The history cannot be kept on "${branch}".`,
        'Set `history-branch` to the name of a branch that holds nothing else.',
      )
    await git(clone, ['remote', 'add', 'origin', repository])
    if ((await withOrigin(clone, ['ls-remote', 'origin', ref])) === '') return
    await withOrigin(clone, ['fetch', '--quiet', '--no-tags', '--depth=1', 'origin', ref])
    await git(clone, ['checkout', '--quiet', '--detach', 'FETCH_HEAD'])
  }

  async function push(): Promise<void> {
    await git(clone, ['add', '--all', '--force'])
    if ((await git(clone, ['status', '--porcelain'])) !== '') {
      const message = `Add the record of run ${process.env.GITHUB_RUN_ID}`
      await git(clone, [
        ...identity.flatMap((one) => ['-c', one]),
        'commit',
        '--quiet',
        '--no-verify',
        '--message',
        message,
      ])
      await withOrigin(clone, ['push', '--quiet', 'origin', `HEAD:${ref}`])
    }
    tip = (await ask(clone, ['rev-parse', '--verify', '--quiet', 'HEAD'])) ?? ''
  }

  const history: History = async (update) => {
    for (let attempt = 1; ; attempt++) {
      try {
        await refresh()
        const result = await update(join(clone.directory, folder))
        await push()
        return result
      } catch (error) {
        if (!(error instanceof Error && 'stderr' in error)) throw error
        const isRefused =
          /error: 40[13]|denied|declined|Authentication failed|could not read Username/.test(
            complaintOf(error),
          )
        if (isRefused || attempt === mostAttempts) {
          const remedy =
            'Give the job the permission `contents: write`, ' +
            'and let no rule protect that branch from it.'
          throw new Problem(
            'environment',
            `Could not add to the branch ${branch}.\n${complaintOf(error)}`,
            remedy,
          )
        }
        // Another job got there first. The record is made again on top of that job's, at a moment
        // of its own.
        await sleep(Math.random() * attempt * 1000, undefined, { signal: checkout.signal })
      }
    }
  }
  return { history, urlOf: (path) => `${repository}/raw/${tip}/${posix.join(folder, path)}` }
}
