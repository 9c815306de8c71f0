import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { ownFile } from '../../assets/locate.js'
import type { Framework } from '../../frameworks/framework.js'
import { remember } from '../../model/collections.js'
import { type File, type Files, textFile } from '../../model/file.js'
import { shellWord } from '../../model/wording.js'
import { runtimeFolder } from '../../project/mutants/instrument.js'
import type { Build } from '../../project/tree.js'
import type { Process, Worker } from '../sandbox/sandbox.js'
import { openShell, type Shell } from './shell.js'

export interface WorkspaceOptions {
  framework: Framework
  /** The working directory from the repository's root. */
  directory: string
}

/** What a run left behind: these new paths, or changes that only a search can find. */
export type Leftovers = readonly string[] | 'anything'

const hourMs = 3_600_000

/** One worker's private copies of the builds, and the commands that run in them. */
export class Workspace {
  private readonly laidOut = new Set<string>()
  private readonly rewritten = new Map<string, string[]>()
  private lastWrite = 0
  private lastLayOut = Date.now() - 12 * hourMs

  private constructor(
    private readonly worker: Worker,
    private readonly shell: Shell,
    private readonly options: WorkspaceOptions,
  ) {}

  static async open(worker: Worker, options: WorkspaceOptions): Promise<Workspace> {
    const { probeFiles, language, dependencyFolders, cacheFolders } = options.framework
    const ours = [...probeFiles, language.runtime].map((path): [string, File] => [
      posix.basename(path),
      textFile(readFileSync(ownFile(path), 'utf8')),
    ])
    const [shell] = await Promise.all([
      openShell(worker, [...dependencyFolders, ...cacheFolders]),
      worker.write(`${worker.home}/runtime`, new Map(ours), new Date()),
    ])
    return new Workspace(worker, shell, options)
  }

  rootOf(build: Build): string {
    return `${this.worker.home}/${build.name}/project`
  }

  async layOut(build: Build): Promise<void> {
    if (this.laidOut.has(build.name)) return
    const files = new Map<string, File>()
    for (const [path, file] of build.tree.overlay) if (file) files.set(path, file)
    for (const [path, file] of this.withRuntimeFolder(build.instrumented())) files.set(path, file)
    const absent = [...build.tree.overlay.keys()].filter((path) => !files.has(path))
    await this.shell('start_copy', build.name)
    if (absent.length > 0) await this.shell('leave_out', build.name, ...absent)
    // Builds take turns at the installed tree's path, so no two may share a second either. See `rewrite`.
    this.lastLayOut += 2000
    if (files.size > 0)
      await this.worker.write(`${this.worker.home}/${build.name}/kept`, files, new Date(this.lastLayOut))
    await this.shell('finish_copy', build.name)
    this.laidOut.add(build.name)
  }

  private withRuntimeFolder(files: Files): Files {
    // Byte for byte, since source need not be UTF-8.
    const folder = Buffer.from(`${this.worker.home}/runtime`).toString('latin1')
    const filled = ({ content }: File) =>
      Buffer.from(content.toString('latin1').replaceAll(runtimeFolder, folder), 'latin1')
    return new Map([...files].map(([path, file]) => [path, { ...file, content: filled(file) }]))
  }

  /** Writes files that the next `restore` undoes. */
  async rewrite(build: Build, files: Files): Promise<void> {
    // Compilers' caches know a file by its size and its date in seconds, so no two mutants may share a second.
    this.lastWrite = Math.max(this.lastWrite, Date.now()) + 2000
    const { dependencyFolders, cacheFolders } = this.options.framework
    const isUnwatched = (name: string) => dependencyFolders.includes(name) || cacheFolders.includes(name)
    const hidden = [...files.keys()].filter((path) => path.split('/').some(isUnwatched))
    remember(this.rewritten, build.name, () => []).push(...hidden)
    await this.worker.write(this.rootOf(build), this.withRuntimeFolder(files), new Date(this.lastWrite))
  }

  /** Undoes what was written since the last `adopt`. */
  async restore(build: Build): Promise<Leftovers> {
    const hidden = this.rewritten.get(build.name)?.splice(0) ?? []
    const repairs = (await this.shell('restore', build.name, ...hidden)).split('\n').filter(Boolean)
    if (await this.worker.undoWrites?.()) return 'anything'
    return repairs.every((line) => line.startsWith('new '))
      ? repairs.map((line) => line.slice('new '.length))
      : 'anything'
  }

  async removePaths(build: Build, paths: readonly string[]): Promise<void> {
    if (paths.length > 0) await this.shell('remove_paths', build.name, ...paths)
  }

  async adopt(build: Build): Promise<void> {
    await this.shell('adopt', build.name)
    await this.worker.keepWrites?.()
  }

  async remove(build: Build): Promise<void> {
    if (this.laidOut.delete(build.name)) await this.shell('remove_copy', build.name)
  }

  /** Runs a shell command in the build's working directory, with its source first on the search path. */
  spawn(build: Build, command: string): Promise<Process> {
    const { framework, directory } = this.options
    const { source, files, runner } = build.tree
    const root = this.rootOf(build)
    const environment = framework.environment(root, [...source.texts.keys()], new Set(files.keys()))
    return this.worker.spawn(
      `cd ${shellWord(posix.join(root, directory))} || exit\n${environment}\n${command}`,
      [],
      runner.env,
      root,
    )
  }

  /** The probe talks on descriptors 3 and 4, so that the tests can do as they like with the usual three. */
  spawnProbe(build: Build): Promise<Process> {
    const { interpreter, probeFiles } = this.options.framework
    const probe = `${this.worker.home}/runtime/${posix.basename(probeFiles[0] as string)}`
    return this.spawn(build, `exec ${interpreter} ${shellWord(probe)} 3>&1 4<&0 1>&2 </dev/null`)
  }
}
