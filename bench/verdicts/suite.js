import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { scratchFolder } from '../support.js'
import { runnerOf } from './runners.js'

const confinement = '--ro-bind / / --dev /dev --proc /proc --tmpfs /run --unshare-all --die-with-parent'.split(' ')

/** Runs the copy's scenarios, up to the first that fails, where they can write only to the copy and a spare home. */
export class Suite {
  #home = scratchFolder()
  #server
  #limitMs = 120_000

  constructor(copy) {
    this.copy = copy
    this.runner = runnerOf(copy)
    // Throws, with the reason, where there is no bubblewrap or it cannot work.
    execFileSync('bwrap', [...confinement, 'true'])
  }

  #start(words) {
    const { directory } = this.copy
    const home = this.#home
    const writable = [directory, home].flatMap((path) => ['--bind', path, path])
    const { PATH } = process.env
    const python = { PYTHONPATH: `${join(directory, 'src')}:${directory}`, PYTHONHASHSEED: '0' }
    const child = spawn('bwrap', [...confinement, ...writable, ...words], {
      cwd: directory,
      env: { PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', NO_COLOR: '1', ...python },
      stdio: ['pipe', 'ignore', 'ignore', 'pipe'],
    })
    child.stdin.on('error', () => {})
    return { child, ended: once(child, 'close') }
  }

  async #withinLimit({ child }, answer) {
    const timer = setTimeout(() => child.kill('SIGKILL'), this.#limitMs)
    return answer.finally(() => clearTimeout(timer))
  }

  /** Whether the suite passes in a new process, started as its users start it. */
  async passesCold() {
    const { cold, flags, whole } = this.runner
    return (await this.#runCold([...cold, ...flags, ...whole])).passed
  }

  async #runCold(words) {
    const log = join(this.#home, 'output')
    const started = this.#start(['sh', '-c', 'exec "$@" > "$0" 2>&1', log, ...words])
    const [status] = await this.#withinLimit(started, started.ended)
    return { passed: status === 0, output: readFileSync(log, 'utf8'), cutOff: status === null }
  }

  /** The server keeps the libraries loaded, and loads the project's own files anew for each run. */
  async #runWarm(args) {
    if (!this.#server) {
      const started = this.#start(this.runner.server)
      const replies = createInterface({ input: started.child.stdio[3] })[Symbol.asyncIterator]()
      this.#server = { ...started, replies }
    }
    this.#server.child.stdin.write(`${JSON.stringify(args)}\n`)
    const { done, value } = await this.#withinLimit(this.#server, this.#server.replies.next())
    if (!done) return JSON.parse(value)
    await this.stop()
    return { passed: false, output: '', cutOff: true }
  }

  /** `scenario` is the one that failed, and `places` are the lines that the failure names. A hang is `cutOff`. */
  async run(scenario) {
    const { server, cold, flags, whole, failed } = this.runner
    const args = [...flags, ...(scenario ? [scenario] : whole)]
    const { passed, output, cutOff } = await (server ? this.#runWarm(args) : this.#runCold([...cold, ...args]))
    if (passed) return { passed }
    const mentions = output.matchAll(/([\w.-]+\.(?:py|[cm]?[jt]s))(?::|", line )(\d+)/g)
    const places = [...new Set([...mentions].map(([, file, line]) => `${file}:${line}`))]
    return { passed, scenario: failed.exec(output)?.[1], places, cutOff }
  }

  /** Where the scenarios and rows are that do not pass. */
  async failures() {
    const { cold, all, whole } = this.runner
    const { output } = await this.#runCold([...cold, ...all.flags, ...whole])
    return Array.from(output.matchAll(all.failed), ([, file, line]) => ({ file, line: Number(line) }))
  }

  async passes() {
    return (await this.run()).passed
  }

  /** Makes sure that the suite passes as it stands, and takes the time limit from that. */
  async control() {
    const started = performance.now()
    if (!(await this.passesCold())) throw new Error('The suite does not pass with no mutant.')
    this.#limitMs = 3 * (performance.now() - started) + 2000
    if (!(await this.passes())) throw new Error('The suite passes in a new process, but not in the server.')
  }

  async stop() {
    this.#server?.child.kill('SIGKILL')
    await this.#server?.ended
    this.#server = undefined
  }
}
