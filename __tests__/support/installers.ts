import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { programAt } from './programs.js'

export const run = promisify(execFile)

/** A toolchain that is a virtual environment. */
export function virtualEnvironment(...packages) {
  return {
    packages,
    async install(folder) {
      await run('python3', ['-m', 'venv', folder])
      await run(join(folder, 'bin', 'pip'), ['install', '--quiet', '--disable-pip-version-check', ...packages])
    },
    find: (folder) => programAt(join(folder, 'bin', 'python')),
  }
}

export async function withNpm(folder, packages) {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n')
  await run('npm', ['install', '--prefix', folder, '--no-audit', '--no-fund', '--ignore-scripts', ...packages])
}
