import { posix } from 'node:path'
import { text } from 'node:stream/consumers'
import type { Worker } from '../engine/sandbox/sandbox.js'
import { shellWord } from '../model/wording.js'

export interface AgentRun {
  command: string
  prompt: string
  env: Record<string, string>
  /** Shell lines to run first, in `directory`. */
  preamble: string
  directory: string
  /** The sandbox does not keep the network away, so the command must be put out of its reach. */
  unshare: boolean
  limitMs: number
  /** Folders in which its changes are of no interest. */
  unwatched: readonly string[]
  onOutput(text: string): void
}

export interface AgentResult {
  status: number | 'timeout'
  /** The files that it wrote, from the project's root. */
  files: { path: string; content: string }[]
}

const longestTimerMs = 2 ** 31 - 1
const largestKiB = 1024
/** A test may still serve on the loopback interface, which starts out down. */
const withoutNetwork = `unshare -rn /bin/sh -c 'ip link set lo up 2>/dev/null; exec "$@"' sh`

export async function canUnshare(worker: Worker): Promise<boolean> {
  const process = await worker.spawn(`exec ${withoutNetwork} true >/dev/null 2>&1`, [], {})
  return (await process.exited) === 0
}

/** Runs an agent at the root of the worker's project, until it ends or its time does. */
export async function runAgent(worker: Worker, run: AgentRun): Promise<AgentResult> {
  const root = `${worker.home}/project`
  const script = [
    'exec 2>&1',
    // File dates are only as fine as the kernel's tick.
    'touch stamp && sleep 0.02',
    `cd ${shellWord(posix.join(root, run.directory))} || exit`,
    run.preamble,
    `cd ${shellWord(root)} || exit`,
    `exec ${run.unshare ? withoutNetwork : ''} /bin/sh -c "$1"`,
  ]
  const process = await worker.spawn(script.join('\n'), [run.command], run.env, root)
  process.stdin.end(run.prompt)
  process.stderr.resume()
  let timedOut = false
  const timer = setTimeout(
    () => {
      timedOut = true
      process.kill()
    },
    Math.min(run.limitMs, longestTimerMs),
  )
  try {
    for await (const output of process.stdout.setEncoding('utf8')) run.onOutput(output)
    const status = await process.exited
    clearTimeout(timer)
    await process.kill()
    return { status: timedOut ? 'timeout' : status, files: await written(worker, run.unwatched) }
  } finally {
    clearTimeout(timer)
  }
}

/** A link is not followed, since it could lead to any file that the sandbox has. */
async function written(
  worker: Worker,
  unwatched: readonly string[],
): Promise<AgentResult['files']> {
  const pruned = unwatched.map((name) => `-path ${shellWord(`*/${name}`)} -prune -o`).join(' ')
  const print = `for path; do printf '%s\\0' "$path"; tr -d '\\000' <"$path"; printf '\\0'; done`
  const find =
    `find . ${pruned} -type f -newer ../stamp -size -${largestKiB}k -exec ` +
    '/bin/sh -c "$1" sh {} +'
  const process = await worker.spawn(`cd project && ${find}`, [print], { LC_ALL: 'C' })
  process.stderr.resume()
  const fields = (await text(process.stdout)).split('\0').slice(0, -1)
  return fields.flatMap((path, index) =>
    index % 2 === 0 ? [{ path: path.slice('./'.length), content: fields[index + 1] ?? '' }] : [],
  )
}
