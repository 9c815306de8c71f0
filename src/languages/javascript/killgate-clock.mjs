// Moves time forward while a scenario waits for nothing but its own timers. Only warm runs use it.
//
// The timers stay Node's own, and are only set earlier. That takes three of their private fields: in a version without
// them no timer is seen, and every wait takes its real time.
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

/** Every pending timer of the process, whichever API made it, and a way to bring some of them forward. */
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

  /** Brings the timers forward together, until the one that `pick` chooses is all but due. Gives the time saved. */
  function hasten(timers, pick) {
    const marker = setTimeout(() => {})
    const now = marker._idleStart
    clearTimeout(marker)
    const saved = pick(...timers.map(dueAt)) - now - shortestWaitMs
    if (!(saved > 0 && saved < Number.POSITIVE_INFINITY)) return 0
    for (const timer of timers.toSorted((a, b) => dueAt(a) - dueAt(b))) {
      if (!lengths.has(timer)) lengths.set(timer, timer._idleTimeout)
      timer._idleTimeout = Math.max(1, dueAt(timer) - now - saved)
      refresh.call(timer)
    }
    return saved
  }
  return { pending, hasten }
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

/** @param {{ref(): void, unref(): void}} channel the probe's own handle, which is no sign of work */
export function installClock(channel) {
  const { pending, hasten } = watchTimers()
  const ahead = shiftClocks()
  let isAlone = true
  let skippedMs = 0
  let isStalled = false
  let older = new Set()
  let lookout
  let released = []
  const timers = () => [...pending].filter((timer) => timer !== lookout)

  function advance(some, pick) {
    const saved = hasten(some, pick)
    ahead.dateMs += saved
    ahead.steadyMs += saved
    return saved
  }

  // Only Node knows whether anything is under way, such as hashing in its thread pool, and it says so by getting ready
  // to exit. So for a moment nothing else holds it back.
  function release() {
    if (!isAlone) return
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
