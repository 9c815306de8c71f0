import { createHash } from 'node:crypto'
import { existsSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'

const pidNamespace = '/proc/self/ns/pid'
const dayMs = 24 * 60 * 60 * 1000

/**
 * Names the place where our process ids mean something. Containers may share a temporary folder or
 * an engine.
 */
function place(): string {
  const namespace = existsSync(pidNamespace) ? readlinkSync(pidNamespace) : ''
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, 6)
}

/** Marks what this process makes, so that a later run can tell whether it is still wanted. */
export function ownMark(): string {
  return `${place()}-${process.pid}`
}

/** A run elsewhere cannot be asked whether it lives, so its things are left alone for a day. */
export function isAbandoned(mark: string, createdMs: number): boolean {
  const [where, pid] = mark.split('-')
  return where === place() ? !exists(Number(pid)) : Date.now() - createdMs > dayMs
}

/** A negative id is a process group. */
export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
