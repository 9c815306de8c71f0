import { z } from 'zod'
import { Problem } from './problem.js'

/** The size of the largest matrix that GitHub runs. */
const mostShards = 256

export const shardSchema = z.object({
  index: z.int().min(1).max(mostShards).describe('K of K/N.'),
  count: z.int().min(1).max(mostShards),
  identity: z
    .record(z.string(), z.string())
    .describe('What all shards of a run have in common, each part under the words that name it.'),
  data: z.string().describe('What `killgate merge` reads. Its format can change with any version.'),
})

/** One of the parts that a run is split into. */
export type Shard = Pick<z.infer<typeof shardSchema>, 'index' | 'count'>
export type Identity = z.infer<typeof shardSchema>['identity']

export function parseShard(text: string): Shard {
  const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? []
  if (index && count && index <= count && count <= mostShards) return { index, count }
  throw new Problem(
    'usage',
    `"${text}" is not a shard.`,
    `Write K/N, as in 2/8, with K from 1 to N and N at most ${mostShards}.`,
  )
}
