// The half of a probe that does not depend on the framework: the protocol, and what an error's text says of its origin.
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { Socket } from 'node:net'
import { relative, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { watcherFor } from './killgate-answers.mjs'
import { installClock } from './killgate-clock.mjs'
import { adaptPlaywright } from './killgate-playwright.mjs'

// Taken now, before steps can install fake timers or replace them otherwise.
const { setImmediate } = globalThis
const { readFileSync } = fs
const { exit, stderr } = process
const nanoseconds = process.hrtime.bigint
/** After this, a page that is already open knows of a new scenario. */
const pagesMs = 55

Object.defineProperty(globalThis, '__killgateProbe', { value: true })
const runtime = createRequire(import.meta.url)('./killgate-runtime.cjs')

// Sockets rather than files, since suites that mock the file system would take these descriptors for their own.
const replies = new Socket({ fd: 3, readable: false })
const input = new Socket({ fd: 4, writable: false })
const requests = createInterface({ input })[Symbol.asyncIterator]()
replies._handle.setBlocking(true)

function send(type, fields) {
  replies.write(`${JSON.stringify({ type, ...fields })}\n`)
}

async function receive() {
  const { value, done } = await requests.next()
  return done ? exit(0) : JSON.parse(value)
}

/** Lets a promise that a step forgot to await be rejected now, rather than during some later scenario. */
export function settle() {
  return new Promise((done) => setImmediate(done))
}

/** Tells `throw new TypeError(…)` from the TypeError of a null dereference, by the code that a stack's frame points at. */
function isMadeAt([, name, line, column] = [], type) {
  try {
    const lines = readFileSync(name.startsWith('file:') ? new URL(name) : name, 'utf8').split('\n')
    return new RegExp(`^(throw )?(new )?${type}\\(`).test(lines[line - 1].slice(column - 1))
  } catch {
    return false
  }
}

function reporterFor(request, pathOf, clock, waits) {
  let started
  return {
    begin(index) {
      send('begin', { index })
      const { maxTicks, watched, wrong } = request.scenarios[index]
      const watcher = watched ? watcherFor(wrong, runtime.stepNow) : null
      Object.assign(runtime, { ticks: 0, maxTicks: maxTicks ?? Number.POSITIVE_INFINITY, watcher })
      runtime.beginStep(null)
      runtime.beginScenario()
      waits?.begin(request.scenarios[index], request.mayHurry)
      if (process.env.KILLGATE_PAGES) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pagesMs)
      clock?.begin()
      started = nanoseconds()
    },
    step(row, step) {
      runtime.beginStep(step)
      if (request.reportSteps) send('step', { row, step })
    },
    async end(index, status, failure) {
      const ms = Number(nanoseconds() - started) / 1e6
      const { skippedMs, isStalled } = clock?.end() ?? {}
      const { ticks, maxTicks } = runtime
      const result = { index, status: ticks > maxTicks ? 'looped' : status, failure, ticks, ms, skippedMs }
      // A step that timed out may still be at work.
      const spoils = result.status === 'timeout' && !isStalled
      const { points, calls, errors: [thrown] = [] } = request.trace ? runtime.takeTrace() : {}
      if (thrown && failure?.message) failure.message += `\nThe page threw ${thrown}.`
      const hurried = waits?.end(request.learn && status === 'passed')
      const watched = await runtime.watcher?.end()
      await clock?.drain()
      if (request.trace) runtime.takeTrace()
      runtime.maxTicks = Number.POSITIVE_INFINITY
      const own = calls?.map(([caller, ...rest]) => [pathOf(caller), ...rest]).filter(([path]) => path)
      send('result', { ...result, ...watched, spoils, hurried, points, calls: own })
    },
    /** How an error came about, and the innermost file of the project that its stack names. */
    describe(type, text) {
      const frames = Array.from(text.matchAll(/^\s*at (?:.*? \(|async )?(.+?):(\d+):(\d+)\)?$/gm))
      const paths = frames.map(([, name]) => pathOf(name))
      const isOwn = frames.length === 0 || Boolean(paths[0])
      const isNative = /^(Type|Reference|Range|Syntax|URI)Error$/.test(type)
      const raised = isOwn && (!isNative || isMadeAt(frames[0], type))
      const asserted =
        /[Aa]ssert|Expect/.test(type) ||
        /^\w*Error: (Timed out \w+ waiting for )?expect\(/.test(stripVTControlCharacters(text))
      return {
        signal: asserted ? 'assertion' : raised ? 'raise' : 'runtime',
        file: paths.find(Boolean) ?? null,
        message: request.explain ? text.split(/\n\s*at /)[0].slice(0, 2000) : '',
      }
    },
  }
}

export async function serve(makeSuite) {
  const start = await receive()
  const directory = process.cwd()
  const paths = new Map()
  /** The path from the repository's root, or null for a file that is not the project's own. */
  const pathOf = (name) => {
    if (!paths.has(name)) {
      const file = name.startsWith('file:') ? fileURLToPath(name) : resolve(directory, name)
      const path = relative(start.root, file)
      const foreign = path.startsWith('..') || /(^|\/)node_modules\//.test(path) || name.startsWith('node:')
      paths.set(name, foreign ? null : path)
    }
    return paths.get(name)
  }
  // While a step runs, the framework fails it for these. A rejection at another time is no step's failure, but a thrown
  // error, such as a port that is taken, must end the process as it usually would.
  process.on('uncaughtException', (error, origin) => {
    stderr.write(`${error?.stack ?? error}\n`)
    if (origin !== 'unhandledRejection' && process.listenerCount('uncaughtException') === 1) exit(1)
  })

  const suite = await makeSuite(start, pathOf).catch((error) => {
    stderr.write(`${error.message}\n`)
    exit(1)
  })
  let clock
  let waits
  let loaded = false
  const load = async () => {
    if (loaded) return
    await suite.load()
    loaded = true
    waits = adaptPlaywright(start.plain)
    send('loaded', { points: runtime.takeTrace().points })
  }
  const handlers = {
    // Only a warm process is asked to load ahead, so a scenario that needs real time gets it one way down.
    load: async () => {
      clock = installClock(input)
      await load()
      clock.loaded()
    },
    list: async () => load().then(async () => send('suite', { scenarios: await suite.scenarios() })),
    run: async (request) => {
      runtime.activate(request.mutant)
      await load()
      await suite.run(request, reporterFor(request, pathOf, clock, waits))
    },
  }

  runtime.activate(0)
  send('started', { forks: false })
  for (;;) {
    const request = await receive()
    await handlers[request.type](request).catch((error) => {
      stderr.write(`${error?.stack ?? error}\n`)
      send('unloadable')
    })
    send('done', { holds: process.getActiveResourcesInfo().some((kind) => /^(TCP|UDP|Process)/.test(kind)) })
  }
}
