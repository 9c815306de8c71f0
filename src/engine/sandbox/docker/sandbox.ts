import { createHash, randomUUID } from 'node:crypto'
import type Docker from 'dockerode'
import { Problem } from '../../../model/problem.js'
import type { GitFiles, Sandbox, SandboxOptions, Worker } from '../sandbox.js'
import { confinement } from './confinement.js'
import { createContainer, RunningContainer } from './container.js'
import { connect, engineMessage } from './engine.js'
import { baseImage } from './image.js'
import { removeContainer, removeImage, sweep } from './leftovers.js'
import { copyProject, home, setUpProject } from './project.js'

interface Base {
  docker: Docker
  image: Docker.ImageInspectInfo
}

/** Each worker is one long-lived container, and each of its processes an exec. */
export class DockerSandbox implements Sandbox {
  private readonly options: SandboxOptions
  private readonly closing = new AbortController()
  private readonly containers = new Set<Docker.Container>()
  private readonly workers = new Set<RunningContainer>()
  private readonly pending = new Set<Promise<unknown>>()
  private base: Promise<Base> | undefined
  private prepared: Promise<string> | undefined
  private committed: Docker.Image | undefined
  private disposed: Promise<void> | undefined

  constructor(
    options: SandboxOptions,
    private readonly gitFiles: GitFiles,
  ) {
    this.options = { ...options, signal: AbortSignal.any([options.signal, this.closing.signal]) }
  }

  identity(): Promise<string> {
    return this.attempt('find the image', async () => {
      const { setup, env, directory, network, memoryMiB } = this.options
      const parts = [(await this.findBase()).image.Id, setup, env, directory, network, memoryMiB]
      return `docker-${createHash('sha256').update(JSON.stringify(parts)).digest('hex')}`
    })
  }

  startWorker(number: number): Promise<Worker> {
    return this.attempt('start a container', async () => {
      const base = await this.findBase()
      this.prepared ??= this.prepare(base)
      const created = await this.create(base.docker, { Image: await this.prepared, ...confinement(this.options) })
      const container = await RunningContainer.start(created)
      if (!this.committed) await copyProject(container, base.image.Config.WorkingDir ?? '', await this.withGit())
      this.workers.add(container)
      const own = { TMPDIR: '/tmp', KILLGATE_WORKER: String(number) }
      return {
        home,
        write: (directory, files, modified) =>
          this.attempt('copy files', () => container.update(directory, files, modified)),
        spawn: (script, args, env, copy) => {
          const command = { script, args, env: { ...own, ...env }, directory: home }
          return this.attempt('start a process', () =>
            copy ? container.spawnOn(copy, command) : container.spawn(command),
          )
        },
        remove: () => removeContainer(created),
      }
    })
  }

  dispose(): Promise<void> {
    this.disposed ??= this.removeAll()
    return this.disposed
  }

  private async withGit(): Promise<SandboxOptions> {
    return { ...this.options, files: new Map([...this.options.files, ...(await this.gitFiles())]) }
  }

  private findBase(): Promise<Base> {
    this.base ??= connect(this.options.hostEnv, this.options.signal).then(async (docker) => ({
      docker,
      image: await baseImage(docker, this.options),
    }))
    return this.base
  }

  /** Resolves to the image that workers start from. */
  private async prepare({ docker, image }: Base): Promise<string> {
    const { setup, network, signal } = this.options
    this.pending.add(sweep(docker))
    if (!setup?.trim()) return image.Id

    const container = await this.create(docker, { Image: image.Id, HostConfig: { NetworkMode: network } })
    const interrupt = () => removeContainer(container)
    signal.addEventListener('abort', interrupt)
    try {
      await setUpProject(await RunningContainer.start(container), setup, await this.withGit())
      const { Id } = await container.commit({ repo: 'killgate-setup', tag: randomUUID() })
      this.committed = docker.getImage(Id)
      return Id
    } finally {
      signal.removeEventListener('abort', interrupt)
      this.pending.add(removeContainer(container))
    }
  }

  private async create(docker: Docker, options: Docker.ContainerCreateOptions): Promise<Docker.Container> {
    const container = await createContainer(docker, options)
    this.containers.add(container)
    this.options.signal.throwIfAborted()
    return container
  }

  private async removeAll(): Promise<void> {
    this.closing.abort(new Error('The sandbox was disposed of.'))
    await Promise.all([...this.workers].map((worker) => worker.empty(home)))
    // The first round cuts short the work in progress, and the second takes what that work still made.
    for (let round = 0; round < 2; round++) {
      const containers = [...this.containers]
      this.containers.clear()
      await Promise.all(containers.map(removeContainer))
      await Promise.allSettled(this.pending)
    }
    if (this.committed) await removeImage(this.committed)
  }

  /** Lets `dispose` wait for the work, and turns the engine's errors into problems. */
  private async attempt<Result>(action: string, work: () => Promise<Result>): Promise<Result> {
    const { signal } = this.options
    signal.throwIfAborted()
    const working = work()
    this.pending.add(working)
    try {
      return await working
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof Problem) throw error
      throw new Problem(
        'environment',
        `Docker could not ${action}: ${engineMessage(error)}`,
        'Check the `image`, `network` and `memory` settings, and that the engine has disk space.',
      )
    } finally {
      this.pending.delete(working)
    }
  }
}
