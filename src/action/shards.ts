import { copyFileSync, readdirSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { getInput } from '@actions/core'
import { downloadArtifacts, hasArtifacts, uploadArtifact } from '../github/artifact.js'
import { messageOf, Problem } from '../model/problem.js'
import type { Shard } from '../model/shard.js'
import { workspace } from './inputs.js'
import { say } from './log.js'
import { ownCopy, scratchPath } from './outputs.js'

const byHand =
  'Pass on the `json` output of each shard yourself, ' +
  'and give their folder to the merge as `reports`.'

/** No suite's key holds a dot, so none is the start of another's. */
const prefixOf = (suite: string) => `${suite}.shard-`

export function shardKey(suite: string, { index, count }: Shard): string {
  return `${prefixOf(suite)}${index}-of-${count}`
}

export async function uploadShard(suite: string, shard: Shard, asArtifact: boolean): Promise<void> {
  if (!asArtifact || !hasArtifacts()) return say(`No artifact was uploaded. ${byHand}`)
  const path = scratchPath(`${shardKey(suite, shard)}.json`)
  copyFileSync(ownCopy(suite, 'json'), path)
  await uploadArtifact(path).catch((error) => {
    throw new Problem(
      'environment',
      `Could not upload the shard: ${messageOf(error)}`,
      'Run this job again. It resumes from the cache.',
    )
  })
}

/** The reports of this run's shards: those in the folder `reports`, or else its artifacts. */
export async function shardPaths(suite: string): Promise<string[]> {
  if (getInput('reports')) {
    const folder = resolve(workspace(), getInput('reports'))
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
      throw new Problem(
        'usage',
        `The input \`reports\` names ${folder}, which is not a folder.`,
        byHand,
      )
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.endsWith('.json'),
    )
    return names.sort().map((name) => resolve(folder, name))
  }
  if (!hasArtifacts())
    throw new Problem('usage', 'This server has no artifacts that Killgate can read.', byHand)
  const paths = await downloadArtifacts(prefixOf(suite), scratchPath(`${suite}.shards`)).catch(
    (error) => {
      throw new Problem(
        'environment',
        `Could not download the shards: ${messageOf(error)}`,
        'Run this job again.',
      )
    },
  )
  if (paths.length > 0) return paths
  throw new Problem(
    'environment',
    'No shard of this suite has left an artifact in this run.',
    "See the shards' jobs. " +
      'The merge must need them, and have the same `name` and `working-directory`.',
  )
}
