import type { Command } from 'commander'
import type { Conclusion, Report } from '../model/report.js'
import { parseShard } from '../model/shard.js'
import type { Invocation } from '../project/invocation.js'
import { invoke, type SuiteOptions } from './invoke.js'
import { outputFlags, withOutputs } from './outputs.js'
import { settingFlags } from './setting-flags.js'

/** What a command has of the process that it runs in. */
export interface Shell {
  signal: AbortSignal
  /** Sets the exit code. */
  conclude(conclusion: Conclusion): void
}

/**
 * Describes a command. It imports its pipeline when it runs, so that help does not wait for the
 * parsers and Docker.
 */
export type Definition = (command: Command, shell: Shell) => void

export function addSuiteFlags(command: Command): void {
  command.option('--working-directory <DIR>', "The suite's folder. Default: the current one.")
  command.option('--no-cache', 'Neither read nor keep observations.')
  command.option('--debug', 'Show each obligation, why each job runs, and each command.')
  for (const flag of settingFlags()) command.addOption(flag)
}

export function addShardFlag(command: Command): void {
  command.option(
    '--shard <K/N>',
    'Do the Kth of N parts of the work. Keep its --json for `killgate merge`.',
    parseShard,
  )
}

/** With `part`, also the outputs that are drawn from that part of a report. */
export function addOutputFlags(command: Command, part?: 'trend'): void {
  for (const flag of outputFlags(part)) command.addOption(flag)
}

/**
 * Runs a pipeline on the suite, writes its report to the outputs that were asked for, and concludes
 * as it does.
 */
export async function judge(
  options: SuiteOptions,
  shell: Shell,
  pipeline: (invocation: Invocation) => Promise<Report>,
): Promise<void> {
  const report = await withOutputs(options, () => invoke(options, shell.signal, pipeline))
  // A shard has no verdict, and its job must succeed for the merge to follow.
  shell.conclude(report.shard ? 'pass' : report.conclusion)
}
