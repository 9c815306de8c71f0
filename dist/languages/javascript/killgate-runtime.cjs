// What instrumented JavaScript calls: the switch, the trace, the loop guard and the watch on
// answers.
//
// A process or thread that the steps start learns the active mutant from a file and appends its
// trace to another, so neither depends on the environment that it was given, nor on its ending
// cleanly. A server outlives a scenario, so the first file also has a mark that changes with each,
// and is read again in every task.
const { randomInt } = require('node:crypto')
const fs = require('node:fs')
const path = require('node:path')

const activeFile = path.join(__dirname, 'active')
const traceFile = path.join(__dirname, 'trace')
const childStarted = 0
/**
 * Reading the stack is slow, so only a function's first calls in each step are asked who made them.
 */
const callsExamined = 50

const { queueMicrotask } = globalThis
const { readSync, writeSync } = fs
const isProbe = Boolean(globalThis.__killgateProbe)
/** @type {Set<number>} */
const hits = new Set()
/** @type {Map<number, number>} */
const examined = new Map()
/** @type {Map<string, [string, number, number | null]>} */
const calls = new Map()
/** @type {number | null} */
let step = null
const trace = growing(traceFile)
/** What pages have thrown. */
const errors = growing(path.join(__dirname, 'errors'))
// Opened once and overwritten in place: truncating a file makes some file systems flush it.
const active = fs.openSync(activeFile, fs.constants.O_RDWR | fs.constants.O_CREAT)

let inTask = false
let state = ''
let mutant = 0

/**
 * A file that other processes add lines to.
 * @param {string} name
 */
function growing(name) {
  const file = fs.openSync(name, 'a+')
  let known = fs.fstatSync(file).size
  function takeLines() {
    const added = Buffer.alloc(fs.fstatSync(file).size - known)
    known += readSync(file, added, 0, added.length, known)
    return added.toString().split('\n').slice(0, -1)
  }
  return { file, takeLines }
}

function beginTask() {
  inTask = true
  queueMicrotask(() => {
    inTask = false
  })
  const bytes = Buffer.alloc(24)
  const now = bytes.toString('latin1', 0, readSync(active, bytes, 0, bytes.length, 0))
  if (now !== state) hits.clear()
  state = now
  mutant = Number(now.slice(0, 12))
}

/** @param {number} point */
function hit(point) {
  if (!isProbe && !inTask) beginTask()
  if (hits.has(point)) return
  hits.add(point)
  if (!isProbe) writeSync(trace.file, `${point}\n`)
}

/** @param {number} point */
function enter(point) {
  hit(point)
  const count = examined.get(point) ?? 0
  if (!isProbe || count >= callsExamined) return
  examined.set(point, count + 1)
  const { prepareStackTrace, stackTraceLimit } = Error
  const holder = {}
  Object.assign(Error, { prepareStackTrace: (_error, frames) => frames, stackTraceLimit: 4 })
  Error.captureStackTrace(holder, enter)
  // Built-in callers, such as Array.prototype.map, have no file.
  const caller = holder.stack.slice(1).find((frame) => frame.getFileName())
  Object.assign(Error, { prepareStackTrace, stackTraceLimit })
  const call = caller && [caller.getFileName(), point, step]
  if (call) calls.set(call.join(), call)
}

/** @param {number | null} index */
function beginStep(index) {
  step = index
  examined.clear()
}

function tick() {
  if (++runtime.ticks > runtime.maxTicks) throw new RangeError('This loop seems endless.')
}

/** @param {number} number */
function activate(number) {
  runtime.active = number
  fs.writeSync(active, String(number).padStart(12), 0)
  // What was added since the last run is the doing of another probe's.
  for (const file of [trace, errors]) file.takeLines()
}

function beginScenario() {
  writeSync(active, String(randomInt(1e9)).padStart(12), 12)
}

/**
 * The points hit since the last call, in order, and which file called which function in which step.
 */
function takeTrace() {
  for (const line of trace.takeLines()) hits.add(Number(line))
  const taken = { points: [...hits], calls: [...calls.values()], errors: errors.takeLines() }
  beginStep(null)
  hits.clear()
  calls.clear()
  return taken
}

const runtime = {
  active: 0,
  ticks: 0,
  maxTicks: Number.POSITIVE_INFINITY,
  /** From killgate-answers.mjs, while a scenario is watched. */
  watcher: null,
  answer: (site, value) => (runtime.watcher ? runtime.watcher.answer(site, value) : value),
  received: (site, value) => (runtime.watcher ? runtime.watcher.received(site, value) : value),
  stepNow: () => step,
  hit,
  enter,
  beginStep,
  tick,
  activate,
  beginScenario,
  takeTrace,
}
if (!isProbe) {
  const get = () => {
    if (!inTask) beginTask()
    return mutant
  }
  Object.defineProperty(runtime, 'active', { get })
  hit(childStarted)
}
// Not enumerable, for the suites that look for leaked globals.
Object.defineProperty(globalThis, '__killgateRuntime', { value: runtime })
module.exports = runtime
