import { execFileSync, spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

export const cli = process.env.KILLGATE_CLI ?? fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))

const scratch = mkdtempSync(join(tmpdir(), 'bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
process.on('SIGINT', () => process.exit(130))
process.on('SIGTERM', () => process.exit(143))

export const scratchFolder = () => mkdtempSync(join(scratch, 'folder-'))

/** Our own options, the project's path, any scenario ids, and after `--` the flags to pass on to Killgate. */
export function commandLine(usage, options, takesIds = false) {
  const words = process.argv.slice(2)
  const end = words.includes('--') ? words.indexOf('--') : words.length
  const { values, positionals } = parseArgs({ args: words.slice(0, end), options, allowPositionals: true })
  if (positionals.length === 0 || (positionals.length > 1 && !takesIds)) {
    console.error(`Usage: ${usage}`)
    process.exit(2)
  }
  return { ...values, project: resolve(positionals[0]), ids: positionals.slice(1), flags: words.slice(end + 1) }
}

export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Benchmark', '-c', 'user.email=benchmark@example.com', '-c', 'commit.gpgsign=false']
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 }).trim()
}

export function writeAll(directory, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true })
    writeFileSync(join(directory, path), content)
  }
}

/** A new repository with the files as its one commit. */
export function repositoryOf(files, nodeModules) {
  const directory = scratchFolder()
  writeAll(directory, files)
  git(directory, 'init', '--quiet')
  writeAll(directory, { '.git/info/exclude': 'node_modules\n__pycache__\n' })
  if (nodeModules && existsSync(nodeModules)) symlinkSync(nodeModules, join(directory, 'node_modules'))
  git(directory, 'add', '--all', '--force', '--', ...new Set(Object.keys(files).map((path) => path.split('/')[0])))
  git(directory, 'commit', '--quiet', '--message', 'Start')
  return directory
}

/** A private copy of a project's tracked files, which a benchmark may edit. */
export function copyOf(project) {
  const paths = git(project, 'ls-files', '-z')
    .split('\0')
    .filter((path) => path && existsSync(join(project, path)))
  return repositoryOf(
    Object.fromEntries(paths.map((path) => [path, readFileSync(join(project, path))])),
    join(project, 'node_modules'),
  )
}

function secondsIn(words) {
  const units = { d: 86_400, h: 3600, m: 60, s: 1 }
  return [...words.matchAll(/(\d+)([dhms])/g)].reduce((total, [, count, unit]) => total + count * units[unit], 0)
}

export async function timed(command, args, cwd, env = {}) {
  const started = performance.now()
  // Bytecode is cached as on a developer's machine, so that an ordinary run is not made to look slow.
  const child = spawn(command, args, { cwd, env: { ...process.env, PYTHONDONTWRITEBYTECODE: '', ...env } })
  let output = ''
  let failedAt
  let estimated
  const read = (text) => {
    output += text
    if (text.includes('A failure is confirmed')) failedAt ??= performance.now()
    const [, words] = /to run first: about (.*) to go/.exec(text) ?? []
    if (words) estimated = { said: secondsIn(words), at: performance.now() }
  }
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', read)
  const [status] = await once(child, 'close')
  const ended = performance.now()
  const estimate = estimated && { said: estimated.said, taken: (ended - estimated.at) / 1000 }
  const secondsToFailure = ((failedAt ?? ended) - started) / 1000
  return { status, output, seconds: (ended - started) / 1000, secondsToFailure, estimate }
}

const memoryProbe =
  'data:text/javascript,process.on("exit",()=>console.error("peak-rss",process.resourceUsage().maxRSS))'

/** Runs the bundled command. `report` is undefined if it could not run. */
export async function killgate(cwd, args, cache) {
  const json = join(scratchFolder(), 'report.json')
  const words = ['--import', memoryProbe, cli, ...args, '--json', json, ...(cache ? [] : ['--no-cache'])]
  const run = await timed(
    process.execPath,
    words,
    cwd,
    cache ? { KILLGATE_CACHE: cache, XDG_CACHE_HOME: join(cache, 'tools') } : {},
  )
  const report = existsSync(json) ? JSON.parse(readFileSync(json, 'utf8') || 'null') : undefined
  return { ...run, report, peakMB: (Number(/peak-rss (\d+)/.exec(run.output)?.[1]) * 1024) / 1e6 }
}

/** As `killgate`, for a run that must give a report. */
export async function reported(cwd, args, cache) {
  const run = await killgate(cwd, args, cache)
  if (!run.report) throw new Error(`killgate ${args.join(' ')} gave no report:\n${run.output}`)
  return run
}

export function seededOrder(items, seed, nameOf = String) {
  const rank = (item) =>
    createHash('sha256')
      .update(`${seed} ${nameOf(item)}`)
      .digest('hex')
  return items.toSorted((a, b) => rank(a).localeCompare(rank(b)))
}

export const failingRules = (report) => [
  ...new Set(report.findings.filter(({ level }) => level === 'fail').map(({ rule }) => rule)),
]
export const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}%`
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]
