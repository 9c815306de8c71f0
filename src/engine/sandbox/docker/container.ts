import { createInterface } from 'node:readline'
import { type Duplex, PassThrough, type Readable, Writable } from 'node:stream'
import { setTimeout } from 'node:timers/promises'
import type Docker from 'dockerode'
import type { Files } from '../../../model/file.js'
import { ownScript } from '../own-script.js'
import type { Process } from '../sandbox.js'
import { archiveOf, type User } from './archive.js'
import { type Command, demultiplex, startExec } from './exec.js'
import { ownLabels } from './leftovers.js'
import { type Unpack, unpackerOf } from './unpacker.js'

const emptyingMs = 3000

/** The container lasts as long as our connection to its input does. */
export function createContainer(
  docker: Docker,
  options: Docker.ContainerCreateOptions,
): Promise<Docker.Container> {
  return docker.createContainer({
    ...options,
    Entrypoint: ['/bin/sh', '-c'],
    Cmd: [ownScript('keep-container.sh')],
    Labels: ownLabels(),
    Healthcheck: { Test: ['NONE'] },
    AttachStdin: true,
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: {
      ...options.HostConfig,
      Init: true,
      AutoRemove: true,
      LogConfig: { Type: 'none', Config: {} },
    },
  })
}

export class RunningContainer {
  private unpacker: Promise<Unpack> | undefined
  private running: string | undefined

  private constructor(
    private readonly container: Docker.Container,
    private readonly keeper: Duplex,
    private readonly replies: AsyncIterator<string>,
    private readonly user: User,
  ) {}

  static async start(container: Docker.Container): Promise<RunningContainer> {
    const request = { stream: true, hijack: true, stdin: true, stdout: true, stderr: true }
    const keeper = (await container.attach(request)) as Duplex
    const output = new PassThrough()
    demultiplex(container, keeper, output, output)
    const replies = createInterface(output)[Symbol.asyncIterator]()
    try {
      await container.start()
      const { value: greeting = 'the container ended at once' } = await replies.next()
      const [, uid, gid] = /^user (\d+) (\d+)$/.exec(greeting) ?? []
      if (!uid) throw new Error(`the image needs /bin/sh and the usual commands: ${greeting}`)
      // dockerode sends its options as a body, which some engines take for the start of input.
      keeper.write('\n')
      return new RunningContainer(container, keeper, replies, {
        uid: Number(uid),
        gid: Number(gid),
      })
    } catch (error) {
      keeper.destroy()
      throw error
    }
  }

  /** `directory` is absolute. It and every folder above it become the user's. */
  async write(directory: string, files: Files, modified: Date): Promise<void> {
    await this.container.putArchive(this.archive(directory, files, modified), { path: '/' })
  }

  /**
   * As `write`, and quicker. What tar refuses, such as a file in the place of a folder, is left to
   * the engine.
   */
  async update(directory: string, files: Files, modified: Date): Promise<void> {
    const script = ownScript('unpack-archives.sh')
    this.unpacker ??= this.spawn({ script, args: [], env: {}, directory: '/' }).then(unpackerOf)
    const unpack = await this.unpacker
    if (!(await unpack(this.archive(directory, files, modified))))
      await this.write(directory, files, modified)
  }

  /**
   * Ahead of removal. As it unmounts a container, the kernel would first write all its new files to
   * the disk.
   */
  async empty(directory: string): Promise<void> {
    this.keeper.write(`${directory}\n`)
    await Promise.race([this.replies.next(), setTimeout(emptyingMs, undefined, { ref: false })])
  }

  private archive(directory: string, files: Files, modified: Date): Readable {
    const folder = directory.replace(/^\/|\/$/g, '')
    const placed = new Map([...files].map(([name, file]) => [`${folder}/${name}`, file]))
    return archiveOf(placed, modified, this.user, [folder])
  }

  /**
   * Several probes stay alive, and one works at a time: the one that was last started or spoken to.
   */
  async spawnOn(copy: string, command: Command): Promise<Process> {
    await this.pointAt(copy)
    const process = await this.spawn(command)
    const stdin = new Writable({
      write: (chunk, _encoding, done) =>
        void this.pointAt(copy).then(() => process.stdin.write(chunk, () => done())),
      final: (done) => void process.stdin.end(() => done()),
    })
    return { ...process, stdin }
  }

  private async pointAt(copy: string): Promise<void> {
    if (this.running === copy) return
    this.running = copy
    this.keeper.write(`run ${copy}\n`)
    await this.replies.next()
  }

  async spawn(command: Command): Promise<Process> {
    const { group, ...started } = await startExec(this.container, command)
    const kill = async () => {
      this.keeper.write(`${group}\n`)
      await this.replies.next()
      await started.exited
    }
    return { ...started, kill }
  }
}
