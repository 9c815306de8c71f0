import { once } from 'node:events'
import {
  closeSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { finished } from 'node:stream/promises'
import { ownFile } from '../../../assets/locate.js'
import { succeeded, tailOf } from '../output.js'
import { ownScript } from '../own-script.js'
import type { Process, SandboxOptions } from '../sandbox.js'
import { onHost } from './host.js'
import { cannotConfine, type Namespaces, systemPath, systemProgram } from './namespaces.js'
import {
  cacheHome,
  downloadFolders,
  inside,
  outermost,
  realFolder,
  writableFolders,
} from './places.js'
import { differences, type Marks, marksOf, type Repair, repairsFor } from './stray-writes.js'
import type { Variables } from './variables.js'
import { prepareView } from './view.js'

export type Start = (command: string[], env: Variables) => Promise<Process & { pid: number }>

/**
 * Go compiles into a cache of Killgate's own, since what it added to the user's would be lost after
 * each run.
 */
export const confinedVariables = { GOCACHE: `${inside}/caches/go` }

/** Beyond this, new mounts are quicker. */
const mostRepairs = 100

/**
 * One worker's view of the machine: all is read-only but its own folder, and what it writes
 * elsewhere is not kept.
 */
export class Confinement {
  /**
   * Open descriptors keep the namespaces alive, and cannot come to mean others, as a process id
   * can.
   */
  private descriptors: number[] = []
  private layers = ''
  private marks: Marks = new Map()
  private readonly tests = new Set<Process>()
  private readonly root: string
  private readonly kept: string
  private readonly caches: string

  constructor(
    private readonly folder: string,
    private readonly namespaces: Namespaces,
    private readonly options: SandboxOptions,
    private readonly start: Start,
  ) {
    const home = cacheHome(options)
    this.root = realpathSync(options.root)
    this.kept = join(folder, 'kept')
    this.caches = join(home ?? folder, 'killgate-tools')
    mkdirSync(join(this.caches, 'jvm'), { recursive: true })
    for (const path of [`${inside}/tmp`, home ?? ''])
      mkdirSync(join(this.kept, path), { recursive: true })
    // What Killgate compiles outlasts the run. In HOME there is only a link to it, which is all
    // that a mutant deletes.
    if (home) symlinkSync(`${inside}/caches/jvm`, join(this.kept, home, 'killgate-jvm'))
  }

  async mount(): Promise<void> {
    this.layers = onHost(() => mkdtempSync(join(this.folder, 'layers-')))
    onHost(() => prepareView(join(this.layers, 'root', inside), this.options))
    await this.copy(this.kept, this.upper)
    const script = [
      ownFile('engine/sandbox/scripts/confine.sh'),
      inside,
      join(this.folder, 'home'),
      this.layers,
      this.caches,
    ]
    const network = this.options.ownNetwork
      ? ['--net', '/bin/sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
      : []
    const command = [
      ...this.namespaces.create,
      ...network,
      '/bin/sh',
      ...script,
      ...outermost(writableFolders(this.options)),
    ]
    const maker = await this.start(command, { PATH: systemPath })
    const errors = text(maker.stderr)
    const isReady = await Promise.race([
      once(maker.stdout, 'data').then(() => true),
      maker.exited.then(() => false),
    ])
    if (!isReady) throw cannotConfine(tailOf(await errors))
    this.close()
    this.descriptors = onHost(() =>
      ['mnt', 'user', 'net'].map((kind) => openSync(`/proc/${maker.pid}/ns/${kind}`, 'r')),
    )
    maker.stdin.end()
    this.marks = marksOf(this.upper)
  }

  /**
   * With `copy`, it is one of the project's own commands, and finds that copy at the work tree's
   * path.
   */
  async spawn(command: string[], env: Variables, copy?: string): Promise<Process> {
    const [mount, user, net] = this.descriptors.map(
      (descriptor) => `/proc/${process.pid}/fd/${descriptor}`,
    )
    if (!mount || !user) throw new Error('The worker was disposed of.')
    const { enter, dropRights } = this.namespaces
    const network = this.options.ownNetwork ? [`--net=${net}`] : []
    const started = await this.start(
      [...enter(mount, user), ...network, ...this.showing(copy), ...dropRights, ...command],
      env,
    )
    if (copy) this.tests.add(started)
    started.exited.then(() => this.tests.delete(started))
    return started
  }

  async keepWrites(): Promise<void> {
    const marks = marksOf(this.upper)
    if (differences(this.marks, marks).length === 0) return
    this.marks = marks
    await this.copy(this.upper, this.kept)
  }

  async undoWrites(): Promise<boolean> {
    const layers = { upper: this.upper, kept: this.kept, caches: downloadFolders(this.options) }
    const marks = marksOf(this.upper)
    const repairs = repairsFor(differences(this.marks, marks), layers)
    this.marks = marks
    if (repairs.length === 0) return false
    if (await this.repair(repairs)) {
      this.marks = marksOf(this.upper)
      return repairs.some(({ kind }) => kind !== 'expect')
    }
    // They would go on seeing the old mounts.
    await Promise.all(
      [...this.tests].map((test) => Promise.allSettled([test.kill(), finished(test.stdout)])),
    )
    await this.mount()
    return true
  }

  close(): void {
    for (const descriptor of this.descriptors.splice(0)) closeSync(descriptor)
  }

  private get upper(): string {
    return join(this.layers, 'upper')
  }

  private showing(copy: string | undefined): string[] {
    // A work tree that is HOME as well must stay writable.
    if (!copy || realFolder(this.options.hostEnv.HOME ?? '').includes(this.root)) return []
    const script = [
      ownScript('show-copy.sh'),
      'sh',
      systemProgram('mount'),
      inside,
      copy,
      this.root,
    ]
    return [systemProgram('unshare'), '--mount', '/bin/sh', '-c', ...script]
  }

  /** An overlay's folders must not be changed behind its back, so this works from inside. */
  private async repair(repairs: readonly Repair[]): Promise<boolean> {
    if (repairs.length > mostRepairs) return false
    const staged = join(this.layers, 'root', inside, 'undo')
    const args: string[] = []
    try {
      rmSync(staged, { recursive: true, force: true })
      for (const [index, repair] of repairs.entries()) {
        if (repair.kind === 'remount') return false
        if (repair.kind === 'rewrite')
          cpSync(repair.from, join(staged, String(index)), { preserveTimestamps: true })
        args.push(repair.kind, repair.path)
      }
    } catch {
      return false
    }
    const undoing = await this.spawn(
      ['/bin/sh', '-c', ownScript('undo-writes.sh'), 'sh', `${inside}/undo`, ...args],
      {
        PATH: systemPath,
      },
    )
    undoing.stderr.resume()
    return (await undoing.exited) === 0
  }

  /** Only cp copies the devices and attributes by which an overlay records deletions. */
  private async copy(from: string, to: string): Promise<void> {
    const script =
      'chmod -R u+rwX "$2" 2>/dev/null; rm -rf "$2" && { cp -a "$1" "$2" || [ -d "$2" ]; }'
    await succeeded(
      await this.start(['/bin/sh', '-c', script, 'sh', from, to], { PATH: systemPath }),
      'A worker could not keep what its tools wrote',
      'Check that the temporary folder has room.',
    )
  }
}
