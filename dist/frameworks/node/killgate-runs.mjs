// The half of a probe that drives a general runner, such as Jest, in which each row of a scenario
// is a test.
//
// The process that runs the steps gets an order, and tells of each row as killgate-rows.mjs does.
// This joins the rows up.
import {
  closeSync,
  constants,
  mkdirSync,
  openSync,
  readFileSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { join } from 'node:path'
import { answer, receive, refuse, send } from './killgate-channel.mjs'
import { setUp, traceEnd } from './killgate-set-up.mjs'

const { setInterval, clearInterval } = globalThis
const { stderr } = process
const now = performance.now.bind(performance)
const pollMs = 10

/** A runner's own process can run source too, as when it starts a server before the tests. */
function activate(mutant) {
  const file = openSync(new URL('active', import.meta.url), constants.O_RDWR | constants.O_CREAT)
  writeSync(file, String(mutant).padStart(12), 0)
  closeSync(file)
}

/** Whether a test file may hold scenarios. The others are never loaded. */
export function mayHoldScenarios(path) {
  return (
    /\.feature(\.md)?$/.test(path) ||
    /cucumber|\.feature\b|[a-z]Feature\(/.test(readFileSync(path, 'utf8'))
  )
}

/**
 * Passes an order to tests in other processes, and what they say to `hear`. They use files, which
 * no hang can hold up.
 */
export async function throughFiles(order, hear, run) {
  const [orderFile, eventsFile] = ['order.json', 'events'].map((name) => join(order.folder, name))
  writeFileSync(orderFile, JSON.stringify(order))
  writeFileSync(eventsFile, '')
  const events = openSync(eventsFile, 'r')
  let unfinished = Buffer.alloc(0)
  const read = () => {
    const bytes = Buffer.concat([unfinished, readFileSync(events)])
    const end = bytes.lastIndexOf('\n') + 1
    unfinished = bytes.subarray(end)
    for (const line of bytes.toString('utf8', 0, end).split('\n').slice(0, -1))
      hear(...JSON.parse(line))
  }
  const timer = setInterval(read, pollMs)
  try {
    return await run()
  } finally {
    clearInterval(timer)
    read()
    closeSync(events)
  }
}

function joined(results) {
  const all = (name) =>
    results.some((one) => one[name]) ? results.flatMap((one) => one[name] ?? []) : undefined
  const deciding = results.findLast(({ status }) => status !== 'skipped') ?? {
    status: 'skipped',
    failure: null,
  }
  return {
    ...deciding,
    ticks: results.reduce((total, { ticks = 0 }) => total + ticks, 0),
    hurried: results.some(({ hurried }) => hurried),
    replaced: results.find(({ replaced }) => replaced)?.replaced,
    answers: all('answers'),
    points: all('points') && [...new Set(all('points'))],
    calls: all('calls'),
  }
}

function rowsOf({ scenarios }) {
  return scenarios.flatMap((scenario, index) =>
    JSON.parse(scenario.handle).map(([test, key], row) => {
      return { ...scenario, line: scenario.rows[row], scenario: index, row, test, key }
    }),
  )
}

async function run(request, runner, order) {
  const rows = rowsOf(request)
  const results = request.scenarios.map(() => [])
  const ended = new Set()
  let isStopped = false
  let begun
  let running
  let since = now()
  let traced = traceEnd()

  const begin = (index) => {
    if (begun !== index) send('begin', { index })
    begun = index
  }
  const end = (index) => {
    const result = joined(results[index])
    ended.add(index)
    isStopped = request.bail && !request.together && result.status === 'failed'
    // Starting a test file is most of what a run costs, so it counts.
    send('result', { ...result, index, ms: now() - since })
    since = now()
  }
  const hear = (type, fields) => {
    if (type === 'set up') return setUp.addTestCode(fields.points)
    if (type === 'loaded') {
      setUp.addTraced(traced, fields.tracedBefore)
      traced = undefined
      setUp.addTestCode(fields.points)
      return send(type, { points: [...new Set([...setUp.points(), ...fields.points])] })
    }
    if (type === 'begin') {
      breakOff()
      traced = undefined
      running = rows[fields.index]
    }
    if (!running || isStopped || ended.has(running.scenario)) return
    const { scenario, row } = running
    if (type === 'begin') return begin(scenario)
    if (type === 'step') return send(type, { row, step: fields.step })
    running = undefined
    results[scenario].push({ ...fields, failure: fields.failure && { ...fields.failure, row } })
    if (fields.failure || results[scenario].length === request.scenarios[scenario].rows.length)
      end(scenario)
  }
  const failure = (message) => ({ row: 0, step: null, signal: 'runtime', file: null, message })
  /** Fails the row that is running, if there is one. */
  const breakOff = (message = 'The process of the test ended.') =>
    hear('result', { status: 'failed', failure: failure(message) })

  activate(request.mutant)
  const tests = [...new Set(rows.map(({ test }) => test))]
  const fault = await runner.run(
    { ...order, request: { ...request, scenarios: rows } },
    tests,
    hear,
  )
  breakOff(fault)
  for (const [index, { altered }] of request.scenarios.entries()) {
    if (ended.has(index) || isStopped) continue
    if (fault) throw fault
    begin(index)
    if (altered) results[index].push({ status: 'unbound', failure: failure('') })
    end(index)
  }
}

/**
 * `open` gives the runner. Its `run(order, tests, hear)` lists all tests if the order has no
 * request, and gives the text of what kept a file from loading. `forks` says that each run has new
 * processes.
 */
export async function serveRuns(open) {
  const start = await receive()
  const order = { ...start, folder: join(start.root, '..', `run-${process.pid}`) }
  mkdirSync(order.folder, { recursive: true })
  process.env.KILLGATE_RUN = order.folder
  process.on('unhandledRejection', (error) => stderr.write(`${error?.stack ?? error}\n`))
  const traced = traceEnd()
  const runner = await open(order).catch(refuse)
  setUp.addTraced(traced, traceEnd())

  const handlers = {
    async load() {
      await runner.load?.()
      send('loaded', { points: [] })
    },
    async list() {
      const rows = []
      const fault = await runner.run(
        order,
        undefined,
        (type, row) => type === 'row' && rows.push(row),
      )
      if (fault) throw fault
      send('rows', { rows })
    },
    renew: async () => {},
    run: (request) => run(request, runner, order),
  }
  activate(0)
  send('started', { forks: runner.forks })
  await answer(handlers, () => ({ holds: false, ...runner.state?.() }))
}
