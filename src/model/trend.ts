import { z } from 'zod'

const count = z.int().nonnegative()
const share = z.number().min(0).max(1).nullable()
// A `format` in the published schema would make strict validators refuse all of it.
const time = z.string().regex(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/)
const killsOf = z.object({ killed: count, reached: count })

const seriesSchema = z.object({
  suite: z
    .string()
    .nullable()
    .describe("The suite's name, or else its working directory unless that is the root."),
  operators: z.string(),
  sample: count.nullable().describe('The setting max-mutants; null for every mutant.'),
})

/** Names a record, and gives its place in its series. */
export const stampSchema = z.object({
  id: z.string().regex(/^[\da-f]{12}-[\da-f]{8}$/),
  commit: z.string().regex(/^[\da-f]{40,64}$/),
  subject: z.string(),
  committedAt: time,
  depth: count
    .nullable()
    .describe('The number of commits that lead up to it; null in a shallow clone.'),
  uncommitted: z.boolean().describe("The work tree's code differed from the commit's."),
})

/** The figures of one record. */
export const pointSchema = stampSchema.extend({
  measuredAt: time,
  series: seriesSchema,
  scenarios: count,
  passing: count,
  ...killsOf.shape,
  score: share,
  assertionKills: count.describe('Scenario-mutant pairs.'),
  hollow: count,
  mutants: count
    .optional()
    .describe('All of them, reached or not. This and the next three are absent in version 1.'),
  failing: count.optional().describe('Scenarios that do not pass, or not every time.'),
  loose: count.optional().describe('Step definitions that pass on a wrong value.'),
  visible: count
    .optional()
    .describe('Mutants that no scenario kills, and that change an answer that a step reads.'),
  against: z
    .object({
      commit: z.string(),
      pinned: z.boolean(),
      recall: share,
      killComplete: count,
      scored: count.describe('Scenarios whose kill-completeness is known.'),
      lost: count,
      gained: count,
    })
    .nullable()
    .describe(
      'The comparison with the previous record, or a pinned one; null for the first of a series.',
    ),
  moved: z
    .object({ kept: z.number(), changed: z.number(), lost: count, gained: count })
    .nullable()
    .describe(
      'Since the previous record: how far the score moved on source that was kept, ' +
        'how far through new and deleted source, and the lost and gained kills.',
    ),
  unrestored: count.describe(
    'Kills that earlier records had and this one lacks, in source that is still there.',
  ),
  uncaught: count.describe('The mutants among those that no scenario kills.'),
})

const commitSchema = z.object({ id: z.string(), subject: z.string(), author: z.string() })

export const causeSchema = z.object({
  kind: z.enum([
    'steps',
    'gherkin',
    'added',
    'removed',
    'elsewhere',
    'source',
    'dependency',
    'rerouted',
    'nothing',
  ]),
  steps: z
    .array(z.object({ text: z.string(), file: z.string(), line: z.int() }))
    .describe('Those that changed.'),
  commits: z
    .array(commitSchema)
    .nullable()
    .describe('The one that did it, or the latest that may have; null if git could not tell.'),
  moreCommits: count,
})

const fault = z.object({ id: z.string(), name: z.string(), uncaught: z.boolean() })

const effect = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(['passing', 'hollow', 'loose', 'failing', 'removed']),
  finding: z
    .string()
    .optional()
    .describe('What `check` fails it for, other than the lost kills that are listed.'),
  lost: count,
  gained: count,
  uncaught: count,
  lostFaults: z.array(fault).describe('The first few, those that no scenario catches first.'),
  gainedFaults: z.array(fault),
})

/** One cause, and the scenarios whose kills it changed. */
const explanation = z.object({ cause: causeSchema, scenarios: z.array(effect) })

export const changeSchema = z.object({
  from: stampSchema,
  to: stampSchema,
  added: killsOf.describe('Reached mutants in new or edited functions.'),
  deleted: killsOf.describe('Reached mutants in functions that were deleted or edited.'),
  unreached: z
    .array(z.object({ file: z.string(), mutants: count }))
    .optional()
    .describe('New source that no scenario reaches.'),
  explanations: z.array(explanation),
})

export const unrestoredSchema = z.array(explanation.extend({ record: stampSchema }))

export const looseCheckSchema = z.object({ file: z.string(), line: z.int(), proof: z.string() })

const strength = { ...killsOf.shape, assertionKills: count }

export const trendSchema = z.object({
  folder: z.string().describe("The suite's folder in the history."),
  points: z.array(pointSchema).describe('Every record of the series, the oldest first.'),
  changes: z
    .array(changeSchema)
    .describe('The latest changes in kills or source, the newest first.'),
  unrestored: unrestoredSchema.describe(
    'The losses that stand in the last record, by their cause.',
  ),
  regression: z
    .boolean()
    .describe('One of those is uncaught, left its scenario hollow, or fails `check`.'),
  features: z.array(z.object({ file: z.string(), scenarios: count, hollow: count, ...strength })),
  scenarios: z
    .array(z.object({ id: z.string(), name: z.string(), hollow: z.boolean(), ...strength }))
    .describe(
      'The measured scenarios of the last record. Like the features, the weakest come first.',
    ),
  looseChecks: z.array(looseCheckSchema).optional().describe('Those of the last record.'),
  visible: z
    .array(z.object({ id: z.string(), name: z.string() }))
    .optional()
    .describe('Its visible survivors.'),
  failedRun: stampSchema
    .optional()
    .describe('The commit of the last run, if that added no record.'),
  damaged: z.array(z.object({ file: z.string(), why: z.string() })),
})

export type Series = z.infer<typeof seriesSchema>
export type Stamp = z.infer<typeof stampSchema>
export type Point = z.infer<typeof pointSchema>
export type Cause = z.infer<typeof causeSchema>
export type Commit = z.infer<typeof commitSchema>
export type LooseCheck = z.infer<typeof looseCheckSchema>
export type Effect = z.infer<typeof effect>
export type Explanation = z.infer<typeof explanation>
export type Change = z.infer<typeof changeSchema>
export type Trend = z.infer<typeof trendSchema>

/** Other losses are made up for by the rest of the suite, or are no change's doing. */
export function isRegression({ scenarios }: Explanation): boolean {
  return scenarios.some(
    ({ uncaught, lost, state, finding }) =>
      uncaught > 0 || (lost > 0 && state === 'hollow') || finding !== undefined,
  )
}
