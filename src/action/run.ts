import { debug, getInput, setOutput, setSecret } from '@actions/core'
import type { Invocation } from '../commands/invocation.js'
import { annotationsOf } from '../github/annotations.js'
import { hasArtifacts, uploadArtifact } from '../github/artifact.js'
import { restoreObservations, saveObservations } from '../github/cache.js'
import { type Client, connect } from '../github/client.js'
import { messageOf, Problem } from '../model/problem.js'
import type { Report } from '../model/report.js'
import { renderMarkdown, renderProblem } from '../report/markdown/render.js'
import { renderTerminal } from '../report/terminal/render.js'
import { honourLabel, labelHint } from './accept.js'
import type { Checkout } from './checkout.js'
import { gitConfig, withoutPrivileges } from './environment.js'
import { readEvent, runUrl } from './event.js'
import { onHeadLines } from './head-lines.js'
import { readInputs, readSuite, readSwitch, type Suite, workspace } from './inputs.js'
import { attempt, fail, progressLog, say } from './log.js'
import { ownCopy, scratchPath, setFigures, writeReports } from './outputs.js'
import { type Audience, publish } from './publish.js'
import { type Revisions, resolveRevisions } from './revisions.js'

type Check = (invocation: Invocation, request: Revisions & { all: boolean }) => Promise<Report>

function clientFor(token: string): Client | undefined {
  if (token === '') return undefined
  setSecret(token)
  const { GITHUB_REPOSITORY: slug = '', GITHUB_API_URL: apiUrl = 'https://api.github.com' } = process.env
  const [owner = '', repo = ''] = slug.split('/')
  return connect(token, apiUrl, { owner, repo })
}

async function linkToReport(suite: Suite, artifact: boolean): Promise<string> {
  const id = artifact && (await attempt('upload the HTML report', () => uploadArtifact(ownCopy(suite.key, 'html'))))
  if (!id) return `[Run](${runUrl()})`
  setOutput('artifact-url', `${runUrl()}/artifacts/${id}`)
  return `[Full report](${runUrl()}/artifacts/${id}) · [Run](${runUrl()})`
}

async function gate(check: Check, checkout: Checkout, suite: Suite, audience: Audience): Promise<Report> {
  const { event, client } = audience
  const { directory, token, signal } = checkout
  if (event.kind === 'other' && event.name === 'pull_request_target') {
    throw new Problem(
      'usage',
      "Killgate runs the pull request's code, and `pull_request_target` would put your secrets within its reach.",
      'Run on `pull_request`. Forks get the same verdict there, in the job summary and the exit status.',
    )
  }
  const inputs = readInputs(token)
  const revisions = await resolveRevisions(checkout, event, inputs)
  const cacheDirectory = inputs.cache ? scratchPath(`${suite.key}.cache`) : undefined
  if (cacheDirectory)
    await attempt('restore the cache', () => restoreObservations(cacheDirectory, suite.key, revisions.base))

  const env = withoutPrivileges(process.env, token)
  const { overrides, all } = inputs
  const measured = await check(
    { directory, env, overrides, defaultSandbox: 'docker', cacheDirectory, signal, onProgress: progressLog() },
    { ...revisions, all },
  )
  const report = event.pullRequest ? await honourLabel(measured, suite.key, event.pullRequest, client) : measured
  signal.throwIfAborted()
  say(renderTerminal(report, { colour: false }))
  setFigures(report)
  await writeReports(report, suite.key)

  const links = await linkToReport(suite, inputs.artifact && hasArtifacts() && report.scenarios.length > 0)
  const footer = report.conclusion === 'fail' && event.kind === 'pull_request' ? `${links} · ${labelHint}` : links
  const head = event.kind === 'other' ? revisions.head : event.head
  const marks = annotationsOf(report)
  const moved = await attempt('place the annotations', () => onHeadLines(checkout, revisions.head, head, marks))
  signal.throwIfAborted()
  await publish(audience, {
    name: report.name ?? suite.name,
    head,
    passed: report.conclusion === 'pass',
    title: report.headline,
    newsworthy: report.findings.length > 0,
    annotations: moved ?? marks,
    markdown: (maxBytes) => renderMarkdown({ ...report, name: report.name ?? suite.name }, { maxBytes, footer }),
  })
  if (cacheDirectory) await attempt('save the cache', () => saveObservations(cacheDirectory, suite.key, revisions.base))
  return report
}

function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error
  if (error instanceof Error) debug(JSON.stringify(error.stack))
  const remedy = 'This is a fault in Killgate. Run the job again with debug logging, and report it with that log.'
  return new Problem('environment', messageOf(error), remedy)
}

async function publishProblem(problem: Problem, suite: Suite, audience: Audience): Promise<void> {
  const { event } = audience
  const title = 'Killgate could not run'
  fail(`${problem.message}\n${problem.remedy}`)
  setOutput('conclusion', 'inconclusive')
  setOutput('headline', title)
  await publish(audience, {
    name: suite.name,
    head: event.kind === 'other' ? undefined : event.head,
    passed: false,
    title,
    newsworthy: true,
    annotations: [],
    markdown: () => renderProblem(problem, suite.name, `[Run](${runUrl()})`),
  })
}

/** The whole Action. Gives its exit status. */
export async function run(check: Check, signal: AbortSignal): Promise<number> {
  const token = getInput('token')
  const suite = readSuite()
  const audience = { client: clientFor(token), event: readEvent(), suite: suite.key, comment: false }
  // In a container job the checkout belongs to another user, and git refuses it unless told.
  const trusted = [workspace(), `${workspace()}/*`].map((path) => ['safe.directory', path] as const)
  Object.assign(process.env, gitConfig(process.env, trusted))
  try {
    audience.comment = readSwitch('comment', true)
    const report = await gate(check, { directory: suite.directory, token, signal }, suite, audience)
    if (report.conclusion === 'pass') return 0
    fail(report.headline)
  } catch (error) {
    // A cancelled run posts nothing: the run that replaced it will.
    if (signal.aborted) say('Cancelled.')
    else await publishProblem(asProblem(error), suite, audience)
  }
  return 1
}
