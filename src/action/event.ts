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
      /** As they were when the event came. */
      labels: string[]
    }
  | { kind: 'merge_group'; pullRequest: number | undefined; head: string; base: string }
  | { kind: 'other'; pullRequest: undefined; name: string }

function readPayload() {
  const path = process.env.GITHUB_EVENT_PATH
  return path ? JSON.parse(readFileSync(path, 'utf8')) : {}
}

export function readEvent(): Event {
  const { GITHUB_EVENT_NAME: name = 'unknown', GITHUB_ACTOR: actor } = process.env
  const payload = readPayload()
  if (name === 'pull_request' && payload.pull_request) {
    const { number, head, base } = payload.pull_request
    const readOnly = head.repo?.id !== base.repo?.id || actor === 'dependabot[bot]'
    const labels = (payload.pull_request.labels ?? []).map((label: { name: string }) => label.name)
    return {
      kind: name,
      pullRequest: number,
      head: head.sha,
      base: base.sha,
      baseBranch: base.ref,
      readOnly,
      labels,
    }
  }
  if (name === 'merge_group' && payload.merge_group) {
    const { head_sha: head, base_sha: base, head_ref: branch } = payload.merge_group
    // The payload names the pull request only in the queue's branch:
    // gh-readonly-queue/main/pr-12-SHA.
    const number = /\/pr-(\d+)-[\da-f]+$/.exec(branch)?.[1]
    return { kind: name, pullRequest: number ? Number(number) : undefined, head, base }
  }
  return { kind: 'other', pullRequest: undefined, name }
}

/**
 * The branch or tag that the job runs on, and the default branch. A schedule runs on that one, and
 * may not name it.
 */
export function branches(): { current: string; main: string; isDefault: boolean } {
  const current = process.env.GITHUB_REF_NAME ?? ''
  const main: string = readPayload().repository?.default_branch ?? current
  return { current, main, isDefault: current === main || current === '' }
}

export function serverUrl(): string {
  return process.env.GITHUB_SERVER_URL ?? 'https://github.com'
}

export function runUrl(): string {
  return `${serverUrl()}/${process.env.GITHUB_REPOSITORY}/actions/runs/${process.env.GITHUB_RUN_ID}`
}
