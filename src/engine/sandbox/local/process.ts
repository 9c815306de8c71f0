import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { constants } from 'node:os'
import { PassThrough, type Readable } from 'node:stream'
import type { Process } from '../sandbox.js'
import { blameHost, onHost } from './host.js'

const lastOutputMs = 100

/** The process leads a new group, whose id is `pid`. */
export async function startProcess(
  [program = '', ...args]: readonly string[],
  env: Record<string, string | undefined>,
): Promise<Omit<Process, 'kill'> & { pid: number }> {
  const child = onHost(() => spawn(program, args, { cwd: '/', env, detached: true }))
  const exited = new Promise<number>((resolve) => {
    child.on('exit', (status, signal) =>
      resolve(signal ? 128 + constants.signals[signal] : Number(status)),
    )
  })
  await once(child, 'spawn').catch(blameHost)
  child.stdin.on('error', () => {})
  return {
    pid: Number(child.pid),
    stdin: child.stdin,
    stdout: endingWith(exited, child.stdout as Socket),
    stderr: endingWith(exited, child.stderr as Socket),
    exited,
  }
}

/** A child that the process left behind holds the pipe open, so its end cannot be waited for. */
function endingWith(exited: Promise<number>, pipe: Socket): Readable {
  const output = new PassThrough()
  const end = () => output.writableEnded || output.end()
  pipe.on('error', end).on('end', end).pipe(output, { end: false })
  exited.then(() => {
    if (output.writableEnded) return
    // What is still in the pipe is taken at once, however slow the reader.
    pipe.unpipe(output)
    pipe.on('data', (chunk) => output.writableEnded || output.write(chunk)).resume()
    // After a busy spell timers run before reads do, and setImmediate runs after them.
    const timer = setTimeout(() => setImmediate(end), lastOutputMs)
    pipe.on('end', () => clearTimeout(timer))
  })
  return output
}
