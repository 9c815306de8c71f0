import { resolve } from 'node:path'
import type { History } from '../trend/recording.js'

export async function localHistory(
  given: string | undefined,
  onlyReads = false,
): Promise<History | undefined> {
  if (given === undefined) return undefined
  const folder = resolve(given)
  const { proveWritable } = await import('../trend/history/store.js')
  if (!onlyReads) proveWritable(folder)
  return (update) => update(folder)
}
