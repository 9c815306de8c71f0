import { once } from 'node:events'
import { closeSync, mkdirSync, mkdtempSync, openSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ownFile } from '../../../assets/locate.js'
import { tailOf } from '../output.js'
import type { Process, SandboxOptions } from '../sandbox.js'
import { onHost } from './host.js'
import { cannotConfine, type Namespaces, systemPath } from './namespaces.js'
import { cacheHome, throwAwayFolders } from './places.js'

export type Start = (command: string[], env: Record<string, string | undefined>) => Promise<Process & { pid: number }>

/** Where a confined process finds the worker's folder. A mutant that empties /tmp or HOME does not reach it. */
export const inside = '/killgate'
/** Go compiles into a cache of Killgate's own, since what it added to the user's would be lost after each run. */
export const confinedVariables = { GOCACHE: `${inside}/caches/go` }

/** One worker's view of the machine: all is read-only but its own folder, and what it writes elsewhere is not kept. */
export class Confinement {
  /** Open descriptors keep the mount and user namespaces alive, and cannot come to mean others, as a process id can. */
  private descriptors: number[] = []

  constructor(
    private readonly folder: string,
    private readonly namespaces: Namespaces,
    private readonly options: SandboxOptions,
    private readonly start: Start,
  ) {}

  async open(): Promise<void> {
    const layers = onHost(() => mkdtempSync(join(this.folder, 'layers-')))
    const caches = onHost(() => this.ownCaches(layers))
    const script = [ownFile('engine/sandbox/scripts/confine.sh'), this.folder, layers, caches]
    const command = [...this.namespaces.create, '/bin/sh', ...script, ...throwAwayFolders(this.options)]
    const maker = await this.start(command, { PATH: systemPath })
    const errors = text(maker.stderr)
    const isReady = await Promise.race([once(maker.stdout, 'data').then(() => true), maker.exited.then(() => false)])
    if (!isReady) throw cannotConfine(tailOf(await errors))
    this.descriptors = onHost(() => ['mnt', 'user'].map((kind) => openSync(`/proc/${maker.pid}/ns/${kind}`, 'r')))
    maker.stdin.end()
  }

  /** What to put before a command, so that it runs confined. */
  prefix(): string[] {
    const [mount, user] = this.descriptors.map((descriptor) => `/proc/${process.pid}/fd/${descriptor}`)
    if (!mount || !user) throw new Error('The worker was disposed of.')
    return [...this.namespaces.enter(mount, user), ...this.namespaces.dropRights]
  }

  close(): void {
    for (const descriptor of this.descriptors.splice(0)) closeSync(descriptor)
  }

  /** What Killgate compiles outlasts the run. In HOME there is only a link to it, which is all that a mutant deletes. */
  private ownCaches(layers: string): string {
    const home = cacheHome(this.options)
    const caches = join(home ?? this.folder, 'killgate-tools')
    mkdirSync(join(caches, 'jvm'), { recursive: true })
    if (home) {
      mkdirSync(join(layers, 'upper', home), { recursive: true })
      symlinkSync(`${inside}/caches/jvm`, join(layers, 'upper', home, 'killgate-jvm'))
    }
    return caches
  }
}
