// Loaded first into `bddgen`, `playwright test` and the processes that those start. It acts in the
// generator and in a worker.
import { resolve } from 'node:path'
import { adaptPlaywright } from './killgate-playwright.mjs'
import { inProject, internal } from './killgate-playwright-bdd-project.mjs'

/** A step that is missing then fails its own scenario, and not the whole suite. */
function allowMissingSteps() {
  internal('generate').TestFilesGenerator.prototype.checkMissingSteps = () => {}
}

function listRows(rows) {
  const { prototype } = internal('generate/file').TestFile
  const { build } = prototype
  prototype.build = function () {
    const built = build.call(this)
    const data = this.content
      .split('\n')
      .filter((line) => line.trimStart().startsWith('{"pwTestLine"'))
    for (const [index, { pwTestLine, pickleLine }] of data
      .map((line) => JSON.parse(line.slice(0, -1)))
      .entries()) {
      const steps = [...this.tests[index].stepsData.values()].map(
        ({ matchedDefinition: match }) => {
          const file = match && rows.pathOf(match.definition.uri)
          const values = match?.getStepMatchArguments().map(({ group }) => group.value) ?? []
          return {
            definition: file ? { file, line: match.definition.line } : null,
            values: values.filter(Boolean),
          }
        },
      )
      const place = {
        file: rows.pathOf(resolve(this.config.configDir, this.featureUri)),
        line: pickleLine,
      }
      if (place.file) rows.list(this.outputPath, String(pwTestLine), place, steps)
    }
    return built
  }
}

/** A worker tells its runner when each test begins and ends, and this listens in. */
function followTests(follow) {
  const { send } = process
  let rows
  let info
  let ending

  function start() {
    rows = follow(({ plain }) => adaptPlaywright({ scalesWaits: !plain }))
    const { prototype } = internal('runtime/bddStepInvoker').BddStepInvoker
    const { invoke } = prototype
    prototype.invoke = async function (...args) {
      const step = this.bddContext.stepIndex + 1
      const known = info.errors.length
      rows.step(step)
      await invoke.apply(this, args).catch((error) => {
        if (info.expectedStatus === 'passed') rows.fail(info.errors[0] ?? error, step)
        throw error
      })
      // A soft assertion does not throw.
      if (info.errors.length > known && info.expectedStatus === 'passed')
        rows.fail(info.errors[known], step)
      rows.step(null)
    }
    rows.loaded()
  }

  function begin() {
    info = inProject('@playwright/test').test.info()
    if (!rows) start()
    const key = `${info.line} ${info.project.name}`
    if (rows.wants(info.file, key)) rows.begin(info.file, key)
  }

  function end() {
    const isSkipped = info.status === 'skipped'
    if (!isSkipped && info.status !== info.expectedStatus)
      rows.fail(info.errors[0] ?? 'It was expected to fail.')
    ending = rows.end(isSkipped)
  }

  process.send = function (message, ...rest) {
    const { method } = message.params ?? {}
    if (method === 'testBegin') begin()
    if (method === 'testEnd') end()
    if (method !== 'done' || !ending) return send.call(this, message, ...rest)
    ending.then(() => send.call(this, message, ...rest))
    return true
  }
}

const part = process.env.KILLGATE_PART
const isWorker =
  process.send && /\/playwright\/lib\/(common\/process|worker\/\w+)\.js$/.test(process.argv[1])
const follower = () =>
  import('./killgate-rows.mjs').then(({ followRowsThroughFiles }) => followRowsThroughFiles)
if (part) allowMissingSteps()
if (part === 'list') listRows((await follower())())
if (isWorker) followTests(await follower())
