// Vitest's own runner of one file, made to run only the wanted rows and to tell of them.
//
// The library's module gives `wrap`, for what the tests import, and `rowsIn`: each row of a file,
// with the tests or suites that make it up. To list them, they are run with steps and hooks that do
// nothing.
import * as vitest from 'vitest'
import { rowsThroughFiles } from './killgate-rows.mjs'

const { TestRunner = (await import('vitest/runners')).VitestTestRunner, vi } = vitest
const { adapt } = await import(/* @vite-ignore */ process.env.KILLGATE_ROWS)

const isOn = (task) => ['run', 'queued'].includes(task.mode) && (!task.suite || isOn(task.suite))

/** A suite with nothing left to run is skipped, so that its hooks do not run either. */
function keepOnly(task, kept) {
  const isKept =
    kept.has(task) || (task.tasks ?? []).map((one) => keepOnly(one, kept)).includes(true)
  if (!isKept) task.mode = 'skip'
  Object.assign(task, { concurrent: false, retry: 0, repeats: 0 })
  return isKept
}

export default class extends TestRunner {
  #rows = rowsThroughFiles()
  #library = adapt(this.#rows)
  #found = []
  #file

  async onBeforeCollect(...given) {
    vi.doMock(process.env.KILLGATE_LIBRARY, async (original) =>
      this.#library.wrap(await original()),
    )
    await super.onBeforeCollect?.(...given)
  }

  async onBeforeRunFiles(files) {
    const [file] = files
    const isWanted = ({ key }) => this.#rows.isListing || this.#rows.wants(file.filepath, key)
    this.#file = file.filepath
    this.#found = this.#library.rowsIn(file, isOn).filter(isWanted)
    const kept = new Set(this.#found.flatMap(({ tasks }) => tasks))
    if (file.tasks.length > 0) keepOnly(file, kept)
    this.#rows.loaded()
    await super.onBeforeRunFiles?.(files)
  }

  #before(task) {
    const row = this.#found.find(({ tasks }) => tasks[0] === task)
    if (!row) return
    this.#library.begin()
    if (this.#rows.isListing) return
    if (this.#rows.wants(this.#file, row.key)) this.#rows.begin(this.#file, row.key)
    else
      for (const one of row.tasks.flatMap((one) => [one, ...(one.tasks ?? [])])) one.mode = 'skip'
  }

  async #after(task) {
    const [error] = task.result?.state === 'fail' ? (task.result.errors ?? []) : []
    if (error) this.#rows.fail(error)
    this.#rows.step(null)
    const row = this.#found.find(({ tasks }) => tasks.at(-1) === task)
    if (row) row.isOver = true
    if (row && this.#rows.isListing) this.#list(row)
    else if (row) await this.#rows.end(task.result?.state === 'skip')
    else if (error && task.tasks) await this.#failRest(task, error)
  }

  #list(row) {
    const { place, steps } = this.#library.describe(row)
    if (place) this.#rows.list(this.#file, row.key, place, steps)
  }

  /** A hook of the suite has failed, and its rows never began. */
  async #failRest(suite, error) {
    const isWithin = (task) =>
      task === suite || (task !== task.file && isWithin(task.suite ?? task.file))
    for (const row of this.#found.filter(
      ({ isOver, tasks }) => !isOver && isWithin(tasks.at(-1)),
    )) {
      if (!this.#rows.wants(this.#file, row.key)) continue
      this.#rows.begin(this.#file, row.key)
      this.#rows.fail(error)
      await this.#rows.end()
    }
  }

  async onBeforeRunSuite(suite) {
    this.#before(suite)
    await super.onBeforeRunSuite?.(suite)
  }

  async onAfterRunSuite(suite) {
    await super.onAfterRunSuite?.(suite)
    await this.#after(suite)
  }

  async onBeforeRunTask(test) {
    this.#before(test)
    await super.onBeforeRunTask?.(test)
  }

  async onAfterRunTask(test) {
    await super.onAfterRunTask?.(test)
    await this.#after(test)
  }
}
