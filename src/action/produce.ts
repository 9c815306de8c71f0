import { isDebug } from '@actions/core'
import type { CheckRequest } from '../check/check.js'
import { restoreObservations, saveObservations } from '../github/observations.js'
import type { MeasureRequest } from '../measure/measure.js'
import type { MergeRequest } from '../merge/merge.js'
import type { Progress } from '../model/progress.js'
import type { Report } from '../model/report.js'
import type { Invocation } from '../project/invocation.js'
import type { History } from '../trend/recording.js'
import type { TrendRequest } from '../trend/trend.js'
import type { Checkout } from './checkout.js'
import { withoutPrivileges } from './environment.js'
import type { Event } from './event.js'
import type { Inputs, Suite } from './inputs.js'
import { attempt, progressLog } from './log.js'
import { scratchPath } from './outputs.js'
import { deepen, resolveRevisions, trendRevisions } from './revisions.js'
import { shardKey, shardPaths } from './shards.js'

export interface Commands {
  check(invocation: Invocation, request: CheckRequest): Promise<Report>
  measure(invocation: Invocation, request: MeasureRequest): Promise<Report>
  trend(invocation: Invocation, request: TrendRequest): Promise<Report>
  merge(request: MergeRequest): Promise<Report>
}

export interface Job {
  checkout: Checkout
  event: Event
  suite: Suite
  inputs: Inputs
  history: History
  /** Hears of the first confirmed failure, with the suite's name if the settings give one. */
  onFailure(text: string, name: string | undefined): void
}

/** Runs the command that the inputs name. */
export async function produce(commands: Commands, job: Job): Promise<Report> {
  const { checkout, event, suite, inputs, history } = job
  if (inputs.command === 'merge') {
    const deepened: History = async (update) => {
      await attempt('fetch the commits that explain the trend', () => deepen(checkout))
      return history(update)
    }
    return commands.merge({
      paths: await shardPaths(suite.key),
      keeping: { history: deepened, directory: checkout.directory },
    })
  }
  if (inputs.command === 'check') {
    const revisions = await resolveRevisions(checkout, event, inputs)
    return withCache(job, (invocation) =>
      commands.check(invocation, { ...revisions, all: inputs.all }),
    )
  }
  if (inputs.command === 'measure')
    return withCache(job, (invocation) => commands.measure(invocation, { scenarios: [] }))
  const revisions = await trendRevisions(checkout, inputs)
  return withCache(job, (invocation) => commands.trend(invocation, { ...revisions, history }))
}

/** The cache is saved however the command ends, so that a job that is run again resumes. */
async function withCache(
  { checkout, suite, inputs, onFailure }: Job,
  command: (invocation: Invocation) => Promise<Report>,
): Promise<Report> {
  const { directory, token, signal } = checkout
  const { overrides, shard } = inputs
  const key = shard ? shardKey(suite.key, shard) : suite.key
  const cacheDirectory = inputs.cache ? scratchPath(`${key}.cache`) : undefined
  if (cacheDirectory)
    await attempt('restore the cache', () => restoreObservations(cacheDirectory, key))
  const env = withoutPrivileges(process.env, token)
  const log = progressLog()
  const onProgress = (progress: Progress) => {
    log(progress)
    if (progress.type === 'failure') onFailure(progress.text, progress.name)
  }
  try {
    return await command({
      directory,
      env,
      overrides,
      defaultSandbox: 'docker',
      debug: isDebug(),
      cacheDirectory,
      shard,
      signal,
      onProgress,
    })
  } finally {
    if (cacheDirectory) await attempt('save the cache', () => saveObservations(cacheDirectory, key))
  }
}
