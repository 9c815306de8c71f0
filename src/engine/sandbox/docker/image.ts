import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import dockerignore from '@balena/dockerignore'
import type Docker from 'dockerode'
import { type Files, textOf } from '../../../model/file.js'
import { Problem } from '../../../model/problem.js'
import { yesterday } from '../layout.js'
import { tailOf } from '../output.js'
import type { SandboxOptions } from '../sandbox.js'
import { archiveOf } from './archive.js'
import { credentialsFor, registriesIn, registryOf } from './credentials.js'
import { engineMessage, statusOf } from './engine.js'

/** The image before set-up: built, found on the engine, or else pulled. */
export async function baseImage(
  docker: Docker,
  options: SandboxOptions,
): Promise<Docker.ImageInspectInfo> {
  const { image, dockerfile } = options
  if (dockerfile)
    return docker.getImage(await build(docker, posix.normalize(dockerfile), options)).inspect()
  // The name becomes part of a request's path.
  if (!/^\w[\w.:@-]*(\/\w[\w.:@-]*)*$/.test(image)) {
    throw new Problem(
      'usage',
      `${JSON.stringify(image)} is not an image's name.`,
      'Set `image` like python:3.12.',
    )
  }
  try {
    return await docker.getImage(image).inspect()
  } catch (error) {
    if (statusOf(error) !== 404) throw error
    await pull(docker, options)
    return docker.getImage(image).inspect()
  }
}

async function pull(
  docker: Docker,
  { image, hostEnv, signal, onProgress }: SandboxOptions,
): Promise<void> {
  onProgress({ type: 'note', text: `Pulling ${image}` })
  const authconfig = credentialsFor(registryOf(image), hostEnv)
  try {
    await follow(docker, await docker.pull(image, { authconfig, abortSignal: signal }), () => {})
  } catch (error) {
    throw new Problem(
      'environment',
      `The image ${image} could not be pulled: ${engineMessage(error)}`,
      'Check the `image` setting. For a private image, run `docker login` first.',
    )
  }
}

async function build(docker: Docker, dockerfile: string, options: SandboxOptions): Promise<string> {
  const { root, files, hostEnv, signal, onProgress } = options
  const recipe = files.get(dockerfile)
  if (!recipe) {
    throw new Problem(
      'usage',
      `The head has no file ${dockerfile}.`,
      'Check `dockerfile`, and that git tracks it.',
    )
  }
  onProgress({ type: 'note', text: `Building ${dockerfile}` })
  const logins = registriesIn(textOf(recipe), hostEnv).map((name) => [
    name,
    credentialsFor(name, hostEnv),
  ])
  // The engine expects the URL alphabet, which dockerode uses only for pulls.
  const base64 = Buffer.from(JSON.stringify(Object.fromEntries(logins)))
    .toString('base64')
    .replaceAll('+', '-')
    .replaceAll('/', '_')
  const context = archiveOf(contextOf(files, dockerfile), yesterday(), { uid: 0, gid: 0 })
  // The tag keeps the layers for the next build. It may move at any time, so the id is what counts.
  const digest = createHash('sha256').update(`${root}\0${dockerfile}`).digest('hex')
  const t = `killgate-build:${digest.slice(0, 12)}`
  const request = { t, dockerfile, forcerm: true, registryconfig: { base64 }, abortSignal: signal }
  let output = ''
  let id = t
  try {
    await follow(docker, await docker.buildImage(context, request as object), ({ stream, aux }) => {
      id = aux?.ID ?? id
      if (!stream) return
      output += stream
      onProgress({ type: 'output', text: stream })
    })
    return id
  } catch (error) {
    throw new Problem(
      'environment',
      `${dockerfile} did not build: ${engineMessage(error)}\n${tailOf(output)}`.trimEnd(),
      "Its context is the repository's root. " +
        'If it needs BuildKit, build it yourself and name the result in `image`.',
    )
  }
}

/** Applying .dockerignore is the client's job. */
function contextOf(files: Files, dockerfile: string): Files {
  const rules = files.get('.dockerignore')
  if (!rules) return files
  const wanted = dockerignore({ ignorecase: false }).add(textOf(rules)).createFilter()
  return new Map(
    [...files].filter(([path]) => path === dockerfile || path === '.dockerignore' || wanted(path)),
  )
}

interface Event {
  stream?: string
  aux?: { ID?: string }
  error?: string
  errorDetail?: { message?: string }
}

/** A failure arrives as an event, in a response whose status says success. */
export function follow(
  docker: Docker,
  response: NodeJS.ReadableStream,
  onEvent: (event: Event) => void,
): Promise<void> {
  response.setEncoding('utf8')
  return new Promise((resolve, reject) => {
    const finish = (error: Error | null, events: Event[]) => {
      const failure = events.map((event) => event.errorDetail?.message ?? event.error).find(Boolean)
      if (error || failure) reject(error ?? new Error(failure))
      else resolve()
    }
    docker.modem.followProgress(response, finish, onEvent)
  })
}
