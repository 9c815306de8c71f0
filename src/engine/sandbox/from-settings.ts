import { posix } from 'node:path'
import type { Invocation } from '../../project/invocation.js'
import type { Project } from '../../project/project.js'
import { openSandbox } from './open.js'
import type { Sandbox, SandboxOptions } from './sandbox.js'

/** The sandbox that the settings describe, but for the `changes`. */
export function sandboxFor(invocation: Invocation, project: Project, changes: Partial<SandboxOptions> = {}): Sandbox {
  const { settings, framework, repository, files, runner } = project
  return openSandbox(settings.sandbox ?? invocation.defaultSandbox, {
    ...repository,
    files,
    confined: settings.confinement === 'on',
    dependencyFolders: framework.dependencyFolders,
    hostEnv: invocation.env,
    env: runner.env,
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
