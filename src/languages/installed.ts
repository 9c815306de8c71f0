import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import picomatch from 'picomatch'

/** Where a project's own install steps have run. All paths are absolute, and free of links. */
export interface Machine {
  env: Readonly<Record<string, string | undefined>>
  home: string
  /** The work tree. */
  root: string
  /** The suite's folder. */
  directory: string
}

/** What those steps left for one language, outside the work tree's dependency folders. */
export interface Installed {
  /** Programs on the PATH whose whole installation is needed. */
  programs: readonly string[]
  /** Files and folders that need not exist. A pair is shown at its second path. */
  paths: readonly (string | readonly [string, string])[]
  /** What makes the tools find those, and do without a network. */
  env: Record<string, string | undefined>
}

/** The paths that a pattern such as `lib/python*` matches below a folder. */
export function matching(folder: string, pattern: string): string[] {
  return pattern.split('/').reduce(
    (parents, part) => {
      const matches = picomatch(part, { dot: true })
      return parents.flatMap((parent) =>
        namesIn(parent).flatMap((name) => (matches(name) ? join(parent, name) : [])),
      )
    },
    [folder],
  )
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort()
  } catch {
    return []
  }
}

/** Empty for a file that cannot be read. */
export function textAt(...path: string[]): string {
  try {
    return readFileSync(join(...path), 'utf8')
  } catch {
    return ''
  }
}

/** The suite's folder, and each above it up to the work tree's root. */
export function foldersUp({ root, directory }: Machine): string[] {
  const folders = [directory]
  for (let folder = directory; folder !== root && folder !== '/'; folder = dirname(folder))
    folders.push(dirname(folder))
  return folders
}

export function cacheHome({ env, home }: Machine): string {
  return env.XDG_CACHE_HOME || join(home, '.cache')
}

export function dataHome({ env, home }: Machine): string {
  return env.XDG_DATA_HOME || join(home, '.local/share')
}

/** The machine's variables whose names match. */
export function variablesLike({ env }: Machine, names: RegExp): Installed['env'] {
  return Object.fromEntries(Object.entries(env).filter(([name]) => names.test(name)))
}
