// Loaded first into `bddgen`, `playwright test` and the processes that those start. It acts in the
// generator and in a worker.
import { resolve } from 'node:path'
import { internal } from './killgate-playwright-bdd-project.mjs'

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

const part = process.env.KILLGATE_PART
const isWorker =
  process.send && /\/playwright\/lib\/(common\/process|worker\/\w+)\.js$/.test(process.argv[1])
if (part) allowMissingSteps()
if (part === 'list') listRows((await import('./killgate-rows.mjs')).rowsThroughFiles())
if (isWorker) await import('./killgate-playwright-bdd-worker.mjs')
