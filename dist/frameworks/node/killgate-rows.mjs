// Follows the rows of scenarios in the process that a general runner gives to its tests. See
// killgate-runs.mjs.
import fs from 'node:fs'
import { join } from 'node:path'
import { framesIn, pathFinder, reporterFor, runtime } from './killgate-reporter.mjs'
import { traceEnd } from './killgate-set-up.mjs'

const { appendFileSync, readFileSync } = fs
const timedOut =
  /^(\w*Error: )?(thrown: "Exceeded timeout|(Test|Hook|Step) timed out|Test timeout of)/m
const unbound = /^(Error: )?(Missing step: |Undefined\. Implement|Ambiguous step: )/m

export function followRows(order, send, waits) {
  const { request } = order
  const pathOf = pathFinder(order.root)
  const reporter = request && reporterFor(request, { send, pathOf, waits })
  const indexOf = (file, key) =>
    request.scenarios.findIndex((row) => row.key === key && row.test === pathOf(file))
  const failed = new Set()
  let isStopped = false
  let current
  const tracedBefore = traceEnd()
  runtime.activate(request?.mutant ?? 0)

  return {
    isListing: !request,
    /** An altered value may bind to no step, and the other scenarios of its file must still run. */
    hasAltered: request?.scenarios.some(({ altered }) => altered) ?? false,
    pathOf,

    /**
     * The innermost place of the project in the stack of an error, which the runner has mapped to
     * the source.
     */
    placeOf({ stack }) {
      const [, name, line] = framesIn(stack).find(([, name]) => pathOf(name)) ?? []
      return name ? { file: pathOf(name), line: Number(line) } : null
    },
    list: (file, key, place, steps) => send('row', { test: pathOf(file), key, place, steps }),
    loaded: () => send('loaded', { points: runtime.takeTrace().points, tracedBefore }),
    /** After a test that is no row. */
    setUp: () => send('set up', { points: runtime.takeTrace().points }),

    wants(file, key) {
      const row = request?.scenarios[indexOf(file, key)]
      return row !== undefined && !isStopped && !failed.has(row.scenario)
    },
    begin(file, key) {
      current = { index: indexOf(file, key), step: null }
      reporter.begin(current.index)
    },
    /** Null is a hook. */
    step(index) {
      if (!current) return
      current.step = index
      reporter.step(0, index)
    },
    /** The first error of a row decides it. */
    fail(error, step = current?.step) {
      if (!current) return
      const type = error?.matcherResult ? 'AssertionError' : (error?.name ?? 'Error')
      const text = [
        error?.message ?? error,
        ...framesIn(error?.stack ?? '').map(([frame]) => frame),
      ].join('\n')
      current.error ??= { step, type, text: error?.name ? `${error.name}: ${text}` : text }
    },
    async end(isSkipped = false) {
      if (!current) return
      const { index, error } = current
      current = undefined
      if (!error) return reporter.end(index, isSkipped ? 'skipped' : 'passed', null)
      const status = timedOut.test(error.text)
        ? 'timeout'
        : unbound.test(error.text)
          ? 'unbound'
          : 'failed'
      failed.add(request.scenarios[index].scenario)
      isStopped = request.bail && !request.together && status === 'failed'
      await reporter.end(index, status, {
        row: 0,
        step: error.step,
        ...reporter.describe(error.type, error.text),
      })
    },
  }
}

// A process of the runner's own making gets its order, and answers, through files.

export function readOrder() {
  return JSON.parse(readFileSync(join(process.env.KILLGATE_RUN, 'order.json'), 'utf8'))
}

export function tell(...event) {
  appendFileSync(join(process.env.KILLGATE_RUN, 'events'), `${JSON.stringify(event)}\n`)
}

export function rowsThroughFiles(order = readOrder(), waits = undefined) {
  return followRows(order, tell, waits)
}

/** The words of a step that it got as arguments. A table or a doc string is no such word. */
export function valuesAmong(args) {
  return args
    .filter((one) => ['string', 'number', 'boolean', 'bigint'].includes(typeof one) && one !== '')
    .map(String)
}
