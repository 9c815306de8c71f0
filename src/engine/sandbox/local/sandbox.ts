import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { ownFile } from '../../../assets/locate.js'
import type { Files } from '../../../model/file.js'
import { Problem } from '../../../model/problem.js'
import { shellWord } from '../../../model/wording.js'
import { ignoredFiles } from '../ignored.js'
import { yesterday } from '../layout.js'
import { machineOf } from '../machine.js'
import { succeeded } from '../output.js'
import type { GitFiles, Process, Sandbox, SandboxOptions, Worker } from '../sandbox.js'
import { Confinement, confinedVariables } from './confinement.js'
import { onHost } from './host.js'
import { hostIdentity } from './identity.js'
import { findNamespaces } from './namespaces.js'
import { inside } from './places.js'
import { startProcess } from './process.js'
import { Scratch } from './scratch.js'
import { passedVariables, type Variables } from './variables.js'
import { writeFiles } from './write.js'

/** Workers are private folders and child processes, and use the tools that the host has. */
export class LocalSandbox implements Sandbox {
  private ignored: Promise<Files> | undefined
  private readonly confinements: Confinement[] = []
  private scratch: Scratch | undefined
  private disposed: Promise<void> | undefined

  private readonly options: SandboxOptions

  constructor(
    options: SandboxOptions,
    private readonly gitFiles: GitFiles,
  ) {
    this.options = { ...options, hostEnv: machineOf(options).env }
    if (process.platform === 'win32') {
      throw new Problem(
        'environment',
        'The local sandbox needs a POSIX shell.',
        'Run Killgate inside WSL.',
      )
    }
  }

  async identity(): Promise<string> {
    return hostIdentity(this.options, await this.ignoredFiles())
  }

  async startWorker(number: number): Promise<Worker> {
    const { files, hostEnv, memoryMiB } = this.options
    // The first can throw at once, which would leave the second with nobody to hear it fail.
    const [gitFiles, ignored] = await Promise.all([this.gitFiles(), this.ignoredFiles()])
    const folder = onHost(() => mkdtempSync(join(this.open().folder, `${number}-`)))
    const project = join(folder, 'home/project')
    onHost(() => {
      if (!this.options.confined) mkdirSync(join(folder, 'tmp'))
      writeFiles(project, ignored, yesterday())
      writeFiles(project, files, yesterday())
      writeFiles(project, gitFiles, yesterday())
    })
    const [confinement] = await Promise.all([this.confine(folder), this.linkDependencies(project)])
    const seenAs = confinement ? inside : folder
    const home = join(seenAs, 'home')
    const own = {
      ...(confinement && confinedVariables),
      TMPDIR: join(seenAs, 'tmp'),
      KILLGATE_WORKER: String(number),
      KILLGATE_INSTALLED: realpathSync(this.options.root),
    }
    // The limit cannot be set where a lower one holds already.
    const preamble = `cd ${shellWord(home)} || exit; ulimit -d ${memoryMiB * 1024} 2>/dev/null`

    return {
      home,
      write: async (directory, files, modified) => {
        this.open()
        onHost(() => writeFiles(join(folder, relative(seenAs, directory)), files, modified))
      },
      spawn: async (script, args, env, copy) => {
        const command = ['/bin/sh', '-c', `${preamble}; ${script}`, 'sh', ...args]
        const variables = { ...passedVariables(hostEnv), ...own, ...env }
        return confinement
          ? confinement.spawn(command, variables, copy)
          : this.spawn(command, variables)
      },
      keepWrites: async () => confinement?.keepWrites(),
      undoWrites: async () => (await confinement?.undoWrites()) ?? false,
      remove: async () => {
        confinement?.close()
        // What a process left read-only goes with the rest, at the end.
        await rm(folder, { recursive: true, force: true }).catch(() => {})
      },
    }
  }

  dispose(): Promise<void> {
    for (const confinement of this.confinements) confinement.close()
    this.disposed ??= this.scratch?.remove() ?? Promise.resolve()
    return this.disposed
  }

  private async confine(folder: string): Promise<Confinement | undefined> {
    if (!this.options.confined) return undefined
    const namespaces = findNamespaces()
    if (namespaces instanceof Problem) throw namespaces
    const confinement = onHost(
      () => new Confinement(folder, namespaces, this.options, this.spawn.bind(this)),
    )
    this.confinements.push(confinement)
    await confinement.mount()
    return confinement
  }

  private async linkDependencies(project: string): Promise<void> {
    const { root, dependencyFolders } = this.options
    const script = ownFile('engine/sandbox/scripts/link-dependencies.sh')
    const command = ['/bin/sh', script, realpathSync(root), project, ...dependencyFolders]
    await succeeded(
      await this.spawn(command, { PATH: process.env.PATH }),
      'The installed dependencies could not be linked into a private copy',
      'Check that they are readable, and that the temporary folder has room.',
    )
  }

  private ignoredFiles(): Promise<Files> {
    this.ignored ??= this.options.withoutIgnored
      ? Promise.resolve(new Map())
      : ignoredFiles(this.options)
    return this.ignored
  }

  private open(): Scratch {
    this.options.signal.throwIfAborted()
    if (this.disposed) throw new Error('The sandbox was disposed of.')
    this.scratch ??= new Scratch()
    return this.scratch
  }

  private async spawn(command: string[], env: Variables): Promise<Process & { pid: number }> {
    const scratch = this.open()
    const { pid, ...started } = await startProcess(command, {
      ...env,
      KILLGATE_SANDBOX: scratch.folder,
    })
    scratch.adopt(pid)
    started.exited.then(() => scratch.forgetEnded())
    const kill = async () => {
      scratch.kill(pid)
      await started.exited
    }
    if (this.disposed) await kill()
    return { ...started, pid, kill }
  }
}
