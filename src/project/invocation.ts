import type { Progress } from '../model/progress.js'
import type { Shard } from '../model/shard.js'
import type { Overrides } from './settings/schema.js'

/** All that a command knows of the world. The command line and the Action each build one. */
export interface Invocation {
  /** The working directory: the suite's folder, inside a git repository. Absolute. */
  directory: string
  /** The host's variables. Only the local sandbox passes them on. */
  env: Record<string, string | undefined>
  overrides: Overrides
  /** The sandbox to use when no setting names one. */
  defaultSandbox: 'local' | 'docker'
  /** Where observations are kept between runs. Undefined switches the cache off. */
  cacheDirectory: string | undefined
  /** The part of the run to do. Undefined for all of it. */
  shard?: Shard | undefined
  /** Report each obligation, why each job runs, and each command. */
  debug?: boolean | undefined
  /** Aborting cleans up, and makes the command reject with the signal's reason. */
  signal: AbortSignal
  onProgress: (progress: Progress) => void
}
