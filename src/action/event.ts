import { readFileSync } from 'node:fs'

export type Event =
  | {
      kind: 'pull_request'
      pullRequest: number
      head: string
      /** It may be older than the branch. */
      base: string
      baseBranch: string
      /** A fork's or Dependabot's, whose token is expected to be read-only. */
      readOnly: boolean
    }
  | { kind: 'merge_group'; pullRequest: number | undefined; head: string; base: string }
  | { kind: 'other'; pullRequest: undefined; name: string }

export function readEvent(): Event {
  const { GITHUB_EVENT_NAME: name = 'unknown', GITHUB_EVENT_PATH: path, GITHUB_ACTOR: actor } = process.env
  const payload = path ? JSON.parse(readFileSync(path, 'utf8')) : {}
  if (name === 'pull_request' && payload.pull_request) {
    const { number, head, base } = payload.pull_request
    const readOnly = head.repo?.id !== base.repo?.id || actor === 'dependabot[bot]'
    return { kind: name, pullRequest: number, head: head.sha, base: base.sha, baseBranch: base.ref, readOnly }
  }
  if (name === 'merge_group' && payload.merge_group) {
    const { head_sha: head, base_sha: base, head_ref: branch } = payload.merge_group
    // The payload names the pull request only in the queue's branch: gh-readonly-queue/main/pr-12-SHA.
    const number = /\/pr-(\d+)-[\da-f]+$/.exec(branch)?.[1]
    return { kind: name, pullRequest: number ? Number(number) : undefined, head, base }
  }
  return { kind: 'other', pullRequest: undefined, name }
}

export function serverUrl(): string {
  return process.env.GITHUB_SERVER_URL ?? 'https://github.com'
}

export function runUrl(): string {
  return `${serverUrl()}/${process.env.GITHUB_REPOSITORY}/actions/runs/${process.env.GITHUB_RUN_ID}`
}
