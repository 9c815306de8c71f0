import { spawn } from 'node:child_process'
import { mkdtempSync, realpathSync } from 'node:fs'
import { lstat, readdir, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ownFile } from '../../assets/locate.js'
import { exists, isAbandoned, ownMark } from '../owner.js'

/** A temporary folder and the process groups that work in it. A process apart clears both away when we end. */
export class Scratch {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), `killgate-${ownMark()}-`)))
  private readonly groups = new Set<number>()
  private readonly swept = sweep()
  private readonly reaper = spawn('/bin/sh', [ownFile('sandbox/scripts/reap.sh'), this.folder], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  private readonly reaped = new Promise((resolve) => this.reaper.on('exit', resolve).on('error', resolve))

  constructor() {
    this.reaper.stdin.on('error', () => {})
    this.reaper.unref()
  }

  adopt(group: number): void {
    this.groups.add(group)
    this.forgetEnded()
  }

  /** The id of a group that has ended may be given to a stranger. */
  forgetEnded(): void {
    for (const group of this.groups) if (!exists(-group)) this.groups.delete(group)
    this.reaper.stdin.write(`${[...this.groups].join(' ')}\n`)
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
    this.reaper.ref()
    this.reaper.stdin.end()
    await Promise.all([this.reaped, this.swept])
  }
}

/** Whatever cannot be removed, such as another user's folder, is no reason to stop. */
async function sweep(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => [])
  await Promise.allSettled(
    names.map(async (name) => {
      const mark = /^killgate-([0-9a-f]{6}-\d+)-\w{6}$/.exec(name)?.[1]
      const path = join(tmpdir(), name)
      if (mark && isAbandoned(mark, (await lstat(path)).mtimeMs)) await rm(path, { recursive: true, force: true })
    }),
  )
}
