import type Docker from 'dockerode'
import type { SandboxOptions } from '../sandbox.js'
import type { RunningContainer } from './container.js'
import { baseImage } from './image.js'
import { copyProject, installed, setUpProject } from './project.js'

/** Where the toolchains and dependencies of a worker come from. */
export interface Tools {
  /** Changes when they do. */
  identity: unknown
  /** Gives the id of the image that containers start from, and whether it was made for this run. */
  image(): Promise<{ id: string; isOwn: boolean }>
  /** The tree in which dependencies were installed. */
  installed: string
  /** What else each container is given. */
  container: Docker.ContainerCreateOptions
  layOut(container: RunningContainer, options: SandboxOptions): Promise<void>
  /**
   * With this, the project is laid out once, in a container on that network, and workers start from
   * its snapshot.
   */
  once?: { network: string | undefined }
}

export async function imageTools(docker: Docker, options: SandboxOptions): Promise<Tools> {
  const { Id, Config } = await baseImage(docker, options)
  const { setup, network } = options
  const workdir = Config.WorkingDir ?? ''
  const shared = {
    identity: [Id, setup],
    image: async () => ({ id: Id, isOwn: false }),
    container: {},
  }
  return setup?.trim()
    ? {
        ...shared,
        installed,
        once: { network },
        layOut: (container, given) => setUpProject(container, setup, given),
      }
    : {
        ...shared,
        installed: workdir,
        layOut: (container, given) => copyProject(container, workdir, given),
      }
}
