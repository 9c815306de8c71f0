import type { Files } from '../model/file.js'
import { hash } from '../model/hash.js'
import type { Identity } from '../model/shard.js'
import type { Configuration } from '../project/settings/load.js'
import type { SettingName } from '../project/settings/schema.js'

/** These suit a run to its machine, and change no verdict. */
const local: readonly SettingName[] = ['jobs', 'budget', 'memory', 'network']

export function digestOf(value: unknown): string {
  return hash(JSON.stringify(value) ?? '').slice(0, 12)
}

/**
 * Other files are left out, since one shard's report may lie in the work tree while the next runs.
 */
export function codeDigest(files: Files, roleOf: Configuration['roleOf']): string {
  const paths = [...files.keys()].filter((path) => roleOf(path) !== 'other').sort()
  return hash(...paths.flatMap((path) => [path, files.get(path)?.content ?? ''])).slice(0, 12)
}

/** A project's part in the identity of a run. */
export function projectIdentity({
  settings,
  roleOf,
  files,
}: Configuration & { files: Files }): Identity {
  // A variable's value can be a secret, or the port that this machine gave to a service.
  const compared = { ...settings, env: settings.env.map((entry) => entry.split('=')[0]) }
  const shown = (value: unknown) =>
    /^[\w.-]{1,20}$/.test(String(value)) ? String(value) : digestOf(value)
  const entries = Object.entries(compared)
    .filter(([name, value]) => value !== undefined && !local.includes(name as SettingName))
    .map(([name, value]) => [`setting ${name}`, shown(value)])
  return { 'source and test code': codeDigest(files, roleOf), ...Object.fromEntries(entries) }
}
