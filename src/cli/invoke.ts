import { existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { Problem } from '../model/problem.js'
import type { Shard } from '../model/shard.js'
import type { Invocation } from '../project/invocation.js'
import { showProgress } from './progress.js'
import { overridesOf } from './setting-flags.js'

export interface SuiteOptions {
  workingDirectory?: string
  cache?: boolean
  debug?: boolean
  shard?: Shard
}

/** Runs a command with the invocation that the flags describe, and shows its progress meanwhile. */
export async function invoke<Result>(
  options: SuiteOptions,
  signal: AbortSignal,
  command: (invocation: Invocation) => Promise<Result>,
): Promise<Result> {
  const directory = resolve(options.workingDirectory ?? '.')
  if (!existsSync(directory) || !statSync(directory).isDirectory()) {
    throw new Problem(
      'usage',
      `${directory} is not a folder.`,
      "Give --working-directory the suite's folder.",
    )
  }
  const progress = showProgress(process.stderr)
  try {
    return await command({
      directory,
      env: process.env,
      overrides: overridesOf(options),
      defaultSandbox: 'local',
      cacheDirectory: options.cache === false ? undefined : cacheDirectory(process.env),
      shard: options.shard,
      debug: options.debug,
      signal,
      onProgress: progress.show,
    })
  } finally {
    progress.end()
  }
}

export function cacheDirectory(env: Invocation['env']): string {
  if (env.KILLGATE_CACHE) return resolve(env.KILLGATE_CACHE)
  const caches =
    env.XDG_CACHE_HOME ||
    join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
  return resolve(caches, 'killgate')
}
