import type { Client } from './client.js'
import { readReceipt, receiptTitle } from './receipt.js'

export const acceptLabel = 'killgate:accept'

/** The job that is running. */
export interface Job {
  runId: number
  /** Older servers do not say. There the job is known by its runner. */
  checkRunId: number | undefined
  runner: string
}

export type Label =
  | { state: 'absent' }
  | { state: 'refused'; reason: string }
  | { state: 'applied'; by: string; digests: ReadonlySet<string> }

type Pull = Awaited<ReturnType<Client['octokit']['rest']['pulls']['get']>>['data']

async function lastApplied({ octokit, repository }: Client, issue_number: number) {
  const events = await octokit.paginate(octokit.rest.issues.listEvents, {
    ...repository,
    issue_number,
    per_page: 100,
  })
  return events.findLast(
    (one) => one.event === 'labeled' && 'label' in one && one.label.name === acceptLabel,
  )
}

async function whyNotMaintainer(
  client: Client,
  username: string,
  pull: Pull,
): Promise<string | undefined> {
  if (username.endsWith('[bot]')) return `${username} applied it, and is not a person`
  const { data } = await client.octokit.rest.repos.getCollaboratorPermissionLevel({
    ...client.repository,
    username,
  })
  if (data.permission === 'admin') return undefined
  if (data.permission !== 'write') return `${username} applied it, and has no write access`
  return username === pull.user.login
    ? `${username} applied it to their own pull request`
    : undefined
}

function checkRunOf(job: { check_run_url: string }): number {
  return Number(job.check_run_url.split('/').at(-1))
}

/**
 * This same job, as it last ended before `time` on the commit that was then the pull request's
 * head.
 */
async function jobSeenAt({ octokit, repository }: Client, job: Job, pull: Pull, time: string) {
  const { actions } = octokit.rest
  const jobsOf = (run_id: number, filter: 'latest' | 'all') =>
    octokit.paginate(actions.listJobsForWorkflowRun, {
      ...repository,
      run_id,
      filter,
      per_page: 100,
    })

  // Another job may run the pull request's code unconfined, and so print any receipt that it likes.
  const ownJobs = await jobsOf(job.runId, 'latest')
  const own = job.checkRunId
    ? ownJobs.find((one) => checkRunOf(one) === job.checkRunId)
    : ownJobs.find((one) => one.status === 'in_progress' && one.runner_name === job.runner)
  const { data: ownRun } = await actions.getWorkflowRun({ ...repository, run_id: job.runId })
  const { data } = await actions.listWorkflowRuns({
    ...repository,
    workflow_id: ownRun.workflow_id,
    event: 'pull_request',
    branch: pull.head.ref,
    created: `<=${time}`,
    per_page: 100,
  })
  const runs = data.workflow_runs
    .filter((run) => run.head_repository?.id === pull.head.repo?.id)
    .toSorted((a, b) => b.id - a.id)
  for (const run of runs) {
    if (run.head_sha !== runs[0]?.head_sha) break
    const seen = (await jobsOf(run.id, 'all'))
      .filter(
        (one) =>
          one.name === own?.name && (one.conclusion === 'failure' || one.conclusion === 'success'),
      )
      .filter(
        (one) => one.completed_at !== null && Date.parse(one.completed_at) <= Date.parse(time),
      )
      .toSorted((a, b) => b.id - a.id)[0]
    if (seen) return seen
  }
  return undefined
}

/**
 * Every time here is GitHub's own. A commit's dates and a comment's text are the author's to set.
 */
export async function readLabel(client: Client, pullRequest: number, job: Job): Promise<Label> {
  const { octokit, repository } = client
  const { data: pull } = await octokit.rest.pulls.get({ ...repository, pull_number: pullRequest })
  if (!pull.labels.some((label) => label.name === acceptLabel)) return { state: 'absent' }

  const applied = await lastApplied(client, pullRequest)
  if (!applied?.actor) return { state: 'refused', reason: 'GitHub does not say who applied it' }
  const reason = await whyNotMaintainer(client, applied.actor.login, pull)
  if (reason) return { state: 'refused', reason }

  const seen = await jobSeenAt(client, job, pull, applied.created_at)
  if (!seen)
    return {
      state: 'refused',
      reason: 'it was applied before this job had finished on the latest push',
    }
  const check_run_id = checkRunOf(seen)
  const annotations = await octokit.paginate(octokit.rest.checks.listAnnotations, {
    ...repository,
    check_run_id,
    per_page: 100,
  })
  const notices = annotations
    .filter((one) => one.title === receiptTitle)
    .map((one) => one.message ?? '')
  return { state: 'applied', by: applied.actor.login, digests: readReceipt(notices) }
}
