import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs'
import { homedir, tmpdir, userInfo } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { unique } from '../../../model/collections.js'
import { pattern } from '../../../model/pattern.js'
import { foldersOf } from '../layout.js'
import type { SandboxOptions } from '../sandbox.js'

/**
 * Where a confined process finds the worker's folder. A mutant that empties /tmp or HOME does not
 * reach it.
 */
export const inside = unused('/killgate')

function unused(path: string): string {
  return existsSync(path) ? unused(`${path}_`) : path
}

/** They name a folder that a tool writes to, which need not lie in HOME. */
const folderVariables = pattern`
  ^(HOME|TMPDIR|TMP|TEMP|XDG_(CACHE|CONFIG|DATA|STATE)_HOME|GOPATH|GOMODCACHE|GOTMPDIR
  |(GRADLE|MAVEN)_USER_HOME|(CARGO|GEM|COMPOSER|PNPM)_HOME|VIRTUAL_ENV|CONDA_PREFIX
  |BUNDLE_PATH|PLAYWRIGHT_BROWSERS_PATH|npm_config_cache|\w+_CACHE_(DIR|FOLDER))$`

/** Every place where the work tree may have a dependency folder, from its root. */
export function dependencyPaths({ files, dependencyFolders }: SandboxOptions): string[] {
  return ['', ...foldersOf(files.keys())].flatMap((parent) =>
    dependencyFolders.map((name) => join(parent, name)),
  )
}

/** The host's folders that a confined process may write to, to no lasting effect. */
export function writableFolders(options: SandboxOptions): string[] {
  const dependencies = dependencyPaths(options).map((path) => join(options.root, path))
  const usual = ['/tmp', '/var/tmp', '/dev/shm', tmpdir(), ...accountHome()]
  const tools = named(folderVariables, options).map((path) => placeToMake(path, options))
  const folders = [...usual, ...tools, ...dependencies].flatMap(realFolder)
  return unique(folders).filter((folder) => folder !== '/')
}

/** Where the user has told tools to put what they download. */
export function downloadFolders(options: SandboxOptions): string[] {
  return named(/^(GOMODCACHE|(GRADLE|MAVEN)_USER_HOME|npm_config_cache)$/, options).map(
    withoutLinks,
  )
}

/**
 * A tool makes its folder on first use. No folder of the work tree may stand in for it, as that
 * would hide the copy's.
 */
function placeToMake(path: string, options: SandboxOptions): string {
  if (existsSync(path) || `${withoutLinks(path)}/`.startsWith(`${realpathSync(options.root)}/`))
    return path
  return placeToMake(dirname(path), options)
}

/** The path need not exist. */
function withoutLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(withoutLinks(dirname(path)), basename(path))
}

export function outermost(folders: readonly string[]): string[] {
  return folders.filter((folder) => !folders.some((other) => folder.startsWith(`${other}/`)))
}

function named(pattern: RegExp, { hostEnv, env }: SandboxOptions): string[] {
  const variables = [...Object.entries(hostEnv), ...Object.entries(env)]
  return variables.flatMap(([name, value]) =>
    pattern.test(name) && value?.startsWith('/') ? [value] : [],
  )
}

/** The folder in which programs keep their caches. It is made if it can be. */
export function cacheHome({ hostEnv }: SandboxOptions): string | undefined {
  const folder = hostEnv.XDG_CACHE_HOME || join(hostEnv.HOME || homedir(), '.cache')
  try {
    mkdirSync(folder, { recursive: true })
    return realpathSync(folder)
  } catch {
    return undefined
  }
}

/**
 * Java takes this for the home folder, whatever HOME says. A user in a container may have no
 * account.
 */
function accountHome(): string[] {
  try {
    return [userInfo().homedir]
  } catch {
    return []
  }
}

export function realFolder(path: string): string[] {
  try {
    return path.startsWith('/') && statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? [realpathSync(path)]
      : []
  } catch {
    return []
  }
}
