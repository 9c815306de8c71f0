import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join, relative } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

const root = fileURLToPath(new URL('../..', import.meta.url))
const store = join(tmpdir(), `killgate-bundles-${userInfo().uid}`)
const copied = ['action.yml', 'package.json']
const day = 24 * 60 * 60 * 1000

/** For the hook or test that calls `freshBundle`, which may have to build. */
export const bundleTimeout = 300_000

/**
 * A folder that holds action.yml, package.json and a dist built from today's src, with no node_modules above it.
 * Test files share it, so none may write to it.
 */
export async function freshBundle(): Promise<string> {
  const folder = join(store, contentHash())
  const lock = `${folder}.lock`
  mkdirSync(store, { recursive: true })
  while (!existsSync(folder)) {
    if (!takeLock(lock)) await sleep(250)
    else await build(folder).finally(() => rmSync(lock, { force: true }))
  }
  return folder
}

function contentHash() {
  const sources = readdirSync(join(root, 'src'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes('__pycache__'))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
  const hash = createHash('sha256')
  for (const path of [...sources.sort(), ...copied, 'package-lock.json', 'tsconfig.json', 'scripts/bundle.js']) {
    hash.update(`\0${path}\0`).update(readFileSync(join(root, path)))
  }
  return hash.digest('hex').slice(0, 16)
}

/** The lock is a link to its holder's process id. It only saves work: two builds at once are both right. */
function takeLock(lock) {
  try {
    symlinkSync(String(process.pid), lock)
    return true
  } catch (error) {
    if (error.code !== 'EEXIST') throw error
  }
  try {
    process.kill(Number(readlinkSync(lock)), 0)
  } catch {
    rmSync(lock, { force: true })
  }
  return false
}

async function build(folder) {
  for (const old of readdirSync(store).map((name) => join(store, name))) {
    const modified = statSync(old, { throwIfNoEntry: false })?.mtimeMs
    if (modified < Date.now() - day) rmSync(old, { recursive: true, force: true })
  }
  const draft = mkdtempSync(`${folder}.draft-`)
  try {
    for (const name of copied) cpSync(join(root, name), join(draft, name))
    await promisify(execFile)(process.execPath, [join(root, 'scripts/bundle.js'), join(draft, 'dist')])
    if (!existsSync(folder)) renameSync(draft, folder)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}
