// Moves time forward while a scenario waits for nothing but its own timers. Only warm runs use it.
//
// The timers stay Node's own, and are only set earlier. That takes three of their private fields:
// in a version without them no timer is seen, and every wait takes its real time.
import childProcess from 'node:child_process'
import dgram from 'node:dgram'
import { subscribe } from 'node:diagnostics_channel'
import { syncBuiltinESMExports } from 'node:module'
import net from 'node:net'

const { setTimeout, clearTimeout } = globalThis
/** What is left of each wait, so that file dates still move on during it. */
const shortestWaitMs = 5
/** A timer may set another, and some do so for ever. */
const mostDrains = 5

/** @param {(original: Function, self: any, args: any[]) => any} apply */
function wrap(owner, name, apply) {
  owner[name] = new Proxy(owner[name], { apply })
}

/**
 * Every pending timer of the process, whichever API made it, and a way to bring some of them
 * forward.
 */
function watchTimers() {
  const pending = new Set()
  const lengths = new WeakMap()
  const Timeout = Object.getPrototypeOf(setTimeout(() => {}))
  const { refresh } = Timeout
  Object.defineProperty(Timeout, '_destroyed', {
    get() {
      return !pending.has(this)
    },
    set(isGone) {
      pending[isGone ? 'delete' : 'add'](this)
    },
  })
  wrap(Timeout, 'refresh', (original, timer) => {
    if (lengths.has(timer) && timer._idleTimeout > 0) timer._idleTimeout = lengths.get(timer)
    return original.call(timer)
  })
  const dueAt = (timer) => timer._idleStart + timer._idleTimeout

  /** How much can be cut from the wait for the timer that `pick` chooses. */
  function spare(timers, pick) {
    const marker = setTimeout(() => {})
    const ms = pick(...timers.map(dueAt)) - marker._idleStart - shortestWaitMs
    clearTimeout(marker)
    return ms > 0 && Number.isFinite(ms) ? ms : 0
  }

  function hasten(timers, ms) {
    for (const timer of timers.toSorted((a, b) => dueAt(a) - dueAt(b))) {
      const due = dueAt(timer) - ms
      if (!lengths.has(timer)) lengths.set(timer, timer._idleTimeout)
      // The first refresh only moves its start to the present.
      refresh.call(timer)
      timer._idleTimeout = Math.max(1, due - timer._idleStart)
      refresh.call(timer)
    }
  }
  return { pending, spare, hasten }
}

/** Makes each of the runtime's clocks run ahead by what the result says. */
function shiftClocks() {
  const ahead = { dateMs: 0, steadyMs: 0 }
  const { now } = Date
  const { bigint } = process.hrtime
  wrap(Date, 'now', () => now() + ahead.dateMs)
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    apply: (Original) => String(new Original(now() + ahead.dateMs)),
    construct: (Original, args, target) =>
      Reflect.construct(Original, args.length > 0 ? args : [now() + ahead.dateMs], target),
  })
  wrap(performance, 'now', (original) => original.call(performance) + ahead.steadyMs)
  wrap(process, 'uptime', (original) => original() + ahead.steadyMs / 1000)
  const nanoseconds = () => bigint() + BigInt(ahead.steadyMs) * 1_000_000n
  wrap(process.hrtime, 'bigint', nanoseconds)
  wrap(process, 'hrtime', (_original, _self, [[seconds, rest] = [0, 0]]) => {
    const passed = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(rest)
    return [Number(passed / 1_000_000_000n), Number(passed % 1_000_000_000n)]
  })
  return ahead
}

/** A server, a child or a thread keeps real time, and a step may be sleeping to let it work. */
function onContact(listener) {
  const doors = [
    [net.Socket.prototype, 'connect'],
    [net.Server.prototype, 'listen'],
    [dgram.Socket.prototype, 'bind'],
    [childProcess.ChildProcess.prototype, 'spawn'],
    ...['spawnSync', 'execSync', 'execFileSync'].map((name) => [childProcess, name]),
  ]
  for (const [owner, name] of doors) {
    wrap(owner, name, (original, self, args) => {
      listener()
      return original.apply(self, args)
    })
  }
  subscribe('worker_threads', listener)
}

/**
 * @param {{ref(): void, unref(): void}} channel the probe's own handle, which is no sign of work
 */
export function installClock(channel) {
  const { pending, spare, hasten } = watchTimers()
  const ahead = shiftClocks()
  let isAlone = true
  let skippedMs = 0
  let isStalled = false
  let older = new Set()
  let lookout
  let released = []
  const timers = () => [...pending].filter((timer) => timer !== lookout)

  function advance(some, pick) {
    const saved = spare(some, pick)
    if (saved > 0) hasten(some, saved)
    ahead.dateMs += saved
    ahead.steadyMs += saved
    return saved
  }

  // Only Node knows whether anything is under way, such as hashing in its thread pool, and it says
  // so by getting ready to exit. So for a moment nothing else holds it back, at a time when no step
  // is likely to run and see that.
  function release() {
    if (!isAlone) return
    const isBusy = process.getActiveResourcesInfo().some((kind) => /Req|Immediate/.test(kind))
    if (isBusy || spare(timers(), Math.min) === 0) return hold()
    released = [channel, ...timers().filter((timer) => timer.hasRef())]
    for (const handle of released) handle.unref()
    lookout = setTimeout(hold, 1).unref()
  }
  function hold() {
    stopLooking()
    lookout = setTimeout(release, shortestWaitMs).unref()
  }
  function stopLooking() {
    clearTimeout(lookout)
    for (const handle of released.splice(0)) handle.ref()
  }
  wrap(process, 'emit', (original, self, args) => {
    if (args[0] !== 'beforeExit' || released.length === 0) return original.apply(self, args)
    hold()
    isStalled = timers().filter((timer) => !older.has(timer)).length === 1
    if (isAlone) skippedMs += advance(timers(), Math.min)
    return true
  })
  onContact(() => {
    isAlone = false
  })
  syncBuiltinESMExports()

  return {
    /** Loaders start threads and compilers, which no step waits for. */
    loaded() {
      isAlone = true
    },
    begin() {
      // Files and services have the real date, so a scenario does not inherit another's lead.
      ahead.dateMs = 0
      skippedMs = 0
      isStalled = false
      older = new Set(pending)
      hold()
    },
    /** `isStalled` says that a step's time-out was all that was left to wait for. */
    end() {
      stopLooking()
      return { skippedMs, isStalled }
    },
    /** Fires the timers that the scenario left, or their errors would fail a later one. */
    async drain() {
      const left = () => timers().filter((timer) => !older.has(timer) && !timer._repeat)
      for (let round = 0; round < mostDrains && isAlone && left().length > 0; round++) {
        const ignore = () => {}
        process.on('uncaughtException', ignore)
        advance(left(), Math.max)
        await new Promise((done) => setTimeout(done, shortestWaitMs + 1))
        process.off('uncaughtException', ignore)
      }
    },
  }
}
