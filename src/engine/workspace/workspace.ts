import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { ownFile } from '../../assets/locate.js'
import type { Framework } from '../../frameworks/framework.js'
import { pageRuntime } from '../../languages/language.js'
import { remember } from '../../model/collections.js'
import { type File, type Files, textFile } from '../../model/file.js'
import type { TreeName } from '../../model/scenario.js'
import { shellWord } from '../../model/wording.js'
import { runtimeFolder } from '../../project/mutants/instrument.js'
import type { Build } from '../../project/tree.js'
import type { Process, Worker } from '../sandbox/sandbox.js'
import { Relay, relayFiles } from './relay.js'
import { openShell, type Shell } from './shell.js'

export interface WorkspaceOptions {
  framework: Framework
  /** The working directory from the repository's root. */
  directory: string
  /** Source may run in a browser. */
  hasPages: boolean
}

/** What a run left behind: these new paths, or changes that only a search can find. */
export type Leftovers = readonly string[] | 'anything'

const hourMs = 3_600_000

/**
 * Whose test code a tree holds. One side's tests could alter another's copy, so no two share a
 * worker.
 */
export function sideOf(tree: TreeName): string {
  return tree.replace(/-.*/s, '')
}

interface Place {
  worker: Worker
  shell: Shell
  relay: Relay | undefined
}

/** Private copies of the builds, for one job at a time, and the commands that run in them. */
export class Workspace {
  private readonly opening = new Map<string, Promise<void>>()
  private readonly places = new Map<string, Place>()
  private readonly laidOut = new Set<string>()
  private readonly rewritten = new Map<string, string[]>()
  private lastWrite = 0
  private lastLayOut = Date.now() - 12 * hourMs

  constructor(
    private readonly startWorker: () => Promise<Worker>,
    private readonly options: WorkspaceOptions,
  ) {}

  /** Starts the worker for a tree's side, if there is none yet. */
  open(tree: TreeName): Promise<void> {
    return remember(this.opening, sideOf(tree), async () => {
      const { probeFiles, language, dependencyFolders, cacheFolders } = this.options.framework
      const { hasPages } = this.options
      const ours = [...probeFiles, language.runtime, ...(hasPages ? relayFiles : [])].map(
        (path): [string, File] => [
          posix.basename(path),
          textFile(readFileSync(ownFile(path), 'utf8')),
        ],
      )
      const worker = await this.startWorker()
      const [shell] = await Promise.all([
        openShell(worker, [...dependencyFolders, ...cacheFolders]),
        worker.write(`${worker.home}/runtime`, new Map(ours), new Date()),
      ])
      this.places.set(sideOf(tree), {
        worker,
        shell,
        relay: hasPages ? await Relay.start(worker) : undefined,
      })
    })
  }

  sideFor(tree: TreeName): 'same' | 'other' | 'none' {
    if (this.opening.has(sideOf(tree))) return 'same'
    return this.opening.size > 0 ? 'other' : 'none'
  }

  private placeOf(build: Build): Place {
    return this.places.get(sideOf(build.tree.name)) as Place
  }

  runtimeOf(build: Build): string {
    return `${this.placeOf(build).worker.home}/runtime`
  }

  rootOf(build: Build): string {
    return `${this.placeOf(build).worker.home}/${build.name}/project`
  }

  async layOut(build: Build): Promise<void> {
    if (this.laidOut.has(build.name)) return
    await this.open(build.tree.name)
    const { worker, shell } = this.placeOf(build)
    const files = new Map<string, File>()
    for (const [path, file] of build.tree.overlay) if (file) files.set(path, file)
    for (const [path, file] of this.withRuntimeFolder(build, build.instrumented()))
      files.set(path, file)
    const absent = [...build.tree.overlay.keys()].filter((path) => !files.has(path))
    await shell('start_copy', build.name)
    if (absent.length > 0) await shell('leave_out', build.name, ...absent)
    // Builds take turns at the installed tree's path, so no two may share a second either. See
    // `rewrite`.
    this.lastLayOut += 2000
    if (files.size > 0)
      await worker.write(`${worker.home}/${build.name}/kept`, files, new Date(this.lastLayOut))
    await shell('finish_copy', build.name)
    this.laidOut.add(build.name)
  }

  private withRuntimeFolder(build: Build, files: Files): Files {
    // Byte for byte, since source need not be UTF-8.
    const folder = Buffer.from(this.runtimeOf(build)).toString('latin1')
    const page = this.placeOf(build).relay?.pageRuntime ?? 'undefined'
    const filled = ({ content }: File) => {
      const text = content.toString('latin1').replaceAll(runtimeFolder, folder)
      return Buffer.from(
        text.replaceAll(pageRuntime, () => page),
        'latin1',
      )
    }
    return new Map([...files].map(([path, file]) => [path, { ...file, content: filled(file) }]))
  }

  /** Writes files that the next `restore` undoes. */
  async rewrite(build: Build, files: Files): Promise<void> {
    // Compilers' caches know a file by its size and its date in seconds, so no two mutants may
    // share a second.
    this.lastWrite = Math.max(this.lastWrite, Date.now()) + 2000
    const { dependencyFolders, cacheFolders } = this.options.framework
    const isUnwatched = (name: string) =>
      dependencyFolders.includes(name) || cacheFolders.includes(name)
    const hidden = [...files.keys()].filter((path) => path.split('/').some(isUnwatched))
    remember(this.rewritten, build.name, () => []).push(...hidden)
    await this.placeOf(build).worker.write(
      this.rootOf(build),
      this.withRuntimeFolder(build, files),
      new Date(this.lastWrite),
    )
  }

  /** Undoes what was written since the last `adopt`. */
  async restore(build: Build): Promise<Leftovers> {
    const hidden = this.rewritten.get(build.name)?.splice(0) ?? []
    const repairs = (await this.placeOf(build).shell('restore', build.name, ...hidden))
      .split('\n')
      .filter(Boolean)
    if (await this.placeOf(build).worker.undoWrites?.()) return 'anything'
    return repairs.every((line) => line.startsWith('new '))
      ? repairs.map((line) => line.slice('new '.length))
      : 'anything'
  }

  async removePaths(build: Build, paths: readonly string[]): Promise<void> {
    if (paths.length > 0) await this.placeOf(build).shell('remove_paths', build.name, ...paths)
  }

  async adopt(build: Build): Promise<void> {
    await this.placeOf(build).shell('adopt', build.name)
    await this.placeOf(build).worker.keepWrites?.()
  }

  async remove(build: Build): Promise<void> {
    if (this.laidOut.delete(build.name)) await this.placeOf(build).shell('remove_copy', build.name)
  }

  /**
   * Runs a shell command in the build's working directory, with its source first on the search
   * path.
   */
  spawn(build: Build, command: string): Promise<Process> {
    const { framework, directory } = this.options
    const { source, files, runner } = build.tree
    const root = this.rootOf(build)
    const environment = framework.environment(root, [...source.texts.keys()], new Set(files.keys()))
    return this.placeOf(build).worker.spawn(
      `cd ${shellWord(posix.join(root, directory))} || exit\n${environment}\n${command}`,
      [],
      this.options.hasPages ? { KILLGATE_PAGES: '1', ...runner.env } : runner.env,
      root,
    )
  }

  /**
   * The probe talks on descriptors 3 and 4, so that the tests can do as they like with the usual
   * three.
   */
  async spawnProbe(build: Build): Promise<Process> {
    await this.placeOf(build).relay?.keepRunning()
    const { interpreter, probeFiles } = this.options.framework
    const probe = `${this.runtimeOf(build)}/${posix.basename(probeFiles[0] as string)}`
    return this.spawn(build, `exec ${interpreter} ${shellWord(probe)} 3>&1 4<&0 1>&2 </dev/null`)
  }
}
