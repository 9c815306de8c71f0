import { constants } from 'node:buffer'
import { gunzipSync, gzipSync } from 'node:zlib'
import { ownVersion } from '../assets/version.js'
import type { Report } from '../model/report.js'
import type { Identity, Shard } from '../model/shard.js'

export type ShardReport = Report & { shard: NonNullable<Report['shard']> }

export const versionPart = 'version of Killgate'

/**
 * The report of one shard. It has no verdict, since a part of the evidence can point the wrong way.
 */
export function asShard(
  report: Report,
  shard: Shard,
  identity: Identity,
  payload: unknown,
): ShardReport {
  const state = report.summary.sample ? 'stopped at a limit' : 'is done'
  return {
    ...report,
    conclusion: 'inconclusive',
    headline:
      `Shard ${shard.index} of ${shard.count} ${state}. ` +
      "Merge the shards' JSON reports for the result",
    findings: [],
    shard: {
      ...shard,
      identity: { [versionPart]: ownVersion(), command: report.command, ...identity },
      data: gzipSync(JSON.stringify(payload)).toString('base64'),
    },
  }
}

/** Throws if the data is damaged, which gzip's checksum shows. */
export function payloadOf({ shard }: ShardReport): unknown {
  const options = { maxOutputLength: constants.MAX_STRING_LENGTH }
  return JSON.parse(gunzipSync(Buffer.from(shard.data, 'base64'), options).toString())
}
