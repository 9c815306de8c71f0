import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { basicCredentials, git, plainGit } from './git.js'

/** As actions/checkout does it. */
function checkOut(github, workspace, { ref = 'refs/pull/7/merge', depth = 1, persistCredentials = false, owner }) {
  git(workspace, 'init')
  git(workspace, 'remote', 'add', 'origin', `${github.serverUrl}/${github.repository}`)
  const extent = depth > 0 ? [`--depth=${depth}`] : ['--update-shallow']
  const branches = depth > 0 ? [] : ['+refs/heads/*:refs/remotes/origin/*']
  git(workspace, 'fetch', '--no-tags', ...extent, `file://${github.origin}`, ref, ...branches)
  git(workspace, 'checkout', '--detach', 'FETCH_HEAD')
  const header = `AUTHORIZATION: basic ${basicCredentials(github.token)}`
  if (persistCredentials) git(workspace, 'config', `http.${github.serverUrl}/.extraheader`, header)
  if (owner) chownSync(workspace, owner, owner)
}

/** Everything in a log that the runner would obey. */
export function commandsIn(log) {
  const unescaped = (text = '') => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent)
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, listed = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)/.exec(line) ?? []
    const properties = listed.split(',').flatMap((one) => (one ? [one.split(/=(.*)/s, 2).map(unescaped)] : []))
    return name ? [{ name, message: unescaped(message), ...Object.fromEntries(properties) }] : []
  })
}

/** The runner keeps ten of each level, and 4,096 characters of each. */
function annotationsIn(commands) {
  return ['error', 'warning', 'notice'].flatMap((level) =>
    commands
      .filter((command) => command.name === level)
      .slice(0, 10)
      .map((command) => ({ ...command, message: command.message.slice(0, 4096) })),
  )
}

/**
 * Runs one job as a runner would: a fresh checkout, the event and the variables. `step` takes the variables, and gives
 * the status and the log. Options: inputs, event, payload, checkout (false for none), env, jobName and workflowId.
 */
export async function runJob(github, step, options = {}) {
  const { inputs = {}, event = 'pull_request', checkout = {}, jobName = 'killgate', workflowId = 1 } = options
  const path = (name) => join(github.folder, 'runner', name)
  rmSync(path(''), { recursive: true, force: true })
  for (const name of ['workspace', 'temp', 'home']) mkdirSync(path(name), { recursive: true })
  if (checkout) checkOut(github, path('workspace'), checkout)
  writeFileSync(path('event.json'), JSON.stringify(options.payload ?? { pull_request: github.pull }))
  for (const name of ['output', 'summary']) writeFileSync(path(name), '')

  const { head } = github.pull
  const run = { id: github.tick(), workflow_id: workflowId, event, created_at: github.now() }
  github.runs.push({ ...run, head_sha: head.sha, head_branch: head.ref, head_repository: head.repo })
  const id = github.tick()
  const check_run_url = `${github.apiUrl}/repos/${github.repository}/check-runs/${id}`
  const job = { id, run_id: run.id, name: jobName, runner_name: 'runner 1', check_run_url }
  github.jobs.push(Object.assign(job, { status: 'in_progress', conclusion: null, completed_at: null }))

  const given = Object.entries({ token: github.token, 'job-id': id, ...inputs })
  const { status, log } = await step({
    PATH: process.env.PATH,
    HOME: path('home'),
    ...plainGit,
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: github.pull.user.login,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_RUN_ID: String(run.id),
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: path('event.json'),
    GITHUB_WORKSPACE: path('workspace'),
    GITHUB_OUTPUT: path('output'),
    GITHUB_STEP_SUMMARY: path('summary'),
    RUNNER_NAME: job.runner_name,
    RUNNER_TEMP: path('temp'),
    ACTIONS_RUNTIME_TOKEN: github.runtimeToken,
    ...(github.serverUrl === github.url ? {} : { ACTIONS_RESULTS_URL: github.url, ACTIONS_CACHE_SERVICE_V2: 'true' }),
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    ...options.env,
  })

  const commands = commandsIn(log)
  const annotations = annotationsIn(commands)
  const conclusion = status === 0 ? 'success' : 'failure'
  Object.assign(job, { status: 'completed', conclusion, completed_at: github.now(), annotations })
  const written = readFileSync(path('output'), 'utf8').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)
  const summary = readFileSync(path('summary'), 'utf8')
  if (Buffer.byteLength(summary) > 1024 * 1024) github.violations.push('a job summary holds 1 MiB')
  return {
    status,
    log,
    commands,
    summary,
    workspace: path('workspace'),
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    errors: annotations.filter((one) => one.name === 'error'),
    warnings: annotations.filter((one) => one.name === 'warning'),
  }
}

/** A step that runs the bundled Action in `folder` as a process. `onLog` gets each piece of the log, and the process. */
export function bundleStep(folder, onLog = (_text, _child) => {}) {
  return async (env) => {
    const main = join(folder, 'dist/action/index.js')
    const child = spawn(process.execPath, [main], { env, cwd: env.GITHUB_WORKSPACE, stdio: ['ignore', 'pipe', 'pipe'] })
    let log = ''
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        log += text
        onLog(text, child)
      })
    }
    const [status] = await once(child, 'close')
    return { status, log }
  }
}
