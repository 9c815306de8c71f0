// Keeps the project's own Vitest open, with the files that it has transformed. Each test file gets
// a new process or thread.
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { mayHoldScenarios, serveRuns, throughFiles } from './killgate-runs.mjs'

const ownFile = (name) => fileURLToPath(new URL(name, import.meta.url))
const inOrder = {
  fileParallelism: false,
  maxWorkers: 1,
  isolate: true,
  retry: 0,
  bail: 0,
  allowOnly: true,
}

async function openVitest({ args, folder, show }) {
  const require = createRequire(join(process.cwd(), 'package.json'))
  const { version } = require('vitest/package.json')
  if (Number.parseInt(version, 10) < 3)
    throw new Error(`Killgate needs Vitest 3 or later, and this is ${version}.`)
  const { createVitest, parseCLI } = await import(pathToFileURL(require.resolve('vitest/node')))
  const { filter, options } = parseCLI(['vitest', ...args])
  Object.assign(process.env, {
    TEST: 'true',
    VITEST: 'true',
    NODE_ENV: process.env.NODE_ENV ?? 'test',
  })

  // Vitest keeps what it has transformed in the temporary folder, and ours is emptied between runs.
  const { TMPDIR = '/tmp' } = process.env
  process.env.TMPDIR = folder
  const vitest = await createVitest('test', {
    ...options,
    ...inOrder,
    ...{
      run: true,
      watch: false,
      ui: false,
      api: false,
      update: false,
      cache: false,
      coverage: { enabled: false },
    },
    reporter: undefined,
    reporters: show ? ['default'] : [{}],
  })
  process.env.TMPDIR = TMPDIR
  await (vitest.standalone ?? vitest.init).call(vitest)
  return { vitest, filter }
}

function refusalOf({ project, moduleId }) {
  const remedy =
    'Name the other projects in runner-args, as in --project=NAME, to gate only their scenarios.'
  const cause = `${relative('', moduleId)} runs in Vitest's browser mode (${project.name})`
  return `${cause}, which Killgate cannot run. ${remedy}`
}

/** `rowsFile` is our module that knows which rows the library's tests stand for. */
export function serveVitest(library, rowsFile) {
  return serveRuns(async (start) => {
    const opened = await openVitest(start).catch((error) => {
      if (error.code === 'MODULE_NOT_FOUND' || error.message.startsWith('Killgate')) throw error
      // The fault is in the project's configuration.
      return { fault: error.stack }
    })
    if (opened.fault) return { forks: true, run: async () => opened.fault }
    const { vitest, filter } = opened
    const all = await vitest.globTestSpecifications(filter)
    const specifications = all.filter(({ moduleId }) => mayHoldScenarios(moduleId))
    const projects = [...new Set(specifications.map(({ project }) => project))]
    for (const { config, vite } of projects) {
      const resolved = await vite.pluginContainer.resolveId(
        library,
        join(config.root, 'index.js'),
        { ssr: true },
      )
      const env = {
        ...config.env,
        KILLGATE_LIBRARY: resolved?.id ?? library,
        KILLGATE_ROWS: ownFile(rowsFile),
      }
      Object.assign(config, inOrder, { env, runner: ownFile('killgate-vitest-runner.mjs') })
      // Under jsdom, Vite serves no file from outside the project.
      vite.config.server.fs.allow.push(ownFile('.').slice(0, -1))
      config.sequence = { ...config.sequence, shuffle: false, concurrent: false }
    }
    let altered = []

    return {
      // What a global set-up starts lives in this process.
      forks: [vitest, ...projects].every(({ config }) => config.globalSetup.length === 0),
      async run(order, tests, hear) {
        const inBrowser = specifications.find(({ project }) => project.config.browser?.enabled)
        if (inBrowser) return refusalOf(inBrowser)
        const lastAltered = altered
        altered =
          order.request?.scenarios.flatMap((row) =>
            row.altered ? join(start.root, row.file) : [],
          ) ?? []
        for (const path of [...lastAltered, ...altered]) vitest.invalidateFile(path)

        const paths =
          tests?.map((test) => join(start.root, test)) ??
          specifications.map(({ moduleId }) => moduleId)
        return throughFiles(order, hear, async () => {
          // One at a time, since Vitest would put them in an order of its own.
          for (const path of tests ? paths : new Set(paths.sort())) {
            const specification = specifications.find(({ moduleId }) => moduleId === path)
            const { unhandledErrors } = await vitest.runTestSpecifications([specification])
            const [file] = vitest.state.getFiles([path])
            const hasRun = file?.tasks.length > 0 && file.result !== undefined
            const errors = hasRun ? [] : [...(file?.result?.errors ?? []), ...unhandledErrors]
            const fault = errors.find(({ message }) => !message.startsWith('No test suite found'))
            vitest.state.clearErrors()
            if (fault) return `${relative('', path)}: ${fault.stack ?? fault.message}`
          }
          return undefined
        })
      },
    }
  })
}
