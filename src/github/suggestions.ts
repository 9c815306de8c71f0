import type { Hunk } from '../model/advice.js'
import { hash } from '../model/hash.js'
import type { Place, Report } from '../model/report.js'
import { blocksOf } from '../report/blocks.js'
import { fenced, isPrintable } from '../report/markdown/text.js'
import { type Client, ownLogin, statusOf } from './client.js'

/** Lines of the head, from `line` on, and what to put in their place. */
export interface Suggestion extends Place {
  count: number
  lines: string[]
}

/**
 * GitHub can only replace lines, so lines that are added take the one before them along. The patch
 * has that one.
 */
function suggestionOf(
  file: string,
  { line, before, after }: Hunk,
  patch: string,
): Suggestion | undefined {
  if (before.length > 0) return { file, line, count: before.length, lines: after }
  const [, previous] = /^ (.*?)\r?\n\+/m.exec(patch) ?? []
  return previous === undefined
    ? undefined
    : { file, line: line - 1, count: 1, lines: [previous, ...after] }
}

/** The proved fixes that change one place. A part of a fix was never run by itself. */
export function suggestionsOf(report: Report): Suggestion[] {
  return blocksOf(report).flatMap(({ level, fix }) => {
    const [first, second] =
      fix?.edits.flatMap(({ file, hunks }) => hunks.map((hunk) => ({ file, hunk }))) ?? []
    if (!fix || !first || second || level !== 'fail') return []
    const suggestion = suggestionOf(first.file, first.hunk, fix.patch)
    return suggestion?.lines.every(isPrintable) ? [suggestion] : []
  })
}

export async function postSuggestions(
  client: Client,
  { pullRequest, head }: { pullRequest: number; head: string },
  suggestions: readonly Suggestion[],
): Promise<void> {
  const { octokit, repository } = client
  const pull = { ...repository, pull_number: pullRequest }
  const login = await ownLogin(client)
  const earlier = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...pull,
    per_page: 100,
  })
  for (const { file, line, count, lines } of suggestions) {
    const marker = `<!-- killgate suggestion ${hash(file, ...lines).slice(0, 12)} -->`
    if (earlier.some(({ user, body }) => user?.login === login && body.startsWith(marker))) continue
    const text = 'Killgate ran this edit: the scenarios pass with it, and fail on the fault.'
    const range = count > 1 ? ({ start_line: line, start_side: 'RIGHT' } as const) : {}
    await octokit.rest.pulls
      .createReviewComment({
        ...pull,
        ...range,
        commit_id: head,
        path: file,
        line: line + count - 1,
        side: 'RIGHT',
        body: `${marker}\n${text}\n\n${fenced('suggestion', lines.join('\n'))}`,
        // A retry could post a second.
        request: { retries: 0 },
      })
      .catch((error) => {
        // The lines are not in the pull request's diff. The comment has the edit too.
        if (statusOf(error) !== 422) throw error
      })
  }
}
