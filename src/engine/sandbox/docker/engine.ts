import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Docker from 'dockerode'
import { messageOf, Problem } from '../../../model/problem.js'
import { withinMs } from '../../time-limit.js'
import { configFolder, engineAddress, type Variables } from './config.js'
import type { Liveness } from './liveness.js'

/**
 * The API version 1.N that the requests are written for. An engine that lacks it is asked for its
 * nearest.
 */
const preferredMinor = 44
const patienceMs = 30_000

export async function connect(
  env: Variables,
  signal: AbortSignal,
  liveness: Liveness,
): Promise<Docker> {
  const address = engineAddress(env)
  try {
    const connection = connectionTo(address, env)
    const abortSignal = withinMs(patienceMs, signal)
    // The typings lack this overload.
    const probe = new Docker(connection) as unknown as {
      version(options: object): Promise<Docker.DockerVersion>
    }
    const { ApiVersion, MinAPIVersion } = await probe.version({ abortSignal })
    if (!ApiVersion) throw new Error('what answers there is something else')
    const minor = Math.min(
      minorOf(ApiVersion),
      Math.max(minorOf(MinAPIVersion ?? '1.0'), preferredMinor),
    )
    const agent = liveness.agent(connection.protocol === 'https')
    const docker = new Docker({
      ...connection,
      version: `v1.${minor}`,
      agent,
    } as Docker.DockerOptions)
    void liveness.watch(docker)
    return docker
  } catch (error) {
    throw new Problem(
      'environment',
      `No Docker engine answers at ${address}: ${messageOf(error).trim()}.`,
      (error as NodeJS.ErrnoException).code === 'EACCES'
        ? 'Add this user to the group that owns the socket, or use `sandbox: local`.'
        : 'Start Docker, point DOCKER_HOST at a running engine, or use `sandbox: local`.',
    )
  }
}

function minorOf(version: string): number {
  return Number(version.split('.')[1])
}

/** Every field is given, because dockerode fills the others from process.env. */
function connectionTo(address: string, env: Variables): Docker.DockerOptions {
  const plain = {
    host: undefined,
    protocol: 'http',
    ca: undefined,
    cert: undefined,
    key: undefined,
  } as const
  if (/^unix:\/\/./.test(address)) return { ...plain, socketPath: address.slice('unix://'.length) }
  const url = new URL(address.includes('://') ? address : `tcp://${address}`)
  if (url.protocol !== 'tcp:') throw new Error('only unix:// and tcp:// addresses are supported')
  if (!env.DOCKER_TLS_VERIFY) return { ...plain, host: url.hostname, port: url.port || 2375 }
  const [ca, cert, key] = ['ca', 'cert', 'key'].map((name) =>
    readFileSync(join(env.DOCKER_CERT_PATH || configFolder(env), `${name}.pem`)),
  )
  return { host: url.hostname, port: url.port || 2376, protocol: 'https', ca, cert, key }
}

export function statusOf(error: unknown): number | undefined {
  return (error as { statusCode?: number }).statusCode
}

/** The engine's own words, without dockerode's guess at what the status means. */
export function engineMessage(error: unknown): string {
  return messageOf(error)
    .replace(/^\(HTTP code \d+\) .*? - /, '')
    .trim()
}
