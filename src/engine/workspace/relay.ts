import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { ownFile } from '../../assets/locate.js'
import { Problem } from '../../model/problem.js'
import { tailOf } from '../sandbox/output.js'
import type { Worker } from '../sandbox/sandbox.js'

const relayFile = 'languages/javascript/killgate-relay.cjs'
/** What a worker needs if it has pages. A build tool can run their scripts too. */
export const relayFiles = [relayFile, 'languages/javascript/killgate-runtime.cjs']

/**
 * The server on a worker's loopback through which a page learns the active mutant, and reports what
 * it runs.
 */
export class Relay {
  private port = 0
  private isRunning = false

  private constructor(private readonly worker: Worker) {}

  static async start(worker: Worker): Promise<Relay> {
    const relay = new Relay(worker)
    await relay.keepRunning()
    return relay
  }

  /** An expression for the object that instrumented source calls. */
  get pageRuntime(): string {
    const code = readFileSync(ownFile('languages/javascript/killgate-page.js'), 'utf8').replace(
      /^\s*\/[/*].*\n|^;/gm,
      '',
    )
    return `(${code})(${this.port})`
  }

  /** It ends with the tests when a local worker is made anew. Its port is in the builds by then. */
  async keepRunning(): Promise<void> {
    if (this.isRunning) return
    const { home } = this.worker
    const args = [`${home}/runtime/${posix.basename(relayFile)}`, String(this.port)]
    const process = await this.worker.spawn(
      'NODE_OPTIONS= exec node "$@"',
      args,
      {},
      `${home}/project`,
    )
    const errors = text(process.stderr)
    const { value: port } = await createInterface(process.stdout)[Symbol.asyncIterator]().next()
    if (!port) {
      const cause = `The server through which pages report did not start.\n${tailOf(await errors)}`
      throw new Problem(
        'environment',
        cause,
        "Put node on the PATH of the tests, or set `source` without the page's scripts.",
      )
    }
    this.port = Number(port)
    this.isRunning = true
    process.exited.then(() => {
      this.isRunning = false
    })
  }
}
