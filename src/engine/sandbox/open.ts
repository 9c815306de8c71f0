import { LocalSandbox } from './local/sandbox.js'
import type { Sandbox, SandboxOptions } from './sandbox.js'

/** Starts nothing, and reads nothing, until the sandbox is used. */
export function openSandbox(kind: 'local' | 'docker', options: SandboxOptions): Sandbox {
  if (kind === 'local') return new LocalSandbox(options)
  // Loading dockerode is slow, and a local run should not pay for it.
  const loading = import('./docker/sandbox.js').then(({ DockerSandbox }) => new DockerSandbox(options))
  return {
    identity: async () => (await loading).identity(),
    startWorker: async (number) => (await loading).startWorker(number),
    dispose: async () => (await loading).dispose(),
  }
}
