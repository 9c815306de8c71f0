import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { toolchainsFolder } from './programs.js'
import { failedMark, installedMark, table } from './toolchains.js'

/** Vitest's global set-up. A toolchain that cannot be installed fails nothing: its tests skip, and give the reason. */
export async function setup() {
  await Promise.all(Object.keys(table).map((name) => table[name].install && install(name, table[name])))
}

async function install(name, toolchain) {
  const folder = join(toolchainsFolder, name)
  const mark = join(folder, installedMark)
  // A virtual environment holds its own path, so it does not survive a move.
  const wanted = [folder, ...toolchain.packages].join('\n')
  if (existsSync(mark) && readFileSync(mark, 'utf8') === wanted) return
  console.log(`Installing ${name} into .toolchains`)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  try {
    await toolchain.install(folder, toolchain.packages)
    writeFileSync(mark, wanted)
  } catch (error) {
    writeFileSync(join(folder, failedMark), error.message.trim().slice(0, 500))
  }
}
