import { type Duplex, PassThrough, Transform, Writable } from 'node:stream'
import { setTimeout } from 'node:timers/promises'
import type Docker from 'dockerode'
import type { Process } from '../sandbox.js'

const killedStatus = 137

export interface Command {
  script: string
  args: readonly string[]
  env: Record<string, string>
  directory: string
}

/**
 * The runtime makes each exec the leader of a new group. The engine tells only its id on the host,
 * so it tells its own.
 */
export async function startExec(
  container: Docker.Container,
  { script, args, env, directory }: Command,
): Promise<Omit<Process, 'kill'> & { group: number }> {
  const exec = await container.exec({
    Cmd: ['/bin/sh', '-c', 'echo $$; exec /bin/sh -c "$@"', 'sh', script, 'sh', ...args],
    Env: Object.entries(env).map(([name, value]) => `${name}=${value}`),
    WorkingDir: directory,
    AttachStdin: true,
    AttachStdout: true,
    AttachStderr: true,
  })
  const socket = await exec.start({ hijack: true, stdin: true })
  const { firstLine, rest: stdout } = splitFirstLine()
  const stderr = new PassThrough()
  const exited = demultiplex(container, socket, stdout, stderr).then(() => statusOf(exec))
  const line = await firstLine
  if (!/^\d+$/.test(line)) throw new Error(line || 'a process ended before it began')
  return { group: Number(line), stdin: forgiving(socket), stdout, stderr, exited }
}

/** Unlike demuxStream alone, this ends both streams, and resolves when it has. */
export async function demultiplex(
  container: Docker.Container,
  socket: Duplex,
  out: Writable,
  err: Writable,
) {
  container.modem.demuxStream(socket, out, err)
  await new Promise((resolve) =>
    socket.on('end', resolve).on('close', resolve).on('error', resolve),
  )
  socket.destroy()
  for (const stream of new Set([out, err])) stream.end()
}

/** Output may end a moment before the engine records the status. */
async function statusOf(exec: Docker.Exec): Promise<number> {
  try {
    for (let pauseMs = 2; ; pauseMs = Math.min(pauseMs * 2, 200)) {
      const { Running, ExitCode } = await exec.inspect()
      if (!Running) return ExitCode ?? killedStatus
      await setTimeout(pauseMs)
    }
  } catch {
    return killedStatus
  }
}

function forgiving(socket: Duplex): Writable {
  return new Writable({
    write: (chunk, _, done) => void socket.write(chunk, () => done()),
    final(done) {
      socket.end()
      done()
    },
  })
}

function splitFirstLine(): { firstLine: Promise<string>; rest: Transform } {
  let found: (line: string) => void
  let head: string | undefined = ''
  const firstLine = new Promise<string>((resolve) => {
    found = resolve
  })
  const rest = new Transform({
    transform(chunk: Buffer, _, done) {
      if (head === undefined) return done(null, chunk)
      const end = chunk.indexOf('\n')
      head += chunk.subarray(0, end < 0 ? undefined : end)
      if (end < 0) return done()
      found(head.trim())
      head = undefined
      done(null, chunk.subarray(end + 1))
    },
    flush(done) {
      found(head ?? '')
      done()
    },
  })
  return { firstLine, rest }
}
