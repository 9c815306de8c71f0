import { spawn } from 'node:child_process'
import { mkdtempSync, realpathSync } from 'node:fs'
import { lstat, readdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ownFile } from '../../../assets/locate.js'
import { exists, isAbandoned, ownMark } from '../owner.js'

/**
 * A temporary folder and the process groups that work in it. A process apart clears both away when
 * we end.
 */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), `killgate-${ownMark()}-`)))
  private readonly groups = new Set<number>()
  private readonly swept = sweep()
  private readonly reaper = startReaper(this.folder)

  adopt(group: number): void {
    this.groups.add(group)
    this.forgetEnded()
  }

  /** The id of a group that has ended may be given to a stranger. */
  forgetEnded(): void {
    for (const group of this.groups) if (!exists(-group)) this.groups.delete(group)
    this.reaper.tell(this.groups)
  }

  kill(group: number): void {
    try {
      if (this.groups.delete(group)) process.kill(-group, 'SIGKILL')
    } catch {
      // It has just ended by itself.
    }
    this.forgetEnded()
  }

  async remove(): Promise<void> {
    for (const group of this.groups) this.kill(group)
    // Whatever killed a worker may have killed the reaper too.
    if (!(await this.reaper.reap())) await startReaper(this.folder).reap()
    await this.swept
  }
}

/** `reap` says whether all is gone. */
function startReaper(folder: string): {
  tell(groups: Set<number>): void
  reap(): Promise<boolean>
} {
  const reaper = spawn('/bin/sh', [ownFile('engine/sandbox/scripts/reap.sh'), folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    // When Killgate runs inside Killgate, the outer run must not take this for a stray of its own.
    env: { PATH: process.env.PATH },
  })
  const ended = new Promise((resolve) => reaper.on('exit', resolve).on('error', resolve))
  reaper.stdin.on('error', () => {})
  reaper.unref()
  return {
    tell: (groups) => reaper.stdin.write(`${[...groups].join(' ')}\n`),
    async reap() {
      reaper.ref()
      reaper.stdin.end()
      return (await ended) === 0
    },
  }
}

/**
 * Clears away after runs that were killed together with their reapers. What cannot be removed is no
 * reason to stop.
 */
async function sweep(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => [])
  await Promise.allSettled(
    names.map(async (name) => {
      const mark = /^killgate-([0-9a-f]{6}-\d+)-\w{6}$/.exec(name)?.[1]
      if (!mark) return
      const path = join(realpathSync(tmpdir()), name)
      const found = await lstat(path)
      // Anyone can make a link of that name, and the reaper would empty what it points to.
      const isOurs = found.isDirectory() && found.uid === process.getuid?.()
      if (isOurs && isAbandoned(mark, found.mtimeMs)) await startReaper(path).reap()
    }),
  )
}
