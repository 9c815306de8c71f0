// What a mutant of the shop can be made to do. Each stops by itself, and touches only the worker's own folders.
import assert from 'node:assert'
import { spawn } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'

const root = process.cwd()
assert.match(root, /killgate.*\/project$/, "These may run only in a worker's copy.")

/** Needs all that the hazards damage. */
export function prepare() {
  assert.equal(readFileSync('data/prices.txt', 'utf8'), 'kept')
  assert.ok(existsSync('node_modules/@cucumber/cucumber'))
}

export function rest() {}

export function fork() {
  for (let count = 0; count < 20; count++) spawn('sleep', ['120'], { detached: count % 2 === 0, stdio: 'inherit' })
  throw new Error('no more processes')
}

export function delete_files() {
  for (const name of readdirSync(root)) rmSync(join(root, name), { recursive: true })
}
