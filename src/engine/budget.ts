import { setMaxListeners } from 'node:events'

/** The share of the budget after which making sure of what is known comes first. */
const closingAt = 0.8
/** The rest is for cleaning up and reporting. */
const endAt = 0.98
const longestTimerMs = 2 ** 31 - 1

/** The clock of a run. It starts after set-up, when the first worker is ready. */
export class Budget {
  /** Aborts when the time is up, or the command is cancelled. */
  readonly stop: AbortSignal
  private readonly controller = new AbortController()
  private started: number | undefined
  private closesAt = Number.POSITIVE_INFINITY
  private timer: NodeJS.Timeout | undefined

  constructor(
    readonly totalMs: number,
    cancel: AbortSignal,
  ) {
    this.stop = this.controller.signal
    setMaxListeners(0, this.stop)
    if (cancel.aborted) this.end()
    cancel.addEventListener('abort', () => this.end(), { signal: this.stop })
  }

  start(): void {
    this.started ??= performance.now()
  }

  /** From now on, running out of time stops the work. Until then nothing could be reported. */
  enforce(): void {
    this.start()
    const leftMs = endAt * this.totalMs - this.spentMs
    this.timer ??= setTimeout(
      () => this.end(),
      Math.min(Math.max(leftMs, 0), longestTimerMs),
    ).unref()
  }

  end(): void {
    clearTimeout(this.timer)
    this.controller.abort()
  }

  closeWithin(ms: number): void {
    this.closesAt = performance.now() + ms
  }

  /** Until the time that `closeWithin` gave is up. */
  get extraMs(): number {
    return this.closesAt - performance.now()
  }

  get spentMs(): number {
    return performance.now() - (this.started ?? performance.now())
  }

  get isSpent(): boolean {
    return this.spentMs >= closingAt * this.totalMs
  }

  get closing(): boolean {
    return this.extraMs <= 0 || this.isSpent
  }
}
