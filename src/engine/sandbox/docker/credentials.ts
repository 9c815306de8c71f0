import { spawnSync } from 'node:child_process'
import { dockerConfig, type Variables } from './config.js'

export interface Credentials {
  serveraddress: string
  username?: string
  password?: string
  identitytoken?: string
}

/** The name under which `docker login` files Docker Hub. */
const hub = 'https://index.docker.io/v1/'

export function registryOf(image: string): string {
  const [first = '', ...rest] = image.split('/')
  const isHost = rest.length > 0 && (/[.:]/.test(first) || first === 'localhost')
  return isHost && !['docker.io', 'index.docker.io'].includes(first) ? first : hub
}

/**
 * The registries that a build may pull from: Docker Hub, and those with a login that the Dockerfile
 * mentions.
 */
export function registriesIn(dockerfile: string, env: Variables): string[] {
  const { auths, credHelpers } = dockerConfig(env)
  const known = Object.keys({ ...auths, ...credHelpers }).map(hostOf)
  return [hub, ...new Set(known.filter((host) => dockerfile.includes(host)))]
}

/**
 * What `docker login` left for a registry. A helper that has nothing, or fails, leaves the pull
 * anonymous.
 */
export function credentialsFor(registry: string, env: Variables): Credentials | undefined {
  const { auths, credHelpers, credsStore } = dockerConfig(env)
  const helper = credHelpers?.[registry] ?? credsStore
  const helped = helper ? askHelper(helper, registry, env) : undefined
  if (helped) return helped

  const login = Object.entries(auths ?? {}).find(([name]) => hostOf(name) === hostOf(registry))?.[1]
  if (!login) return undefined
  const { auth, ...fields } = login
  if (!auth) return { serveraddress: registry, ...fields }
  const [username, ...password] = Buffer.from(auth, 'base64').toString().split(':')
  return { serveraddress: registry, ...fields, username, password: password.join(':') }
}

function askHelper(helper: string, registry: string, env: Variables): Credentials | undefined {
  const answer = spawnSync(`docker-credential-${helper}`, ['get'], {
    input: registry,
    env,
    timeout: 60_000,
  })
  try {
    const { Username, Secret } = JSON.parse(answer.stdout.toString())
    if (!Secret) return undefined
    return Username === '<token>'
      ? { serveraddress: registry, identitytoken: Secret }
      : { serveraddress: registry, username: Username, password: Secret }
  } catch {
    return undefined
  }
}

function hostOf(name: string): string {
  return name.replace(/^https?:\/\//, '').replace(/\/.*/, '')
}
