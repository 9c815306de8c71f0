import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache'

// An observation is keyed by its whole tree, so those made on another base are of no use. Leaving them behind keeps
// an entry from growing for ever.
function prefix(suite: string, base: string): string {
  return `${suite}-${base}-`
}

export async function restoreObservations(directory: string, suite: string, base: string): Promise<void> {
  if (isFeatureAvailable()) await restoreCache([directory], prefix(suite, base), [prefix(suite, base)])
}

export async function saveObservations(directory: string, suite: string, base: string): Promise<void> {
  if (!isFeatureAvailable() || !existsSync(directory) || readdirSync(directory).length === 0) return
  // An entry cannot be replaced, and the newest with the prefix is the one restored.
  await saveCache([directory], prefix(suite, base) + randomUUID())
}
