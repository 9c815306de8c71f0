import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { parseEnv } from 'node:util'
import { sortBy, unique } from '../model/collections.js'
import type { Invocation } from '../project/invocation.js'
import type { Project } from '../project/project.js'

/** A shorter value, such as `1` or `true`, turns up everywhere and hides nothing. */
const shortest = 6
const secretName = /secret|token|key|pass|credential|auth|session|cookie|private|dsn|_ur[il]$/i

/**
 * The values in the `.env` files that git does not have, at the root and in the working directory.
 */
function ignoredValues({
  repository: { root, directory },
  files,
}: Project): (string | undefined)[] {
  return unique(['', directory]).flatMap((folder) => {
    try {
      const entries = readdirSync(join(root, folder), { withFileTypes: true })
      const names = entries.flatMap((entry) =>
        entry.isFile() && /^\.env\b|\.env$/.test(entry.name) ? [entry.name] : [],
      )
      const ignored = names.filter((name) => !files.has(posix.join(folder, name)))
      return ignored.flatMap((name) =>
        Object.values(parseEnv(readFileSync(join(root, folder, name), 'utf8'))),
      )
    } catch {
      // What Killgate cannot read, no worker is given.
      return []
    }
  })
}

/**
 * Values from a run are shown in comments, and may hold what the `env` setting, the environment or
 * a `.env` gave it.
 */
export function redactor(project: Project, env: Invocation['env']): (text: string) => string {
  const values = [
    ...project.settings.env.map((entry) => entry.slice(entry.indexOf('=') + 1)),
    ...Object.entries(env).flatMap(([name, value]) => (secretName.test(name) ? [value] : [])),
    ...ignoredValues(project),
  ].filter((value): value is string => (value?.length ?? 0) >= shortest)
  // Answers are JSON, and can hold JSON.
  const escaped = (value: string) => JSON.stringify(value).slice(1, -1)
  const secrets = sortBy(
    unique(values.flatMap((value) => [value, escaped(value), escaped(escaped(value))])),
    ({ length }) => -length,
  )
  return (text) => secrets.reduce((hidden, secret) => hidden.replaceAll(secret, '***'), text)
}
