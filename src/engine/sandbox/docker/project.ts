import { posix } from 'node:path'
import { finished } from 'node:stream/promises'
import { Problem } from '../../../model/problem.js'
import { yesterday } from '../layout.js'
import { succeeded, tailOf } from '../output.js'
import { ownScript } from '../own-script.js'
import type { SandboxOptions } from '../sandbox.js'
import type { RunningContainer } from './container.js'

export const home = '/killgate/home'
export const project = `${home}/project`
/** Plays the part that the user's work tree has in the local sandbox. */
export const installed = '/killgate/installed'

/** With no set-up, dependencies are those that the image has in its WORKDIR. */
export async function copyProject(
  container: RunningContainer,
  workdir: string,
  options: SandboxOptions,
) {
  await container.write(project, options.files, yesterday())
  const folder = workdir.replace(/\/$/, '')
  if (!folder) return
  await arrange(container, 'link-dependencies.sh', folder, options)
  await arrange(container, 'point-at-copy.sh', folder, options)
}

export async function setUpProject(
  container: RunningContainer,
  setup: string,
  options: SandboxOptions,
) {
  const { files, directory, env, onProgress } = options
  await container.write(installed, files, yesterday())
  await container.write(project, files, yesterday())

  onProgress({ type: 'note', text: 'Running set-up' })
  const script = `exec 2>&1; set -e; ${setup}`
  const process = await container.spawn({
    script,
    args: [],
    env,
    directory: posix.join(installed, directory),
  })
  process.stdin.end()
  let output = ''
  const streams = [process.stdout, process.stderr].map((stream) =>
    stream.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-8000)
      onProgress({ type: 'output', text })
    }),
  )
  const [status] = await Promise.all([process.exited, ...streams.map((stream) => finished(stream))])
  if (status !== 0) {
    throw new Problem(
      'environment',
      `The set-up command failed with exit status ${status}.\n${tailOf(output)}`.trimEnd(),
      'Correct `setup`, or choose an `image` that has what it needs.',
    )
  }
  await arrange(container, 'copy-generated.sh', installed, options)
  await arrange(container, 'link-dependencies.sh', installed, options)
  await arrange(container, 'point-at-copy.sh', installed, options)
}

export async function arrange(
  container: RunningContainer,
  script: string,
  from: string,
  options: SandboxOptions,
) {
  const args = [from, project, ...options.dependencyFolders]
  await succeeded(
    await container.spawn({ script: ownScript(script), args, env: {}, directory: home }),
    'The project could not be laid out in its container',
    'Choose an `image` that has find, tar, cp and ln.',
  )
}
