import { spawn } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { makeExampleRepository } from '../../scripts/example-repository.js'
import { freshBundle } from '../support/bundle.js'

/** A new folder, removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'killgate-cli-')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The example shop, with its weakening pull request checked out. */
export function shop() {
  const cwd = join(scratch(), 'shop')
  return { cwd, git: makeExampleRepository(cwd) }
}

export function run(command, args, { cwd = scratch(), env = {}, onStart = (_child) => {} } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, KILLGATE_CACHE: scratch(), ...env } })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  onTestFinished(() => void child.kill())
  onStart(child)
  return new Promise((resolve, reject) => child.on('error', reject).on('close', (code) => resolve({ code, ...output })))
}

let bundle = ''

/** The bundled command, from a folder with no node_modules above it. */
export async function killgate(args, options = {}) {
  bundle ||= await freshBundle()
  return run(process.execPath, [join(bundle, 'dist/cli/index.js'), ...args], options)
}
