import { setTimeout as sleep } from 'node:timers/promises'
import { type Client, ownLogin, statusOf } from './client.js'

export const commentBytes = 64_000
const attempts = 3

export interface Comment {
  pullRequest: number
  /** The pull request's head that the comment is about. */
  head: string
  /** Tells this suite's comment from the others'. */
  suite: string
  markdown: string
  /** When false, it replaces an earlier comment and never starts one. */
  newsworthy: boolean
}

async function findOwn(client: Client, issue_number: number, marker: string) {
  const { octokit, repository } = client
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repository,
    issue_number,
    per_page: 100,
  })
  const marked = all.filter((comment) => comment.body?.startsWith(marker))
  if (marked.length === 0) return undefined
  // Anyone can paste the marker.
  const login = await ownLogin(client)
  return marked.find((comment) => comment.user?.login === login)
}

export async function keepComment(client: Client, comment: Comment): Promise<void> {
  const { octokit, repository } = client
  const { data: pull } = await octokit.rest.pulls.get({
    ...repository,
    pull_number: comment.pullRequest,
  })
  // A slow run, or an old one run again, must not overwrite the verdict on a later push.
  if (pull.head.sha !== comment.head) return

  const marker = `<!-- ${comment.suite} -->\n`
  const body = marker + comment.markdown
  for (let attempt = 1; ; attempt++) {
    const own = await findOwn(client, comment.pullRequest, marker)
    if (own) {
      if (own.body !== body)
        await octokit.rest.issues.updateComment({ ...repository, comment_id: own.id, body })
      return
    }
    if (!comment.newsworthy) return
    try {
      // A request that failed may still have made the comment, so each retry starts by looking for
      // it.
      const request = { retries: 0 }
      await octokit.rest.issues.createComment({
        ...repository,
        issue_number: comment.pullRequest,
        body,
        request,
      })
      return
    } catch (error) {
      if (attempt === attempts || (statusOf(error) ?? 0) < 500) throw error
      await sleep(attempt * 1000)
    }
  }
}
