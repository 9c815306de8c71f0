// Follows scenarios in the process that runs their steps, and says how each ended and where its
// error came from.
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { relative, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { watcherFor } from './killgate-answers.mjs'

// Taken now, before steps can install fake timers or replace them otherwise.
const { setImmediate } = globalThis
const { readFileSync } = fs
const nanoseconds = process.hrtime.bigint
/** After this, a page that is already open knows of a new scenario. */
const pagesMs = 55

Object.defineProperty(globalThis, '__killgateProbe', { value: true })
export const runtime = createRequire(import.meta.url)('./killgate-runtime.cjs')

/**
 * Gives a file's path from the repository's root, or null for one that is not the project's own.
 */
export function pathFinder(root) {
  const directory = process.cwd()
  const paths = new Map()
  return (name) => {
    if (!paths.has(name)) {
      const file = name.startsWith('file:') ? fileURLToPath(name) : resolve(directory, name)
      const path = relative(root, file)
      const foreign =
        path.startsWith('..') || /(^|\/)node_modules\//.test(path) || name.startsWith('node:')
      paths.set(name, foreign ? null : path)
    }
    return paths.get(name)
  }
}

/** Each as its text, file, line and column. */
export function framesIn(stack) {
  return Array.from(stack.matchAll(/^\s*at (?:.*? \(|async )?(.+?):(\d+):(\d+)\)?$/gm))
}

/**
 * Lets a promise that a step forgot to await be rejected now, rather than during some later
 * scenario.
 */
export function settle() {
  return new Promise((done) => setImmediate(done))
}

/**
 * Tells `throw new TypeError(…)` from the TypeError of a null dereference, by the code that a
 * stack's frame points at.
 */
function isMadeAt([, name, line, column] = [], type) {
  try {
    const lines = readFileSync(name.startsWith('file:') ? new URL(name) : name, 'utf8').split('\n')
    return new RegExp(`^(throw )?(new )?${type}\\(`).test(lines[line - 1].slice(column - 1))
  } catch {
    return false
  }
}

export function reporterFor(request, { send, pathOf, clock, waits }) {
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
      if (process.env.KILLGATE_PAGES)
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pagesMs)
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
      const result = {
        index,
        status: ticks > maxTicks ? 'looped' : status,
        failure,
        ticks,
        ms,
        skippedMs,
      }
      // A step that timed out may still be at work.
      const spoils = result.status === 'timeout' && !isStalled
      const { points, calls, errors: [thrown] = [] } = request.trace ? runtime.takeTrace() : {}
      if (thrown && failure?.message) failure.message += `\nThe page threw ${thrown}.`
      const hurried = waits?.end(request.learn && status === 'passed')
      const watched = await runtime.watcher?.end()
      await clock?.drain()
      if (request.trace) runtime.takeTrace()
      runtime.maxTicks = Number.POSITIVE_INFINITY
      const own = calls
        ?.map(([caller, ...rest]) => [pathOf(caller), ...rest])
        .filter(([path]) => path)
      send('result', { ...result, ...watched, spoils, hurried, points, calls: own })
    },
    /** How an error came about, and the innermost file of the project that its stack names. */
    describe(type, text) {
      const frames = framesIn(text)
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
