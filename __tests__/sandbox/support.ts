import { execFile, execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { openSandbox } from '../../src/engine/sandbox/open.js'
import { textFile } from '../../src/model/file.js'
import { need } from '../support/toolchains.js'

export function temporaryFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sandbox-test-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export function filesOf(texts) {
  return new Map(Object.entries(texts).map(([name, file]) => [name, typeof file === 'string' ? textFile(file) : file]))
}

/** `install` is the set-up command in Docker. Locally it runs in the work tree beforehand, as the user would. */
export function optionsFor(context, kind, { files = {}, install, hostEnv, ...overrides }) {
  const engine = kind === 'docker' ? need(context, 'docker') : undefined
  const root = temporaryFolder(Object.fromEntries(Object.entries(files).filter(([, file]) => !file.kind)))
  execFileSync('git', ['init', '-q'], { cwd: root })
  if (install && !engine) execFileSync('sh', ['-ec', install], { cwd: root })
  return {
    root,
    directory: '',
    confined: true,
    files: filesOf(files),
    dependencyFolders: ['node_modules', '.venv'],
    hostEnv: { PATH: process.env.PATH, DOCKER_CONFIG: temporaryFolder(), ...engine?.env, ...hostEnv },
    env: {},
    image: engine?.image ?? '',
    setup: install,
    memoryMiB: 1024,
    ...overrides,
  }
}

export function open(context, kind, given = {}) {
  const progress = []
  const options = {
    signal: new AbortController().signal,
    onProgress: (event) => progress.push(event),
    ...optionsFor(context, kind, given),
  }
  const sandbox = openSandbox(kind, options)
  onTestFinished(() => sandbox.dispose())
  return { sandbox, options, progress }
}

export function startWorker(context, kind, given = {}) {
  return open(context, kind, given).sandbox.startWorker(1)
}

export async function run(worker, script, args = [], env = {}, copy = undefined) {
  const process = await worker.spawn(script, args, env, copy)
  process.stdin.end()
  const [status, stdout, stderr] = await Promise.all([process.exited, text(process.stdout), text(process.stderr)])
  return { status, stdout, stderr }
}

/** The output of a script that must succeed. */
export async function output(worker, script, args = []) {
  const { status, stdout, stderr } = await run(worker, `set -e; ${script}`, args)
  if (status !== 0) throw new Error(`${script} exited with ${status}: ${stderr}`)
  return stdout.trim()
}

export async function firstLine(stream) {
  return String((await once(stream, 'data'))[0]).trim()
}

/** Another run of Killgate, with a worker that is busy until the run is killed. */
export async function otherRun(context, kind, given = {}) {
  const script = fileURLToPath(new URL('busy-run.ts', import.meta.url))
  const options = JSON.stringify(optionsFor(context, kind, given))
  const child = spawn(process.execPath, ['--import', 'tsx', script, kind, options], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const ended = once(child, 'exit')
  const kill = () => child.kill('SIGKILL') && ended
  onTestFinished(kill)
  return { ...JSON.parse(await firstLine(child.stdout)), kill }
}

export async function docker(args, { env = {}, input = '' } = {}) {
  const running = promisify(execFile)('docker', args, { env: { ...process.env, ...env } })
  running.child.stdin.on('error', () => {}).end(input)
  return (await running).stdout.trim()
}

/** Ends a server that a test started, and waits until it has gone. */
export function stopAfterTest(server) {
  const ended = once(server, 'exit')
  onTestFinished(async () => {
    server.kill()
    await ended
  })
}
