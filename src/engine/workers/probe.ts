import { tailOf } from '../sandbox/output.js'
import type { Process } from '../sandbox/sandbox.js'
import type { Reply, Request, Start } from './protocol.js'
import { mostCharacters, replyReader } from './replies.js'

/** How a request ended. After anything but `done` the probe is gone. */
export type Ending = 'done' | 'timeout' | 'died' | 'garbled' | 'stopped'

export interface Listener {
  /** How long to wait for the next reply, in milliseconds. */
  patience(): number
  onReply(reply: Reply): void
}

/** A longer timer would fire at once. */
const longestTimerMs = 2 ** 31 - 1

/** The host's end of one probe process. */
export class Probe {
  started = false
  forks = false
  holds = false
  reloads = false
  renews = false
  alive = true
  /** The points hit by its latest load. */
  loading: number[] = []
  private output = ''
  private fault = ''
  private unfinishedLine = ''
  private received = 0
  private readonly drained: Promise<unknown>
  private readonly detach: () => void
  /** Its process has gone on as another probe. */
  private isSucceeded = false
  /** The request that is being answered. */
  private asking: { onLine(line: string): void; end(ending: Ending): void } | undefined

  /** Without `start`, the process has served as a probe before. */
  constructor(
    private readonly process: Process,
    start?: Start,
    onOutput?: (text: string) => void,
  ) {
    const { stdin, stdout, stderr } = process
    const onError = (text: string) => {
      this.output = (this.output + text).slice(-8000)
      onOutput?.(text)
    }
    const onReplies = (text: string) => this.receive(text)
    const onEnd = async () => {
      this.alive = false
      await this.drained
      this.asking?.end('died')
    }
    let onDrained = () => {}
    this.drained = new Promise<void>((resolve) => {
      onDrained = resolve
    })
    stderr.setEncoding('utf8').on('data', onError).on('end', onDrained)
    stdout.setEncoding('utf8').on('data', onReplies).on('end', onEnd)
    this.detach = () => {
      stderr.off('data', onError).off('end', onDrained)
      stdout.off('data', onReplies).off('end', onEnd)
      onDrained()
    }
    if (start) stdin.write(`${JSON.stringify(start)}\n`)
    else this.started = true
  }

  /**
   * Ends this probe. If its process can forget the project, that goes on as the probe that is
   * returned.
   */
  async retire(patienceMs: number, stop: AbortSignal): Promise<Probe | undefined> {
    const listener = { patience: () => patienceMs, onReply: () => {} }
    if (!this.renews || (await this.ask({ type: 'renew' }, listener, stop)) !== 'done')
      return void (await this.kill())
    this.detach()
    this.alive = false
    this.isSucceeded = true
    return new Probe(this.process)
  }

  /**
   * The end of what the process has printed. Its output can trail its replies, so this ends it
   * first.
   */
  async lastWords(): Promise<string> {
    await this.kill()
    await this.drained
    return [tailOf(this.output), this.fault].filter(Boolean).join('\n')
  }

  async ask(request: Request, listener: Listener, stop: AbortSignal): Promise<Ending> {
    if (stop.aborted) return 'stopped'
    if (!this.alive) return this.fault ? 'garbled' : 'died'
    let timer: NodeJS.Timeout | undefined
    const onAbort = () => this.asking?.end('stopped')
    stop.addEventListener('abort', onAbort)
    const ending = await new Promise<Ending>((resolve) => {
      const end = (ending: Ending) => {
        clearTimeout(timer)
        timer = undefined
        this.asking = undefined
        resolve(ending)
      }
      const wait = () => {
        clearTimeout(timer)
        // If the host itself was busy, replies that are already waiting get their turn first.
        const current = setTimeout(
          () => setImmediate(() => timer === current && end('timeout')),
          Math.min(listener.patience(), longestTimerMs),
        )
        timer = current
      }
      const read = replyReader(request)
      const onLine = (line: string) => {
        const heard = read(line)
        if ('fault' in heard) return this.distrust(heard.fault)
        const { reply, isNews } = heard
        if (reply.type === 'started') Object.assign(this, { started: true, forks: reply.forks })
        if (reply.type === 'loaded') this.loading = reply.points
        if (reply.type === 'done') {
          this.holds = reply.holds
          this.reloads = reply.reloads ?? false
          this.renews = reply.renews ?? false
          return end('done')
        }
        listener.onReply(reply)
        if (isNews) wait()
      }
      this.asking = { onLine, end }
      this.received = 0
      wait()
      this.process.stdin.write(`${JSON.stringify(request)}\n`)
    })
    stop.removeEventListener('abort', onAbort)
    if (ending !== 'done') await this.kill()
    return ending
  }

  async kill(): Promise<void> {
    this.alive = false
    if (!this.isSucceeded) await this.process.kill()
  }

  private receive(text: string): void {
    if (this.fault) return
    this.received += text.length
    if (this.received > mostCharacters) return void this.distrust('flooded its channel')
    const lines = text.split('\n')
    lines[0] = this.unfinishedLine + lines[0]
    this.unfinishedLine = lines.pop() as string
    for (const line of lines) {
      if (this.asking) this.asking.onLine(line)
      // What follows `done` would otherwise be taken for the answer to the next request.
      else if (this.alive && this.started) this.distrust('went on after it was done')
    }
  }

  private distrust(fault: string): void {
    this.fault = `Killgate's probe ${fault}. Test code and source must leave descriptor 3 alone.`
    this.unfinishedLine = ''
    this.alive = false
    if (this.asking) this.asking.end('garbled')
    else this.kill()
  }
}
