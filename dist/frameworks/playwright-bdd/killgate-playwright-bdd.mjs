// The probe for playwright-bdd 8 and 9. It runs the project's own `bddgen` and `playwright test`,
// each in a new process.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join, relative, resolve } from 'node:path'
import { homeOf, inProject, internal, splitArguments } from './killgate-playwright-bdd-project.mjs'
import { serveRuns, throughFiles } from './killgate-runs.mjs'

const inside = new URL('killgate-playwright-bdd-inside.mjs', import.meta.url).href

/** Gives its output if it fails. */
async function runNode(script, args, env) {
  const child = spawn(process.execPath, ['--import', inside, script, ...args], {
    env: { ...process.env, ...env },
  })
  let output = ''
  const keep = (text) => {
    output = (output + text).slice(-4000)
    if (env?.KILLGATE_SHOW) process.stderr.write(text)
  }
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', keep)
  const [status] = await once(child, 'close')
  return status === 0 ? undefined : output || `${basename(script)} ended with status ${status}.`
}

/**
 * The project's configuration without its servers, which are running already. Its paths are from
 * its own folder.
 */
function writeConfiguration(original) {
  const path = join(dirname(original), `killgate.config${extname(original)}`)
  writeFileSync(
    path,
    `import config from ${JSON.stringify(`./${basename(original)}`)}
const port = config.webServer?.port
if (port) process.env.PLAYWRIGHT_TEST_BASE_URL = \`http://localhost:\${port}\`
export default { ...config, webServer: undefined, forbidOnly: false, globalTimeout: 0 }
`,
  )
  return path
}

/** The first project that runs each test, by the test's file and line. */
function projectsIn({ config, suites }) {
  const specsIn = (suite) => [...(suite.specs ?? []), ...(suite.suites ?? []).flatMap(specsIn)]
  const places = specsIn({ suites }).map(({ file, line, tests }) => [
    `${resolve(config.rootDir, file)}:${line}`,
    tests.find(({ expectedStatus }) => expectedStatus !== 'skipped')?.projectName,
  ])
  return new Map(places.filter(([, project]) => project !== undefined).reverse())
}

await serveRuns(async ({ root, args, folder, show }) => {
  const { version, bin } = inProject('playwright-bdd/package.json')
  if (Number.parseInt(version, 10) < 8)
    throw new Error(`Killgate needs playwright-bdd 8 or later, and this is ${version}.`)
  const { config, tags, rest } = splitArguments(args)
  const { resolvedConfigFile } = internal('playwright/loadConfig').resolveConfigLocation(config)
  const playwright = join(homeOf('@playwright/test'), 'cli.js')
  let isStale = true
  // Its usual place is emptied between runs.
  process.env.PWTEST_CACHE_DIR = join(root, '..', 'playwright')

  function generate(part) {
    const flags = ['--config', resolvedConfigFile, ...(tags ? ['--tags', tags] : [])]
    return runNode(join(homeOf('playwright-bdd'), bin.bddgen), flags, { KILLGATE_PART: part })
  }

  async function test(flags, env) {
    const path = writeConfiguration(resolvedConfigFile)
    const quiet = [
      '--retries=0',
      '--workers=1',
      '--trace=off',
      `--output=${join(folder, 'output')}`,
    ]
    const all = ['test', '--config', path, '--pass-with-no-tests', ...quiet, ...flags]
    return runNode(playwright, all, env).finally(() => rmSync(path, { force: true }))
  }

  async function list(order, hear) {
    const rows = []
    const report = join(folder, 'list.json')
    const fault =
      (await throughFiles(
        order,
        (_type, row) => rows.push(row),
        () => generate('list'),
      )) ??
      (await test([...rest, '--list', '--reporter=json,line'], {
        PLAYWRIGHT_JSON_OUTPUT_NAME: report,
      }))
    if (fault) return fault
    const projects = projectsIn(JSON.parse(readFileSync(report, 'utf8')))
    for (const row of rows) {
      const project = projects.get(`${join(root, row.test)}:${row.key}`)
      if (project !== undefined) hear('row', { ...row, key: `${row.key} ${project}` })
    }
    return undefined
  }

  return {
    forks: true,
    async load() {
      isStale = (await generate('write')) !== undefined
    },
    async run(order, tests, hear) {
      if (!tests) return list(order, hear)
      const { scenarios: rows, bail, together } = order.request
      const isAltered = rows.some(({ altered }) => altered)
      const isWritten =
        !isStale && !isAltered && tests.every((path) => existsSync(join(root, path)))
      const fault = isWritten ? undefined : await generate('write')
      isStale = isAltered || fault !== undefined
      if (fault) return fault

      const escaped = (path) =>
        relative('', join(root, path)).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      const places = rows.map(({ test, key }) => `${escaped(test)}:${Number.parseInt(key, 10)}`)
      const projects = new Set(
        rows.map(({ key }) => key.slice(key.indexOf(' ') + 1)).filter(Boolean),
      )
      const flags = [
        ...places,
        ...[...projects].map((name) => `--project=${name}`),
        '--reporter=line',
      ]
      const stops = bail && !together ? ['--max-failures=1'] : []
      let hasBegun = false
      const listen = (type, fields) => {
        hasBegun ||= type === 'begin'
        hear(type, fields)
      }
      const output = await throughFiles(order, listen, () =>
        test([...flags, ...stops], show && { KILLGATE_SHOW: '1' }),
      )
      return hasBegun ? undefined : output
    },
  }
})
