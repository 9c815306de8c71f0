import { text } from 'node:stream/consumers'
import { Problem } from '../../model/problem.js'
import type { Process } from './sandbox.js'

/** The last lines of a command's output, for an error message. */
export function tailOf(output: string): string {
  return output.slice(-4000).trimEnd().split('\n').slice(-20).join('\n')
}

/** Waits for one of our own scripts, and blames its failure on the environment. */
export async function succeeded(process: Process, cause: string, remedy: string): Promise<void> {
  process.stdout.resume()
  const [status, errors] = await Promise.all([process.exited, text(process.stderr)])
  if (status !== 0)
    throw new Problem('environment', `${cause} (exit status ${status}).\n${tailOf(errors)}`, remedy)
}
