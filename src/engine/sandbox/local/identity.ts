import { createHash } from 'node:crypto'
import { readdirSync, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Files } from '../../../model/file.js'
import type { SandboxOptions } from '../sandbox.js'
import { dependencyPaths } from './places.js'
import { significantVariables } from './variables.js'

/** The host has no image id. An install shows in the dates of the folders that it writes to. */
export function hostIdentity(options: SandboxOptions, ignored: Files): string {
  const { root, hostEnv, confined } = options
  const dependencies = dependencyPaths(options).map((path) => join(root, path))
  const programs = (hostEnv.PATH ?? '').split(delimiter).filter((folder) => folder.startsWith('/'))
  const libraries = [...dependencies, ...programs.map((folder) => join(folder, '..'))]
    .flatMap((prefix) =>
      entriesOf(join(prefix, 'lib')).filter((entry) => /\/python[^/]*$/.test(entry)),
    )
    .map((python) => join(python, 'site-packages'))
  const installed = [...dependencies.flatMap(entriesOf), ...programs, ...libraries]

  const hash = createHash('sha256')
  hash.update(
    JSON.stringify([
      confined,
      significantVariables(hostEnv),
      installed.map((path) => [path, dateOf(path)]),
    ]),
  )
  for (const [name, { content }] of ignored)
    hash.update(`${name}\0${content.length}\0`).update(content)
  return `local-${hash.digest('hex')}`
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => name !== '.cache')
      .map((name) => join(folder, name))
  } catch {
    return []
  }
}

function dateOf(path: string): number | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.mtimeMs
  } catch {
    return undefined
  }
}
