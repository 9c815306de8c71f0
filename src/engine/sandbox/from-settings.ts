import { spawnSync } from 'node:child_process'
import { posix } from 'node:path'
import type { Toolchain } from '../../languages/toolchain.js'
import { Problem } from '../../model/problem.js'
import type { Invocation } from '../../project/invocation.js'
import { hasPages, type Project } from '../../project/project.js'
import { findNamespaces, systemProgram } from './local/namespaces.js'
import { openSandbox } from './open.js'
import type { Sandbox, SandboxOptions } from './sandbox.js'

/**
 * Where local workers cannot be confined, and the user has not asked for them, a Docker engine
 * takes their place.
 */
export function sandboxKind(
  { defaultSandbox, env }: Invocation,
  { settings }: Project,
): 'local' | 'docker' {
  if (settings.sandbox) return settings.sandbox
  if (defaultSandbox === 'docker' || settings.confinement === 'off') return defaultSandbox
  if (!(findNamespaces() instanceof Problem)) return 'local'
  return spawnSync('docker', ['version'], { env, stdio: 'ignore', timeout: 10_000 }).status === 0
    ? 'docker'
    : 'local'
}

/**
 * Whether each worker has a loopback of its own. A local one gets that for its server, whose port
 * is mostly fixed.
 */
export function hasOwnNetwork(invocation: Invocation, project: Project): boolean {
  const { network, serve, confinement } = project.settings
  if (network !== undefined) return false
  if (sandboxKind(invocation, project) === 'docker') return true
  return Boolean(serve) && confinement === 'on' && systemProgram('ip').startsWith('/')
}

/** Pages report through a server that runs on Node. */
function withNode(toolchain: Toolchain): Toolchain {
  return {
    ...toolchain,
    installed(machine) {
      const own = toolchain.installed(machine)
      return { ...own, programs: [...own.programs, 'node'] }
    },
  }
}

/** The sandbox that the settings describe, but for the `changes`. */
export function sandboxFor(
  invocation: Invocation,
  project: Project,
  changes: Partial<SandboxOptions> = {},
): Sandbox {
  const { settings, framework, repository, files, runner } = project
  const kind = sandboxKind(invocation, project)
  if (kind !== (settings.sandbox ?? invocation.defaultSandbox)) {
    invocation.onProgress({
      type: 'note',
      text: 'Tests run in Docker, since local ones cannot be confined here.',
    })
  }
  return openSandbox(kind, {
    ...repository,
    files,
    confined: settings.confinement === 'on',
    ownNetwork: kind === 'local' && hasOwnNetwork(invocation, project),
    dependencyFolders: framework.dependencyFolders,
    hostEnv: invocation.env,
    env: runner.env,
    tools: settings.tools,
    toolchain: hasPages(project) ? withNode(framework.toolchain) : framework.toolchain,
    warmUp: framework.warmUp?.(runner.args),
    image: settings.image,
    dockerfile: settings.dockerfile && posix.join(repository.directory, settings.dockerfile),
    setup: settings.setup || undefined,
    network: settings.network,
    memoryMiB: settings.memory,
    signal: invocation.signal,
    onProgress: invocation.onProgress,
    ...changes,
  })
}
