import { createHash, randomUUID } from 'node:crypto'
import type Docker from 'dockerode'
import { Problem } from '../../../model/problem.js'
import type { GitFiles, Sandbox, SandboxOptions, Worker } from '../sandbox.js'
import { confinement } from './confinement.js'
import { createContainer, RunningContainer } from './container.js'
import { connect, engineMessage } from './engine.js'
import { removeContainer, removeImage, sweep } from './leftovers.js'
import { Liveness } from './liveness.js'
import { home } from './project.js'
import { engineIsElsewhere, runnerTools } from './runner/tools.js'
import { imageTools, type Tools } from './tools.js'

interface Base {
  docker: Docker
  tools: Tools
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
  /** Those made for this run, the latest first. */
  private readonly images: Docker.Image[] = []
  private readonly liveness = new Liveness()
  private disposed: Promise<void> | undefined

  constructor(
    options: SandboxOptions,
    private readonly gitFiles: GitFiles,
  ) {
    this.options = { ...options, signal: AbortSignal.any([options.signal, this.closing.signal]) }
  }

  identity(): Promise<string> {
    return this.attempt('find the image', async () => {
      const { env, directory, network, memoryMiB } = this.options
      const parts = [(await this.findBase()).tools.identity, env, directory, network, memoryMiB]
      return `docker-${createHash('sha256').update(JSON.stringify(parts)).digest('hex')}`
    })
  }

  startWorker(number: number): Promise<Worker> {
    return this.attempt('start a container', async () => {
      const base = await this.findBase()
      this.prepared ??= this.prepare(base)
      const created = await this.create(base, {
        Image: await this.prepared,
        ...confinement(this.options),
      })
      const container = await RunningContainer.start(created)
      if (!base.tools.once) await base.tools.layOut(container, await this.withGit())
      this.workers.add(container)
      const own = {
        TMPDIR: '/tmp',
        KILLGATE_WORKER: String(number),
        KILLGATE_INSTALLED: base.tools.installed,
      }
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

  async loss(): Promise<Problem | undefined> {
    return this.liveness.loss
  }

  dispose(): Promise<void> {
    this.disposed ??= this.removeAll()
    return this.disposed
  }

  private async withGit(): Promise<SandboxOptions> {
    return { ...this.options, files: new Map([...this.options.files, ...(await this.gitFiles())]) }
  }

  private findBase(): Promise<Base> {
    const { hostEnv, signal, tools } = this.options
    this.base ??= connect(hostEnv, signal, this.liveness).then(async (docker) => ({
      docker,
      tools: await (tools === 'runner' ? runnerTools : imageTools)(docker, this.options),
    }))
    return this.base
  }

  /** Resolves to the image that workers start from. */
  private async prepare(base: Base): Promise<string> {
    const { docker, tools } = base
    const { signal } = this.options
    this.pending.add(sweep(docker))
    const { id, isOwn } = await tools.image()
    if (isOwn) this.images.unshift(docker.getImage(id))
    if (!tools.once) return id

    const container = await this.create(base, {
      Image: id,
      HostConfig: { NetworkMode: tools.once.network },
    })
    const interrupt = () => removeContainer(container)
    signal.addEventListener('abort', interrupt)
    try {
      await tools.layOut(await RunningContainer.start(container), await this.withGit())
      const { Id } = await container.commit({ repo: 'killgate-setup', tag: randomUUID() })
      this.images.unshift(docker.getImage(Id))
      return Id
    } finally {
      signal.removeEventListener('abort', interrupt)
      this.pending.add(removeContainer(container))
    }
  }

  private async create(
    { docker, tools }: Base,
    options: Docker.ContainerCreateOptions,
  ): Promise<Docker.Container> {
    const HostConfig = { ...tools.container.HostConfig, ...options.HostConfig }
    const container = await createContainer(docker, { ...tools.container, ...options, HostConfig })
    this.containers.add(container)
    this.options.signal.throwIfAborted()
    return container
  }

  private async removeAll(): Promise<void> {
    this.closing.abort(new Error('The sandbox was disposed of.'))
    await Promise.all([...this.workers].map((worker) => worker.empty(home)))
    // The first round cuts short the work in progress, and the second takes what that work still
    // made.
    for (let round = 0; round < 2; round++) {
      const containers = [...this.containers]
      this.containers.clear()
      await Promise.all(containers.map(removeContainer))
      await Promise.allSettled(this.pending)
    }
    for (const image of this.images) await removeImage(image)
    this.liveness.stop()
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
      if (this.liveness.loss) throw this.liveness.loss
      if (error instanceof Problem) throw error
      if (engineMessage(error).includes('bind source path does not exist'))
        throw engineIsElsewhere()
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
