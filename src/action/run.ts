import { debug, getInput, setOutput, setSecret } from '@actions/core'
import { type Client, connect } from '../github/client.js'
import { messageOf, Problem } from '../model/problem.js'
import { renderProblem } from '../outputs/markdown.js'
import { strictly } from '../trend/strictly.js'
import { deliver } from './deliver.js'
import { gitConfig } from './environment.js'
import { type Event, readEvent, runUrl } from './event.js'
import { historyBranch } from './history-branch.js'
import { readInputs, readSuite, readSwitch, type Suite, workspace } from './inputs.js'
import { fail, say } from './log.js'
import { type Commands, produce } from './produce.js'
import { type Audience, publish, publishEarly } from './publish.js'

function clientFor(token: string): Client | undefined {
  if (token === '') return undefined
  setSecret(token)
  const { GITHUB_REPOSITORY: slug = '', GITHUB_API_URL: apiUrl = 'https://api.github.com' } =
    process.env
  const [owner = '', repo = ''] = slug.split('/')
  return connect(token, apiUrl, { owner, repo })
}

function refuseUnsafe(event: Event): void {
  if (event.kind !== 'other' || event.name !== 'pull_request_target') return
  throw new Problem(
    'usage',
    "Killgate runs the pull request's code, " +
      'and `pull_request_target` would put your secrets within its reach.',
    'Run on `pull_request`. Forks get the same verdict there, ' +
      'in the job summary and the exit status.',
  )
}

function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error
  if (error instanceof Error) debug(JSON.stringify(error.stack))
  const remedy =
    'This is a fault in Killgate. ' +
    'Run the job again with debug logging, and report it with that log.'
  return new Problem('environment', messageOf(error), remedy)
}

async function publishProblem(problem: Problem, suite: Suite, audience: Audience): Promise<void> {
  const { event } = audience
  const title = 'Killgate could not run'
  fail(`${problem.message}\n${problem.remedy}`)
  setOutput('conclusion', 'inconclusive')
  setOutput('headline', title)
  // Only a check posts, and of a check in shards only the merge.
  const isSilent = getInput('shard') !== '' || ['measure', 'trend'].includes(getInput('command'))
  await publish(audience, {
    name: suite.name,
    head: event.kind === 'other' || isSilent ? undefined : event.head,
    passed: false,
    title,
    newsworthy: true,
    annotations: [],
    markdown: () => renderProblem(problem, suite.name, `[Run](${runUrl()})`),
  })
}

/** The whole Action. Gives its exit status. */
export async function run(commands: Commands, signal: AbortSignal): Promise<number> {
  const token = getInput('token')
  const suite = readSuite()
  const event = readEvent()
  const audience: Audience = { client: clientFor(token), event, suite: suite.key, comment: false }
  // In a container job the checkout belongs to another user, and git refuses it unless told.
  const trusted = [workspace(), `${workspace()}/*`].map((path) => ['safe.directory', path] as const)
  Object.assign(process.env, gitConfig(process.env, trusted))
  try {
    audience.comment = readSwitch('comment', true)
    refuseUnsafe(event)
    const checkout = { directory: suite.directory, token, signal }
    const inputs = readInputs(token, event)
    const branch = historyBranch(checkout, inputs.historyBranch)
    const onFailure = (text: string, name?: string) =>
      publishEarly(audience, name ?? suite.name, text)
    const job = { checkout, event, suite, inputs, history: branch.history, onFailure }
    const report = await deliver(
      strictly(await produce(commands, job), inputs.failOnRegression),
      job,
      audience,
      branch,
    )
    if (report.conclusion === 'pass' || report.shard) return 0
    fail(report.headline)
  } catch (error) {
    // A cancelled run posts nothing: the run that replaced it will.
    if (signal.aborted) say('Cancelled.')
    else await publishProblem(asProblem(error), suite, audience)
  }
  return 1
}
