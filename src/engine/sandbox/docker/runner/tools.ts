import { statSync } from 'node:fs'
import { posix } from 'node:path'
import { text } from 'node:stream/consumers'
import type Docker from 'dockerode'
import { type Files, isWithin } from '../../../../model/file.js'
import { Problem } from '../../../../model/problem.js'
import { mayHoldCredential } from '../../credential-files.js'
import { ignoredFiles } from '../../ignored.js'
import { yesterday } from '../../layout.js'
import { machineOf } from '../../machine.js'
import type { SandboxOptions } from '../../sandbox.js'
import type { RunningContainer } from '../container.js'
import { arrange, project } from '../project.js'
import type { Tools } from '../tools.js'
import { emptyImage } from './empty-image.js'
import { identityOf } from './identity.js'
import { masksOver } from './masks.js'
import { mountsFor } from './mounts.js'
import { variablesFor } from './variables.js'

const nothingInstalled = { programs: [], paths: [], env: {} }

export function engineIsElsewhere(): Problem {
  return new Problem(
    'environment',
    "`tools: runner` shows this machine's tools to the workers, " +
      "and the Docker engine does not see this machine's files.",
    'In a container job, on macOS, or with a remote engine, use `tools: image`.',
  )
}

/** What the job's earlier steps have installed, read-only, in an empty image. */
export async function runnerTools(docker: Docker, options: SandboxOptions): Promise<Tools> {
  if (process.platform !== 'linux') throw engineIsElsewhere()
  const machine = machineOf(options)
  const installed = options.toolchain?.installed(machine) ?? nothingInstalled
  const { mounts, links, dependencies } = mountsFor(machine, installed, options)
  const generated = await generatedFiles(options)
  const env = variablesFor(machine, installed)
  const user = { uid: process.getuid?.() ?? 0, gid: process.getgid?.() ?? 0 }
  const { warmUp } = options

  async function layOut(container: RunningContainer, given: SandboxOptions): Promise<void> {
    await refuseOtherMachine(container)
    const files = new Map([...generated, ...given.files])
    const isHidden = (path: string) =>
      dependencies.some((folder) => isWithin(`${machine.root}/${path}/`, folder))
    await container.write(
      machine.root,
      new Map([...files].filter(([path]) => !isHidden(path))),
      yesterday(),
    )
    await container.write(project, files, yesterday())
    await arrange(container, 'link-dependencies.sh', machine.root, given)
    await arrange(container, 'point-at-copy.sh', machine.root, given)
    if (!warmUp) return
    // What fails here fails again when the suite loads, which says why.
    const directory = posix.join(project, given.directory)
    const process = await container.spawn({
      script: `exec >/dev/null 2>&1; ${warmUp}`,
      args: [],
      env: given.env,
      directory,
    })
    await process.exited
  }

  return {
    identity: identityOf(machine, installed, { mounts, dependencies, generated, env }),
    image: async () => ({
      id: await emptyImage(docker, { machine, user, mounts, links }),
      isOwn: true,
    }),
    installed: machine.root,
    container: {
      User: `${user.uid}:${user.gid}`,
      Env: env,
      HostConfig: {
        Mounts: [
          ...mounts.map(({ from, to }) => readOnly(from, to)),
          ...masksOver(mounts, dependencies).map(({ from, to }) => readOnly(from, to)),
        ],
      },
    },
    layOut,
    once: warmUp ? { network: 'none' } : undefined,
  }
}

/** Older engines would leave what is mounted below a folder writable, so that is left out. */
function readOnly(Source: string, Target: string): Docker.MountSettings {
  const BindOptions = { Propagation: 'rprivate' as const, NonRecursive: true }
  return { Type: 'bind', Source, Target, ReadOnly: true, BindOptions }
}

async function generatedFiles(options: SandboxOptions): Promise<Files> {
  const ignored = options.withoutIgnored ? [] : [...(await ignoredFiles(options))]
  const withheld = ignored
    .filter(([path, file]) => mayHoldCredential(path, file, options.files))
    .map(([path]) => path)
  if (withheld.length > 0) {
    const text =
      `Tests will not see ${withheld.join(', ')}, which may hold credentials. ` +
      'Put what they need in `env`.'
    options.onProgress({ type: 'note', text })
  }
  return new Map(ignored.filter(([path]) => !withheld.includes(path)))
}

/** Another machine has a /usr too, and mounting that would succeed. */
async function refuseOtherMachine(container: RunningContainer): Promise<void> {
  const command = { script: 'stat -L -c "%i %Y" /usr/bin', args: [], env: {}, directory: '/' }
  const { stdout, stderr } = await container.spawn(command)
  stderr.resume()
  const { ino, mtimeMs } = statSync('/usr/bin', { bigint: true })
  if ((await text(stdout)).trim() !== `${ino} ${mtimeMs / 1000n}`) throw engineIsElsewhere()
}
