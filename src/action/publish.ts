import { summary } from '@actions/core'
import type { Annotation } from '../github/annotations.js'
import { checkRunBytes, postCheckRun } from '../github/check-run.js'
import type { Client } from '../github/client.js'
import { commentBytes, keepComment } from '../github/comment.js'
import { acceptLabel } from '../github/label.js'
import { postSuggestions, type Suggestion } from '../github/suggestions.js'
import { failureConfirmed } from '../model/progress.js'
import { suiteTitle } from '../model/wording.js'
import { passage } from '../report/markdown/text.js'
import type { Event } from './event.js'
import { annotateLog, attempt, say, warn } from './log.js'

// GitHub drops the whole summary of a step if it passes 1 MiB.
const summaryBytes = 1_000_000

export interface Audience {
  /** Undefined without a token. */
  client: Client | undefined
  event: Event
  suite: string
  comment: boolean
  /** The check run that told of a failure while the work went on. */
  earlyCheck?: Promise<number | undefined>
}

export interface Verdict {
  name: string | null
  /** The commit to post on. */
  head: string | undefined
  passed: boolean
  title: string
  newsworthy: boolean
  annotations: readonly Annotation[]
  suggestions?: readonly Suggestion[]
  markdown: (maxBytes: number) => string
}

async function post(
  event: Event,
  what: string,
  permission: string,
  work: () => Promise<unknown>,
): Promise<boolean> {
  const explain = (): void =>
    event.kind === 'pull_request' && event.readOnly
      ? say(
          `No ${what}: a pull request from a fork or Dependabot has a read-only token. ` +
            'See the job summary.',
        )
      : warn(`Could not post the ${what}. Give the job the permission \`${permission}: write\`.`)
  return (await attempt(`post the ${what}`, () => work().then(() => true), explain)) ?? false
}

export async function writeSummary(markdown: Verdict['markdown']): Promise<void> {
  await attempt('write the job summary', () =>
    summary.emptyBuffer().addRaw(markdown(summaryBytes)).write(),
  )
}

/**
 * Not where the label may yet excuse it. If GitHub refuses, the verdict's own check run will say
 * why.
 */
export function publishEarly(audience: Audience, name: string | null, failure: string): void {
  const { client, event } = audience
  if (
    !client ||
    event.kind !== 'pull_request' ||
    event.readOnly ||
    event.labels.includes(acceptLabel)
  )
    return
  const check = {
    name: suiteTitle(name),
    head: event.head,
    passed: false,
    title: failureConfirmed,
    annotations: [],
  }
  audience.earlyCheck = postCheckRun(client, { ...check, markdown: passage(failure) }).catch(
    () => undefined,
  )
}

export async function publish(audience: Audience, verdict: Verdict): Promise<void> {
  const { client, event, suite, comment } = audience
  const earlier = await audience.earlyCheck
  const { head, newsworthy } = verdict
  await writeSummary(verdict.markdown)
  if (!client || !head) return annotateLog(verdict.annotations)

  const name = suiteTitle(verdict.name)
  const posted = await post(event, 'check run', 'checks', () =>
    postCheckRun(
      client,
      { ...verdict, name, head, markdown: verdict.markdown(checkRunBytes) },
      earlier,
    ),
  )
  // With both, each would show twice beside the diff.
  if (!posted) annotateLog(verdict.annotations)

  if (event.kind !== 'pull_request' || !comment) return
  const { pullRequest } = event
  const hasCommented = await post(event, 'comment', 'pull-requests', () =>
    keepComment(client, {
      pullRequest,
      head,
      suite,
      newsworthy,
      markdown: verdict.markdown(commentBytes),
    }),
  )
  const { suggestions = [] } = verdict
  if (hasCommented && suggestions.length > 0)
    await post(event, 'suggestions', 'pull-requests', () =>
      postSuggestions(client, { pullRequest, head }, suggestions),
    )
}
