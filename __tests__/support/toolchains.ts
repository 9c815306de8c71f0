import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { toolchainsFolder } from './programs.js'

/** Written last into a toolchain's folder. It holds the list of packages, so that a change installs them anew. */
export const installedMark = 'installed.txt'
export const failedMark = 'failed.txt'

/**
 * Each file of `toolchains` exports some by name. `find(folder)` gives what a test needs, or `{ absent: reason }`.
 * One with `packages` and `install(folder, packages)` is installed into its folder before the tests.
 */
export const table = {}
const definitions = fileURLToPath(new URL('toolchains', import.meta.url))
for (const file of readdirSync(definitions)) Object.assign(table, (await import(join(definitions, file))).toolchains)

const known = new Map()

/** Skips the test, with the reason, when the toolchain is absent: `test('…', (context) => need(context, 'act'))`. */
export function need(context, name) {
  if (!known.has(name)) known.set(name, find(name))
  const found = known.get(name)
  return 'absent' in found ? context.skip(found.absent) : found
}

function find(name) {
  const folder = join(toolchainsFolder, name)
  if (!table[name].install || existsSync(join(folder, installedMark))) return table[name].find(folder)
  const failure = join(folder, failedMark)
  return { absent: `${name} is not installed${existsSync(failure) ? `: ${readFileSync(failure, 'utf8')}` : ''}` }
}
