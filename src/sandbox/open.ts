import { LocalSandbox } from './local/sandbox.js'
import type { Sandbox, SandboxOptions } from './sandbox.js'

/** Starts nothing, and reads nothing, until the sandbox is used. */
export function openSandbox(_kind: 'local' | 'docker', options: SandboxOptions): Sandbox {
  return new LocalSandbox(options)
}
