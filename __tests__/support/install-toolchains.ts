import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { failedMark, installedMark, toolchainsFolder } from './toolchains.js'

const run = promisify(execFile)
const typescript = ['tsx@4', 'ts-node@10', 'typescript@5', '@types/node@20']

/** Vitest's global set-up. A toolchain that cannot be installed fails nothing: its tests skip, and give the reason. */
export async function setup(): Promise<void> {
  await Promise.all([
    install('behave-1.2.6', ['behave==1.2.6'], withPip),
    install('behave-1.3', ['behave==1.3.*'], withPip),
    ...[10, 11, 12, 13].map((major) =>
      install(`cucumber-${major}`, [`@cucumber/cucumber@${major}`, ...typescript], withNpm),
    ),
  ])
}

async function install(name: string, packages: string[], installer: typeof withPip): Promise<void> {
  const folder = join(toolchainsFolder, name)
  const mark = join(folder, installedMark)
  // A virtual environment holds its own path, so it does not survive a move.
  const wanted = [folder, ...packages].join('\n')
  if (existsSync(mark) && readFileSync(mark, 'utf8') === wanted) return
  console.log(`Installing ${name} into .toolchains`)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  try {
    await installer(folder, packages)
    writeFileSync(mark, wanted)
  } catch (error) {
    writeFileSync(join(folder, failedMark), (error as Error).message.trim().slice(0, 500))
  }
}

async function withPip(folder: string, packages: string[]): Promise<void> {
  await run('python3', ['-m', 'venv', folder])
  await run(join(folder, 'bin', 'pip'), ['install', '--quiet', '--disable-pip-version-check', ...packages])
}

async function withNpm(folder: string, packages: string[]): Promise<void> {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n')
  await run('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', '--ignore-scripts', ...packages])
}
