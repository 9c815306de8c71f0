// Runs in a worker of Playwright. The worker tells its runner when each test begins and ends, and
// this listens in.
//
// In fast mode it also takes the worker over, once the runner has done its set-up and sends the
// first scenario. From then on the runner only waits, and the probe sends a signal for each order.
import { join } from 'node:path'
import { adaptPlaywright } from './killgate-playwright.mjs'
import { endPolls, scalePolls } from './killgate-playwright-bdd-polls.mjs'
import { inProject, internal, parseKey } from './killgate-playwright-bdd-project.mjs'
import { runtime } from './killgate-reporter.mjs'
import { readOrder, rowsThroughFiles, tell } from './killgate-rows.mjs'

const { emit, send } = process
let order = readOrder()
// The file of fixtures, with all the source that it imports, loads before the first test begins.
runtime.active = order.request?.mutant ?? 0
let rows
let waits
let info
let row
/** Playwright does not wait for our reports, so each is queued behind the last. */
let reported = Promise.resolve()
/** Playwright has begun to stop this worker. */
let isSpent = false
/** Set once the worker is ours. */
let onDone

/** The step as its feature file states it now, since the generated test has the old values. */
async function reread(invoker, text) {
  const { config, bddTestData, stepIndex, tags } = invoker.bddContext
  const loader = new (internal('gherkin/featuresLoader').FeaturesLoader)()
  await loader.load([join(order.root, row.file)], { defaultDialect: config.language })
  const { pickles } = loader.getDocumentsWithPickles()[0]
  const step = pickles.find(({ location }) => location.line === row.line).steps[stepIndex + 1]
  const { keywordType } = bddTestData.steps[stepIndex + 1]
  const [before, after] = [text, step.text].map(
    (one) => invoker.stepFinder.findDefinitions(keywordType, one, tags)[0]?.definition,
  )
  if (before !== after) throw new Error(`Missing step: ${step.text}`)
  return [step.text, step.argument]
}

function followSteps() {
  const { prototype } = internal('runtime/bddStepInvoker').BddStepInvoker
  const { invoke } = prototype
  async function invokeAltered(text, _argument, fixtures) {
    return invoke.call(this, ...(await reread(this, text)), fixtures)
  }
  prototype.invoke = async function (...args) {
    const step = this.bddContext.stepIndex + 1
    const known = info.errors.length
    await reported
    rows.step(step)
    await (onDone && row?.altered ? invokeAltered : invoke).apply(this, args).catch((error) => {
      if (info.expectedStatus === 'passed') rows.fail(info.errors[0] ?? error, step)
      throw error
    })
    // A soft assertion does not throw.
    if (info.errors.length > known && info.expectedStatus === 'passed')
      rows.fail(info.errors[known], step)
    endPolls(info.errors.length > known)
    rows.step(null)
  }
}

function begin() {
  const isFirst = !info
  info = inProject('@playwright/test').test.info()
  if (isFirst) {
    waits = adaptPlaywright({ scalesWaits: !order.plain })
    followSteps()
  }
  if (waits) scalePolls(info)
  rows ??= rowsThroughFiles(order, waits)
  if (isFirst) rows.loaded()
  const { file, line, project } = info
  reported = reported.then(() => {
    row = order.request.scenarios.find(({ key }) => {
      const wanted = parseKey(key)
      return wanted.line === line && wanted.project === project.name && rows.wants(file, key)
    })
    if (row) rows.begin(file, row.key)
  })
  if (!onDone) return
  // Playwright gives up a worker whose test has failed, and the browser with it.
  const isFailure = info._isFailure
  info._isFailure = function () {
    return this.status !== 'failed' && isFailure.call(this)
  }
}

function end() {
  const { status, expectedStatus, errors } = info
  isSpent ||= Boolean(onDone && info._isFailure())
  endPolls(status !== expectedStatus)
  reported = reported.then(() => {
    if (!row) return rows.setUp()
    const isSkipped = status === 'skipped'
    if (!isSkipped && status !== expectedStatus) rows.fail(errors[0] ?? 'It was expected to fail.')
    return rows.end(isSkipped)
  })
}

process.send = function (message, ...rest) {
  const { method, params } = message.params ?? {}
  if (method === 'testBegin') begin()
  if (method === 'testEnd') end()
  if (onDone && method === 'done') onDone(params)
  if (onDone) return true
  if (method !== 'done') return send.call(this, message, ...rest)
  reported.then(() => send.call(this, message, ...rest))
  return true
}

/** A browser is one child process, and talks through pipes. */
function holdsResources() {
  const kinds = process.getActiveResourcesInfo()
  const children = kinds.filter((kind) => kind.startsWith('Process'))
  const hasServer = kinds.some((kind) => /^(TCPServer|UDP)/.test(kind))
  return hasServer || children.length > 1 || Boolean(info?.config.globalSetup)
}

/** `first` is the runner's own request for a test, which serves as the pattern for ours. */
async function carryOut(first) {
  const [entry] = first.params.params.entries
  let fault
  for (const { test, key } of order.todo) {
    const file = join(order.root, test)
    if (isSpent) break
    if (rows && !rows.wants(file, key)) continue
    const params = { file, entries: [{ ...entry, testId: parseKey(key).id }] }
    const { fatalErrors, fatalUnknownTestIds } = await new Promise((resolve) => {
      onDone = resolve
      emit.call(process, 'message', { ...first, params: { ...first.params, params } })
    })
    await reported
    fault = fatalErrors[0]?.stack ?? fatalErrors[0]?.message ?? fatalUnknownTestIds?.join()
    isSpent ||= fault !== undefined
  }
  tell('done', { pid: process.pid, isSpent, fault, holds: holdsResources() })
}

function takeOver(first) {
  for (const event of ['unhandledRejection', 'uncaughtException'])
    process.on(event, () => {
      isSpent = true
    })
  process.on('SIGUSR2', () => {
    order = readOrder()
    rows = undefined
    carryOut(first)
  })
  carryOut(first)
  return true
}

process.emit = function (name, ...args) {
  const { method, params } = (name === 'message' && args[0].params) || {}
  const isScenario = ({ testId }) => order.todo?.some(({ key }) => parseKey(key).id === testId)
  return method === 'runTestGroup' && params.entries.some(isScenario)
    ? takeOver(args[0])
    : emit.call(this, name, ...args)
}
