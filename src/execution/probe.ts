import { createInterface } from 'node:readline'
import { tailOf } from '../sandbox/output.js'
import type { Process } from '../sandbox/sandbox.js'
import { type Reply, type Request, replySchema, type Start } from './protocol.js'

/** How a request ended. After anything but `done` the probe is gone. */
export type Ending = 'done' | 'timeout' | 'died' | 'garbled' | 'stopped'

export interface Listener {
  /** How long to wait for the next reply, in milliseconds. */
  patience(): number
  onReply(reply: Reply): void
}

/** The host's end of one probe process. */
export class Probe {
  started = false
  forks = false
  holds = false
  alive = true
  /** The points hit by its latest load. */
  loading: number[] = []
  private output = ''
  private onLine: (line: string) => void = () => {}
  private onEnd: () => void = () => {}

  constructor(
    private readonly process: Process,
    start: Start,
    onOutput?: (text: string) => void,
  ) {
    process.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.output = (this.output + text).slice(-8000)
      onOutput?.(text)
    })
    const drained = new Promise((resolve) => process.stderr.on('end', resolve))
    createInterface({ input: process.stdout })
      .on('line', (line) => this.onLine(line))
      .on('close', async () => {
        this.alive = false
        await drained
        this.onEnd()
      })
    process.stdin.write(`${JSON.stringify(start)}\n`)
  }

  /** The end of what the process has printed. Its output can trail its replies, so this ends it first. */
  async lastWords(): Promise<string> {
    const drained =
      this.process.stderr.readableEnded || new Promise((resolve) => this.process.stderr.on('end', resolve))
    await this.kill()
    await drained
    return tailOf(this.output)
  }

  async ask(request: Request, listener: Listener, stop: AbortSignal): Promise<Ending> {
    if (stop.aborted || !this.alive) return stop.aborted ? 'stopped' : 'died'
    let timer: NodeJS.Timeout | undefined
    let onAbort = () => {}
    const ending = await new Promise<Ending>((resolve) => {
      const wait = () => {
        clearTimeout(timer)
        // If the host itself was busy, replies that are already waiting get their turn first.
        const current = setTimeout(
          () => setImmediate(() => timer === current && resolve('timeout')),
          listener.patience(),
        )
        timer = current
      }
      onAbort = () => resolve('stopped')
      stop.addEventListener('abort', onAbort)
      this.onEnd = () => resolve('died')
      this.onLine = (line) => {
        const reply = parseReply(line)
        if (!reply) return resolve('garbled')
        if (reply.type === 'started') Object.assign(this, { started: true, forks: reply.forks })
        if (reply.type === 'loaded') this.loading = reply.points
        if (reply.type === 'done') {
          this.holds = reply.holds
          return resolve('done')
        }
        listener.onReply(reply)
        wait()
      }
      wait()
      this.process.stdin.write(`${JSON.stringify(request)}\n`)
    })
    clearTimeout(timer)
    stop.removeEventListener('abort', onAbort)
    this.onLine = () => {}
    if (ending !== 'done') await this.kill()
    return ending
  }

  async kill(): Promise<void> {
    this.alive = false
    await this.process.kill()
  }
}

function parseReply(line: string): Reply | undefined {
  try {
    return replySchema.parse(JSON.parse(line))
  } catch {
    return undefined
  }
}
