import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { ownFile } from '../../../assets/locate.js'
import type { Files } from '../../../model/file.js'
import { Problem } from '../../../model/problem.js'
import { yesterday } from '../layout.js'
import { succeeded } from '../output.js'
import type { Process, Sandbox, SandboxOptions, Worker } from '../sandbox.js'
import { onHost } from './host.js'
import { hostIdentity } from './identity.js'
import { ignoredFiles } from './ignored.js'
import { startProcess } from './process.js'
import { Scratch } from './scratch.js'
import { passedVariables } from './variables.js'
import { writeFiles } from './write.js'

/** Workers are private folders and child processes, and use the tools that the host has. */
export class LocalSandbox implements Sandbox {
  private ignored: Promise<Files> | undefined
  private scratch: Scratch | undefined
  private disposed: Promise<void> | undefined

  constructor(private readonly options: SandboxOptions) {
    if (process.platform === 'win32') {
      throw new Problem('environment', 'The local sandbox needs a POSIX shell.', 'Run Killgate inside WSL.')
    }
  }

  async identity(): Promise<string> {
    return hostIdentity(this.options, await this.ignoredFiles())
  }

  async startWorker(number: number): Promise<Worker> {
    const { root, files, dependencyFolders, hostEnv, memoryMiB } = this.options
    const ignored = await this.ignoredFiles()
    const folder = onHost(() => mkdtempSync(join(this.open().folder, `${number}-`)))
    const home = join(folder, 'home')
    const project = join(home, 'project')
    const own = { TMPDIR: join(folder, 'tmp'), KILLGATE_WORKER: String(number) }
    onHost(() => {
      mkdirSync(own.TMPDIR)
      writeFiles(project, ignored, yesterday())
      writeFiles(project, files, yesterday())
    })

    const worker: Worker = {
      home,
      write: async (directory, files, modified) => {
        this.open()
        onHost(() => writeFiles(directory, files, modified))
      },
      // The limit cannot be set where a lower one holds already.
      spawn: (script, args, env) =>
        this.spawn(['-c', `ulimit -d ${memoryMiB * 1024} 2>/dev/null; ${script}`, 'sh', ...args], home, {
          ...passedVariables(hostEnv),
          ...own,
          ...env,
        }),
      // What a process left read-only goes with the rest, at the end.
      remove: () => rm(folder, { recursive: true, force: true }).catch(() => {}),
    }
    const link = [
      ownFile('engine/sandbox/scripts/link-dependencies.sh'),
      realpathSync(root),
      project,
      ...dependencyFolders,
    ]
    await succeeded(
      await this.spawn(link, home, { PATH: process.env.PATH }),
      'The installed dependencies could not be linked into a private copy',
      'Check that they are readable, and that the temporary folder has room.',
    )
    return worker
  }

  dispose(): Promise<void> {
    this.disposed ??= this.scratch?.remove() ?? Promise.resolve()
    return this.disposed
  }

  private ignoredFiles(): Promise<Files> {
    this.ignored ??= this.options.withoutIgnored ? Promise.resolve(new Map()) : ignoredFiles(this.options)
    return this.ignored
  }

  private open(): Scratch {
    this.options.signal.throwIfAborted()
    if (this.disposed) throw new Error('The sandbox was disposed of.')
    this.scratch ??= new Scratch()
    return this.scratch
  }

  private async spawn(args: string[], cwd: string, env: Record<string, string | undefined>): Promise<Process> {
    const scratch = this.open()
    const { pid, ...started } = await startProcess(args, cwd, { ...env, KILLGATE_SANDBOX: scratch.folder })
    scratch.adopt(pid)
    started.exited.then(() => scratch.forgetEnded())
    const kill = async () => {
      scratch.kill(pid)
      await started.exited
    }
    if (this.disposed) await kill()
    return { ...started, kill }
  }
}
