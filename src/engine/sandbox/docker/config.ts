import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { messageOf, Problem } from '../../../model/problem.js'

export type Variables = Record<string, string | undefined>

const login = z.object({
  auth: z.string(),
  username: z.string(),
  password: z.string(),
  identitytoken: z.string(),
})
const configSchema = z.object({
  auths: z.record(z.string(), login.partial()).nullish(),
  credHelpers: z.record(z.string(), z.string()).nullish(),
  credsStore: z.string().optional(),
  currentContext: z.string().optional(),
})
const contextSchema = z.object({ Endpoints: z.object({ docker: z.object({ Host: z.string() }) }) })

export function configFolder(env: Variables): string {
  return env.DOCKER_CONFIG || join(env.HOME || homedir(), '.docker')
}

/** The `docker` command's own settings, which dockerode does not read. */
export function dockerConfig(env: Variables): z.output<typeof configSchema> {
  const path = join(configFolder(env), 'config.json')
  return existsSync(path) ? read(path, configSchema) : {}
}

/** Docker Desktop, Colima and rootless engines are found through a context. */
export function engineAddress(env: Variables): string {
  if (env.DOCKER_HOST) return env.DOCKER_HOST
  const context = env.DOCKER_CONTEXT || dockerConfig(env).currentContext || 'default'
  if (context === 'default') return 'unix:///var/run/docker.sock'
  const id = createHash('sha256').update(context).digest('hex')
  return read(join(configFolder(env), 'contexts', 'meta', id, 'meta.json'), contextSchema).Endpoints
    .docker.Host
}

function read<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch (error) {
    // A parser's message quotes the file, which may hold passwords.
    const reason =
      error instanceof SyntaxError || error instanceof z.ZodError
        ? 'it is malformed'
        : messageOf(error)
    throw new Problem(
      'environment',
      `Docker's settings in ${path} cannot be read: ${reason}.`,
      'Repair that file, or point DOCKER_CONFIG at another folder.',
    )
  }
}
