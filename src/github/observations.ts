import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { isFeatureAvailable, restoreCache, saveCache } from '@actions/cache'

/** No suite's name holds a dot, so one suite's prefix never starts another's. */
const prefixOf = (suite: string) => `${suite}.`

export async function restoreObservations(directory: string, suite: string): Promise<void> {
  if (isFeatureAvailable()) await restoreCache([directory], prefixOf(suite), [prefixOf(suite)])
}

export async function saveObservations(directory: string, suite: string): Promise<void> {
  if (!isFeatureAvailable() || !existsSync(directory) || readdirSync(directory).length === 0) return
  // An entry cannot be replaced, and the newest with the prefix is the one restored.
  await saveCache([directory], prefixOf(suite) + randomUUID())
}
