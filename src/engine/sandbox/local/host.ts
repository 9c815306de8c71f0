import { tmpdir } from 'node:os'
import { Problem } from '../../../model/problem.js'

/** A call that the system refused, as on a full disk, is no bug of ours. */
export function blameHost(error: unknown): never {
  if (!(error instanceof Error && 'syscall' in error)) throw error
  throw new Problem(
    'environment',
    `The local sandbox could not work: ${error.message}.`,
    `Check that ${tmpdir()} can be written and has room, ` +
      'and that this user may start more processes. TMPDIR chooses another folder.',
  )
}

export function onHost<Result>(work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    return blameHost(error)
  }
}
