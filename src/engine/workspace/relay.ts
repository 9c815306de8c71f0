import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { ownFile } from '../../assets/locate.js'
import { Problem } from '../../model/problem.js'
import { tailOf } from '../sandbox/output.js'
import type { Worker } from '../sandbox/sandbox.js'

interface Files {
  runtime: string
  relay: string
}

/**
 * The server on a worker's loopback through which a page learns the active mutant, and reports what
 * it runs.
 */
export class Relay {
  private port = 0
  private isRunning = false

  private constructor(
    private readonly worker: Worker,
    private readonly files: Files,
  ) {}

  static async start(worker: Worker, files: Files): Promise<Relay> {
    const relay = new Relay(worker, files)
    await relay.keepRunning()
    return relay
  }

  /** An expression for the object that instrumented source calls. */
  get pageRuntime(): string {
    const code = readFileSync(ownFile(this.files.runtime), 'utf8').replace(
      /^\s*\/[/*].*\n|^;/gm,
      '',
    )
    return `(${code})(${this.port})`
  }

  /** It ends with the tests when a local worker is made anew. Its port is in the builds by then. */
  async keepRunning(): Promise<void> {
    if (this.isRunning) return
    const { home } = this.worker
    const args = [`${home}/runtime/${posix.basename(this.files.relay)}`, String(this.port)]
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
      throw new Problem('environment', cause, 'Put node on the PATH.')
    }
    this.port = Number(port)
    this.isRunning = true
    process.exited.then(() => {
      this.isRunning = false
    })
  }
}
