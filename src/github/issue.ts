import { type Client, ownLogin } from './client.js'

export interface Regression {
  /** Tells this suite's issue from the others'. */
  suite: string
  /** The records whose losses make the regression. With none, there is no regression. */
  records: readonly string[]
  title: string
  markdown: string
}

/**
 * Keeps one issue open while there is a regression. One that a person has closed is followed only
 * for a later loss.
 */
export async function keepIssue(
  client: Client,
  { suite, records, title, markdown }: Regression,
): Promise<void> {
  const { octokit, repository } = client
  const start = `<!-- ${suite} regression `
  const creator = await ownLogin(client)
  const all = await octokit.paginate(octokit.rest.issues.listForRepo, {
    ...repository,
    creator,
    state: 'all',
    per_page: 100,
  })
  const own = all
    .filter(({ body, pull_request }) => !pull_request && body?.startsWith(start))
    .toSorted((a, b) => a.number - b.number)
  const body = `${start}${records.join(' ')} -->\n${markdown}`
  const [kept, ...extra] = own.filter(({ state }) => state === 'open')

  // Two jobs can each have opened one at the same moment.
  for (const { number } of extra)
    await octokit.rest.issues.update({
      ...repository,
      issue_number: number,
      state: 'closed',
      state_reason: 'not_planned',
    })
  if (kept) {
    const change =
      records.length > 0 ? { title } : ({ state: 'closed', state_reason: 'completed' } as const)
    await octokit.rest.issues.update({ ...repository, issue_number: kept.number, body, ...change })
    return
  }
  const seen = own.map((issue) => issue.body?.split('-->')[0]).join()
  if (records.every((record) => seen.includes(record))) return
  // A retry could open a second. The next run opens it, if this request did not.
  await octokit.rest.issues.create({ ...repository, title, body, request: { retries: 0 } })
}
