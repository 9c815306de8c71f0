import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import {
  cacheHome,
  dataHome,
  type Installed,
  type Machine,
  matching,
  namesIn,
} from '../../../../languages/installed.js'
import { unique } from '../../../../model/collections.js'
import { isWithin } from '../../../../model/file.js'
import { dependencyPaths } from '../../local/places.js'
import type { SandboxOptions } from '../../sandbox.js'

export interface Mount {
  /** On the host, free of links. */
  from: string
  to: string
}

export interface Mounts {
  mounts: Mount[]
  /** The links on the way to what is mounted, with their targets. */
  links: Map<string, string>
  /** The work tree's dependency folders that exist. */
  dependencies: string[]
}

/** What programs need of /etc. The rest can hold secrets. */
const systemFiles = [
  'etc/{alternatives,ld.so.cache,ld.so.conf,ld.so.conf.d,' +
    'fonts,localtime,timezone,os-release,debian_version}',
  'etc/{mime.types,protocols,services,java*,maven,chromium*,firefox*,python3*,ImageMagick*}',
  'etc/ssl/{certs,openssl.cnf}',
  'var/cache/fontconfig',
]
const browsers = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chromedriver',
  'firefox',
  'geckodriver',
]
const mostLinks = 40

/** What the job has installed for the suite. */
export function mountsFor(machine: Machine, installed: Installed, options: SandboxOptions): Mounts {
  const { env, root } = machine
  const links = new Map<string, string>()
  const follow = (path: string) => followed(path, links)
  const onPath = (env.PATH ?? '')
    .split(':')
    .filter((folder) => folder.startsWith('/') && existsSync(folder))
  const programs = [...installed.programs, ...browsers].flatMap(
    (name) => onPath.map((folder) => join(folder, name)).find(existsSync) ?? [],
  )
  const dependencies = dependencyPaths(options)
    .filter((path) => !options.files.has(path))
    .map((path) => join(root, path))
    .filter(existsSync)
  const wanted = [
    ...matching('/', '{usr,bin,lib,lib32,lib64}'),
    ...systemFiles.flatMap((pattern) => matching('/', pattern)),
    ...onPath.map((folder) => installationOf(follow(folder), machine)),
    ...programs.map((program) => installationOf(dirname(follow(program)), machine)),
    ...downloadedBrowsers(machine),
    ...installed.paths.filter((path) => typeof path === 'string'),
    ...dependencies,
  ]
  const tracked = [...options.files.keys()].map((path) => `${root}/${path}`)
  const isSource = (path: string) =>
    isWithin(path, root) &&
    !dependencies.includes(path) &&
    tracked.some((file) => isWithin(file, path))
  const folders = unique(wanted.filter(existsSync).map(follow))
    .filter((path) => !isSource(path))
    .flatMap((path) => withoutPrivate(path, machine))
  const outermost = unique(folders).filter(
    (path) => !folders.some((other) => isWithin(path, other)),
  )
  const moved = installed.paths
    .filter((path) => typeof path !== 'string')
    .filter(([from]) => existsSync(from))
  return {
    mounts: [
      ...outermost.map((path) => ({ from: path, to: path })),
      ...moved.map(([from, to]) => ({ from: realpathSync(from), to })),
    ],
    links: new Map(
      [...links].filter(([path]) => !outermost.some((folder) => isWithin(path, folder))),
    ),
    dependencies,
  }
}

/** Where a path leads. Each link on the way is noted. */
function followed(path: string, links: Map<string, string>, count = 0): string {
  if (path === '/' || count > mostLinks) return path
  const here = join(followed(dirname(path), links, count), basename(path))
  if (!lstatSync(here, { throwIfNoEntry: false })?.isSymbolicLink()) return here
  links.set(here, readlinkSync(here))
  return followed(resolve(dirname(here), readlinkSync(here)), links, count + 1)
}

/** A folder of programs, or the one above it if that holds their libraries. */
function installationOf(folder: string, { home }: Machine): string {
  const above = dirname(folder)
  if (basename(folder) === '.bin') return above
  const isInstallation =
    /^(s?bin|shims)$/.test(basename(folder)) && matching(above, '{lib,libexec,installs}').length > 0
  return isInstallation && !['/', home, join(home, '.local')].includes(above) ? above : folder
}

function downloadedBrowsers(machine: Machine): string[] {
  const { env } = machine
  const named = [env.PLAYWRIGHT_BROWSERS_PATH, env.PUPPETEER_CACHE_DIR, env.SE_CACHE_PATH]
  const usual = ['ms-playwright', 'puppeteer', 'selenium'].map((name) =>
    join(cacheHome(machine), name),
  )
  return [...named.filter((path) => path?.startsWith('/')), ...usual] as string[]
}

/**
 * A variable or a link can name any folder. Those that hold all sorts of things are never shown.
 */
function withoutPrivate(path: string, machine: Machine): string[] {
  const { env, home, root } = machine
  const mixed = [
    home,
    tmpdir(),
    env.RUNNER_TEMP,
    cacheHome(machine),
    dataHome(machine),
    '/etc',
    '/run',
    '/var/run',
  ]
  const isMixed = (folder = '') => folder === path || isWithin(folder, path)
  const isClosed =
    /^\/($|(run|proc|sys|dev)(\/|$))|\/\.(git|ssh|aws|docker|kube|gnupg)(\/|$)|\/\.config$/.test(
      path,
    )
  if (isClosed || path === root || mixed.includes(path)) return []
  // The work tree or the home folder can lie in /usr.
  if (/^\/usr(\/|$)/.test(path) && [root, home].some(isMixed)) {
    return namesIn(path).flatMap((name) => withoutPrivate(join(path, name), machine))
  }
  return [root, ...mixed].some(isMixed) ? [] : [path]
}
