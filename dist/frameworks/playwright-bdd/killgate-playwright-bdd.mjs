// The probe for playwright-bdd 8 and 9. It runs the project's own `bddgen` and `playwright test`.
// Plain mode starts both for each run, and fast mode keeps Playwright's workers.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, extname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { keptWorkers } from './killgate-playwright-bdd-kept.mjs'
import {
  homeOf,
  inProject,
  internal,
  keyOf,
  parseKey,
  splitArguments,
} from './killgate-playwright-bdd-project.mjs'
import { serveRuns, throughFiles } from './killgate-runs.mjs'

const inside = new URL('killgate-playwright-bdd-inside.mjs', import.meta.url).href
const lister = fileURLToPath(new URL('killgate-playwright-bdd-list.cjs', import.meta.url))
/**
 * A worker can lack the source map of a file that its runner did not load, and then finds no
 * scenario in it. This loads each generated file, and selects nothing: their first line is a
 * comment.
 */
const everyFile = String.raw`\.feature\.spec\.js:1`

/** `ended` gives its output if it fails. */
function runNode(script, args, env, show = false) {
  const child = spawn(process.execPath, ['--import', inside, script, ...args], {
    env: { ...process.env, ...env },
  })
  let output = ''
  const keep = (text) => {
    output = (output + text).slice(-4000)
    if (show) process.stderr.write(text)
  }
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', keep)
  const ended = once(child, 'close').then(([status]) =>
    status === 0 ? undefined : output || `${basename(script)} ended with status ${status}.`,
  )
  return { child, ended }
}

function ownConfiguration(original) {
  return join(dirname(original), `killgate.config${extname(original)}`)
}

/**
 * The project's configuration without its servers, which are running already. Its paths are from
 * its own folder.
 */
function writeConfiguration(original) {
  const path = ownConfiguration(original)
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

function flagsFor(rows, root) {
  const escaped = (path) => relative('', join(root, path)).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const projects = new Set(rows.map(({ key }) => parseKey(key).project).filter(Boolean))
  return [
    ...rows.map(({ test, key }) => `${escaped(test)}:${parseKey(key).line}`),
    ...[...projects].map((name) => `--project=${name}`),
    '--reporter=line',
  ]
}

await serveRuns(async ({ root, args, folder, show, plain }) => {
  const { version, bin } = inProject('playwright-bdd/package.json')
  if (Number.parseInt(version, 10) < 8)
    throw new Error(`Killgate needs playwright-bdd 8 or later, and this is ${version}.`)
  const { config, tags, rest } = splitArguments(args)
  const { resolvedConfigFile } = internal('playwright/loadConfig').resolveConfigLocation(config)
  const playwright = join(homeOf('@playwright/test'), 'cli.js')
  let isGenerated = false
  // Its usual place is emptied between runs.
  process.env.PWTEST_CACHE_DIR = join(root, '..', 'playwright')

  function generate(part) {
    const flags = ['--config', resolvedConfigFile, ...(tags ? ['--tags', tags] : [])]
    return runNode(join(homeOf('playwright-bdd'), bin.bddgen), flags, { KILLGATE_PART: part }).ended
  }

  function test(flags, env) {
    const quiet = [
      '--retries=0',
      '--workers=1',
      '--trace=off',
      `--output=${join(folder, 'output')}`,
    ]
    const path = writeConfiguration(resolvedConfigFile)
    const all = ['test', '--config', path, '--pass-with-no-tests', ...quiet, ...flags]
    return runNode(playwright, all, env, show)
  }

  const workers = keptWorkers((row) =>
    test([everyFile, ...flagsFor([row], root)], { PLAYWRIGHT_NO_COPY_PROMPT: '1' }),
  )

  async function list(order, hear) {
    const rows = []
    const keep = (_type, row) => rows.push(row)
    const fault =
      (await throughFiles(order, keep, () => generate('list'))) ??
      (await test([...rest, '--list', `--reporter=${lister}`]).ended)
    if (fault) return fault
    // A test that several projects run belongs to the first.
    const tests = JSON.parse(readFileSync(join(folder, 'tests.json'), 'utf8')).reverse()
    const keys = new Map(tests.map((one) => [`${one.file}:${one.line}`, keyOf(one)]))
    for (const row of rows) {
      const key = keys.get(`${join(root, row.test)}:${row.key}`)
      if (key) hear('row', { ...row, key })
    }
    return undefined
  }

  async function runOnce(order, hear) {
    const { scenarios: rows, bail, together } = order.request
    // A row that fails decides its scenario, and each further one would wait out its time too.
    const stopsEarly = rows.every(({ scenario }) => scenario === 0) || (bail && !together)
    const flags = [...flagsFor(rows, root), ...(stopsEarly ? ['--max-failures=1'] : [])]
    let hasBegun = false
    const listen = (type, fields) => {
      hasBegun ||= type === 'begin'
      hear(type, fields)
    }
    const output = await throughFiles(order, listen, () => test(flags).ended)
    return hasBegun ? undefined : output
  }

  async function run(order, tests, hear) {
    if (!tests) return list(order, hear)
    const fault = isGenerated ? undefined : await generate('write')
    if (fault) return fault
    return plain || show ? runOnce(order, hear) : workers.run(order, hear)
  }

  return {
    forks: false,
    state: () => ({ holds: workers.holds() }),
    async load() {
      isGenerated = (await generate('write')) === undefined
    },
    run: (...given) =>
      run(...given).finally(() => rmSync(ownConfiguration(resolvedConfigFile), { force: true })),
  }
})
