import { existsSync, lstatSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import {
  type Installed,
  type Machine,
  matching,
  namesIn,
  textAt,
} from '../../../../languages/installed.js'
import type { Files } from '../../../../model/file.js'
import { hash } from '../../../../model/hash.js'
import type { Mount } from './mounts.js'

interface Shown {
  mounts: readonly Mount[]
  dependencies: readonly string[]
  generated: Files
  env: readonly string[]
}

const libraries = [
  'lib/python*/*-packages',
  'local/lib/python*/*-packages',
  '*-packages',
  'lib/ruby/gems/*/specifications',
]
/** They differ from one install of the same packages to the next. */
const incidental =
  /^(\.cache|\.vite|__pycache__|\.modules\.yaml|\.pnpm-workspace-state.*|RECORD|uv_cache\.json)$/
/** Deep enough for `@scope/name/package.json`. */
const depth = 3

/**
 * Each job installs anew, so dates say nothing. Versions show in names, and other changes in sizes.
 */
export function identityOf(
  { env: { PATH = '' } }: Machine,
  { programs }: Installed,
  shown: Shown,
): string {
  const { mounts, dependencies, generated, env } = shown
  const folders = [
    ...dependencies,
    ...mounts.flatMap(({ from }) => libraries.flatMap((one) => matching(from, one))),
  ]
  const found = programs.flatMap(
    (name) =>
      PATH.split(':')
        .map((folder) => join(folder, name))
        .find(existsSync) ?? [],
  )
  return hash(
    JSON.stringify([mounts, env]),
    textAt('/var/lib/dpkg/status'),
    [...found, ...folders].flatMap((path) => listing(realpathSync(path), depth)).join('\n'),
    ...[...generated].flatMap(([path, { content }]) => [path, content]),
  )
}

function listing(path: string, levels: number): string[] {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (path.endsWith('/package.json')) return [path, textAt(path)]
  if (!stats?.isDirectory()) return [`${path} ${stats?.size}`]
  const names = levels > 0 ? namesIn(path).filter((name) => !incidental.test(name)) : []
  return [path, ...names.flatMap((name) => listing(join(path, name), levels - 1))]
}
