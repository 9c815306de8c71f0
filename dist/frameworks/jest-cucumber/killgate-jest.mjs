// The probe for jest-cucumber. The project's own Jest runs each file in this process, with modules
// of its own.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { holdsResources } from './killgate-channel.mjs'
import { watchFile } from './killgate-jest-cucumber.mjs'
import { followRows } from './killgate-rows.mjs'
import { mayHoldScenarios, serveRuns } from './killgate-runs.mjs'

/** Jest keeps some of each file that it has run. Past this, the process is not used again. */
const mostHeapBytes = 1e9

await serveRuns(async ({ root, args }) => {
  const cwd = process.cwd()
  const besides = (require, name) => createRequire(require.resolve(`${name}/package.json`))
  const inProject = createRequire(join(cwd, 'package.json'))
  const { version } = inProject('jest/package.json')
  if (Number.parseInt(version, 10) < 29)
    throw new Error(`Killgate needs Jest 29 or later, and this is ${version}.`)
  const inCli = besides(besides(inProject, 'jest'), 'jest-cli')
  const circus = besides(inCli, 'jest-config')('jest-circus/runner')
  process.env.NODE_ENV ??= 'test'

  const given = inCli('yargs/yargs')(args)
    .options(inCli('./').yargsOptions ?? {})
    .parse()
  const options = {
    ...Object.fromEntries(
      Object.entries(given).filter(([name]) => name.length > 1 || name === '_'),
    ),
    ...{
      runInBand: true,
      maxWorkers: undefined,
      workerIdleMemoryLimit: undefined,
      bail: 0,
      randomize: false,
    },
    ...{
      watch: false,
      watchAll: false,
      watchman: false,
      coverage: false,
      collectCoverage: false,
      notify: false,
    },
    ...{ ci: true, updateSnapshot: false, passWithNoTests: true, reporters: ['default'] },
    cacheDirectory: join(root, '..', 'jest'),
    testRunner: fileURLToPath(new URL('killgate-jest-runner.cjs', import.meta.url)),
  }
  const jest = (more) =>
    inProject('jest').runCLI({ ...options, ...more }, options.projects ?? [cwd])

  async function findTests() {
    const { log } = console
    let paths = []
    console.log = (text) => {
      paths = text.startsWith('["') ? JSON.parse(text) : paths
    }
    await jest({ listTests: true, json: true }).finally(() => Object.assign(console, { log }))
    return paths.filter(mayHoldScenarios).sort()
  }

  return {
    forks: false,
    state() {
      const holds = holdsResources()
      return {
        holds,
        reloads: true,
        renews: !holds && process.memoryUsage().heapUsed < mostHeapBytes,
      }
    },
    async run(order, tests, hear) {
      const rows = followRows(order, hear)
      globalThis.__killgateJestRunner = (
        globalConfig,
        config,
        environment,
        modules,
        file,
        ...rest
      ) => {
        watchFile(rows, environment, modules, file)
        return (circus.default ?? circus)(globalConfig, config, environment, modules, file, ...rest)
      }
      const paths = tests?.map((test) => join(root, test)) ?? (await findTests())
      if (paths.length === 0) return undefined
      const { results } = await jest({
        _: paths,
        runTestsByPath: true,
        testPathPattern: [],
        testPathPatterns: [],
      })
      return results.testResults.find(({ testExecError }) => testExecError)?.failureMessage
    },
  }
})
