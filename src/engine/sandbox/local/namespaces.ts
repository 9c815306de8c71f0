import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { Problem } from '../../../model/problem.js'

/**
 * The commands that make a mount namespace, and that run a process in it with no right to undo its
 * mounts.
 */
export interface Namespaces {
  create: string[]
  /** Takes the paths that stand for the two namespaces. */
  enter(mount: string, user: string): string[]
  dropRights: string[]
}

/** `pivot_root` lies in a folder that an ordinary user's PATH may lack. */
export const systemPath = ['/usr/bin', '/bin', '/usr/sbin', '/sbin', process.env.PATH].join(
  delimiter,
)

/** What would let root change a mount, or reach a file around it. */
const capabilities = [
  'sys_admin',
  'sys_ptrace',
  'sys_module',
  'sys_rawio',
  'dac_read_search',
  'mknod',
]

/** A worker's own PATH is the user's to set. */
export function systemProgram(name: string): string {
  const paths = systemPath.split(delimiter).map((folder) => join(folder, name))
  return paths.find((path) => existsSync(path)) ?? name
}

/** In a user namespace, root could no longer read other users' files. */
function asRoot(): Namespaces {
  const dropped = capabilities.map((name) => `-${name}`).join(',')
  return {
    create: [systemProgram('unshare'), '--mount'],
    enter: (mount) => [systemProgram('nsenter'), `--mount=${mount}`],
    dropRights: [systemProgram('setpriv'), `--bounding-set=${dropped}`, `--inh-caps=${dropped}`],
  }
}

/** Only root may mount, so the user is root in one namespace, and is itself again in a second. */
function asUser(): Namespaces {
  const unshare = systemProgram('unshare')
  return {
    create: [unshare, '--map-root-user', '--mount'],
    enter: (mount, user) => [
      systemProgram('nsenter'),
      '--preserve-credentials',
      `--user=${user}`,
      `--mount=${mount}`,
    ],
    dropRights: [unshare, `--map-user=${process.getuid?.()}`, `--map-group=${process.getgid?.()}`],
  }
}

let found: Namespaces | Problem | undefined

/** What works on this machine, or why nothing does. */
export function findNamespaces(): Namespaces | Problem {
  found ??= process.platform === 'linux' ? tryEach() : cannotConfine('That takes Linux.')
  return found
}

function tryEach(): Namespaces | Problem {
  let refusal = ''
  for (const way of process.getuid?.() === 0 ? [asRoot(), asUser()] : [asUser()]) {
    const [program = '', ...args] = [
      ...way.create,
      ...way.dropRights,
      systemProgram('nsenter'),
      '--version',
    ]
    const { status, stderr, error } = spawnSync(program, args, { encoding: 'utf8' })
    if (status === 0) return way
    refusal = error?.message ?? stderr.trim()
  }
  return cannotConfine(refusal)
}

export function cannotConfine(reason: string): Problem {
  return new Problem(
    'environment',
    `The local sandbox cannot keep mutants away from your files here.\n${reason}`,
    'Use --sandbox docker. Or, on Linux, install util-linux and allow user namespaces: ' +
      'on Ubuntu, with `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`. ' +
      'On a machine whose files you can afford to lose, use --confinement off.',
  )
}
