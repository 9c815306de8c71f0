import { realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Machine } from '../../languages/installed.js'
import type { SandboxOptions } from './sandbox.js'

/** The host, with the project's own environment made active. */
export function machineOf({ root, directory, hostEnv, toolchain }: SandboxOptions): Machine {
  const real = realpathSync(root)
  const machine = {
    env: hostEnv,
    home: hostEnv.HOME || homedir(),
    root: real,
    directory: join(real, directory),
  }
  return { ...machine, env: { ...hostEnv, ...toolchain?.activation?.(machine) } }
}
