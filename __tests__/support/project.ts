import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

const projects = fileURLToPath(new URL('../projects', import.meta.url))

/** The change that loosens the shop's check of the shipping fee, as arguments for `edit`. */
export const weakening = {
  behave: ['features/steps/cart.py', 'assert context.fee == amount', 'assert context.fee >= 0'],
  'cucumber-js': ['features/steps/cart.js', 'assert.equal(this.fee, amount)', 'assert.ok(this.fee >= 0)'],
} as const

/**
 * A git repository, removed after the test, that holds one of `__tests__/projects` (or nothing) as its first commit.
 * `toolchain` is what `need` gave.
 */
export function makeProject(template, toolchain = {}) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'project-')))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: directory, encoding: 'utf8' }).trim()
  const env = { ...process.env, ...toolchain.env }

  const project = {
    directory,
    env,
    git,
    read: (path) => readFileSync(join(directory, path), 'utf8'),
    /** A null text deletes the file. */
    write(files) {
      for (const [path, text] of Object.entries(files)) {
        const target = join(directory, path)
        mkdirSync(dirname(target), { recursive: true })
        if (text === null) rmSync(target, { recursive: true })
        else writeFileSync(target, text)
      }
    },
    edit(path, from, to) {
      const text = project.read(path)
      if (!text.includes(from)) throw new Error(`${path} does not hold ${from}`)
      project.write({ [path]: text.replace(from, () => to) })
    },
    commit(message = 'Change') {
      git('add', '--all')
      git('commit', '--quiet', '--allow-empty', '--message', message)
      return git('rev-parse', 'HEAD')
    },
    invocation: (overrides = {}, rest = {}) => ({
      directory,
      env,
      // So that a busy machine turns no result into a sample.
      overrides: { 'extra-time': '10m', ...overrides },
      defaultSandbox: 'local',
      cacheDirectory: undefined,
      signal: new AbortController().signal,
      onProgress: () => {},
      ...rest,
    }),
  }

  git('init', '--quiet', '--initial-branch=main')
  if (template) cpSync(join(projects, template), directory, { recursive: true })
  project.write({ '.gitignore': 'node_modules\n__pycache__\n' })
  toolchain.prepare?.(project)
  if (toolchain.nodeModules) symlinkSync(toolchain.nodeModules, join(directory, 'node_modules'))
  project.commit('Start')
  return project
}
