import { z } from 'zod'

const count = z.int().nonnegative()
const share = z.number().min(0).max(1)

export const measureNames = ['pass', 'killComplete', 'apiF1', 'coverageJaccard', 'recall'] as const
export const behaviourNames = [
  'callsTargets',
  'checksEveryThen',
  'usesArguments',
  'noLooseCheck',
  'staysWithinFiles',
] as const

const each = <Name extends string, Type extends z.ZodType>(names: readonly Name[], type: Type) =>
  z.object(Object.fromEntries(names.map((name) => [name, type])) as Record<Name, Type>)

const rejection = z.object({
  path: z.string(),
  reason: z.enum([
    'a feature file',
    'source',
    'outside the project',
    'not step code',
    'not a usable path',
    'given twice',
  ]),
})

// Stored reports may lack a behaviour.
const behaviours = each(behaviourNames, z.boolean().nullable().default(null))

export const predictionSchema = z.object({
  model: z.string(),
  targets: z.array(z.string()).describe("The names of the task's target interfaces."),
  reference: z
    .object({ kills: count, calls: count, lines: count })
    .describe(
      "What the project's own steps do. " +
        'A measure leaves the task out where they give it nothing to compare.',
    ),
  failure: z.string().nullable().describe('Why it does not pass.'),
  rejected: z.array(rejection).describe('The files that were not written.'),
  behaviours: behaviours.describe('Null where one does not apply, or could not be told.'),
})

const estimate = z.object({
  value: share.nullable(),
  interval: z
    .tuple([share, share])
    .nullable()
    .describe('95%, from a bootstrap over feature files; null with only one.'),
  tasks: count.describe('The tasks that it is the mean of.'),
})

const entry = z.object({
  model: z.string(),
  measures: each(measureNames, estimate),
  outcomes: z.record(z.string(), count),
  behaviours: each(behaviourNames, z.object({ yes: count, no: count }).default({ yes: 0, no: 0 })),
  droppedPairs: count,
  rejectedFiles: count,
})

const flip = z.object({
  scenario: z.string(),
  name: z.string(),
  what: z.enum(['pass', 'killComplete', ...behaviourNames]),
  now: z.boolean(),
})

const comparison = z.object({
  before: z.string().describe('The model of the earlier run.'),
  after: z.string(),
  tasks: count.describe('Those that both runs have.'),
  flips: z.array(flip),
})

const exclusion = z.object({ scenario: z.string(), reason: z.string(), skipped: z.boolean() })

export const leaderboardSchema = z.object({
  validation: z.boolean().describe("The predictions are the project's own steps."),
  tasks: count.describe('Those that were scored.'),
  entries: z.array(entry).describe('The best first: by KillComplete@1, then recall, then Pass@1.'),
  excluded: z.array(exclusion).describe('Scenarios that are no task.'),
  comparisons: z.array(comparison).describe('With an earlier run.'),
})

export type Leaderboard = z.infer<typeof leaderboardSchema>
export type Exclusion = z.infer<typeof exclusion>
export type Entry = z.infer<typeof entry>
export type Estimate = z.infer<typeof estimate>
export type Comparison = z.infer<typeof comparison>
export type Flip = z.infer<typeof flip>
export type Rejection = z.infer<typeof rejection>
export type Behaviours = z.infer<typeof behaviours>
export type PredictionReport = z.infer<typeof predictionSchema>
export type MeasureName = (typeof measureNames)[number]
export type BehaviourName = (typeof behaviourNames)[number]
