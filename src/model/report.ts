import { z } from 'zod'
import { adviceSchema, causeSchema, placeSchema as place, prioritiesSchema } from './advice.js'
import { leaderboardSchema, type PredictionReport, predictionSchema } from './leaderboard.js'
import { shardSchema } from './shard.js'
import { trendSchema } from './trend.js'

export const rules = [
  'lost-kill',
  'hollow-scenario',
  'loose-check',
  'failing-scenario',
  'inconclusive',
  'kill-incomplete',
  'behaviour-changed',
  'survivor',
  'min-recall',
  'min-patch-score',
] as const
export type Rule = (typeof rules)[number]
/** One mended check answers all of these. */
export const weakCheckRules: readonly Rule[] = [
  'lost-kill',
  'hollow-scenario',
  'loose-check',
  'kill-incomplete',
]

const count = z.int().nonnegative()
const share = z
  .number()
  .min(0)
  .max(1)
  .nullable()
  .describe('From 0 to 1; null when it was not measured.')
const mutantIds = z.array(z.string())
const table = z.array(z.array(z.string()))

const step = z.object({
  keyword: z.string(),
  text: z.string(),
  line: z.int(),
  definition: place.nullable().describe('The step definition that the framework binds it to.'),
  changed: z.boolean().describe("Its text or its definition differs from the base's."),
  table: table.optional(),
  docString: z.string().optional(),
})

const kill = z.object({
  cause: z.enum(['assertion', 'error', 'timeout']),
  step: z
    .string()
    .nullable()
    .describe('The step that failed; null for a hook, or when the reference is private.'),
})

const proof = z.object({
  step: z.string().describe('The step, as it reads in the first row.'),
  of: z
    .string()
    .nullable()
    .describe("The expression in the step's code that got the value. Null for a stated value."),
  from: z.string(),
  to: z.string().describe('The value in its place, with which the scenario still passes.'),
})

const derived = {
  recall: share.describe(
    'Kills, over kills and visible survivors. Null until the whole pool has been tried.',
  ),
}

const finding = z.object({
  rule: z.enum(rules),
  level: z.enum(['fail', 'warn']),
  key: z.string().describe('Names the same finding in a later run, even after lines have moved.'),
  scenario: z.string().nullable(),
  mutants: mutantIds.describe('The best evidence comes first.'),
  example: z
    .string()
    .optional()
    .describe('For a loosened step: a mutant that it caught, with which the scenario now passes.'),
  message: z.string().describe("Plain text, which may quote users' names and output."),
  location: place
    .nullable()
    .describe('Where to look at head: the step that changed, the scenario or the source line.'),
  caughtBy: z
    .record(z.string(), kill)
    .describe('How the reference used to catch each of the mutants.'),
  proof: proof.optional().describe('For a loose check, or a visible survivor.'),
  command: z.string().nullable().describe('A shell command that shows the finding again.'),
  cause: z.string().optional().describe('The id of its cause.'),
  advice: adviceSchema.optional().describe('On the first finding of each rule in a cause.'),
  accepted: z
    .boolean()
    .describe('A maintainer accepted it, so it does not count towards the conclusion.'),
})

const obligation = z.object({
  what: z.string().describe('What the change must show, as a clause.'),
  scenario: z.string().nullable(),
  status: z.enum(['met', 'broken', 'exempt', 'open']),
  reason: z.string().nullable().describe('A short name for why it is not met.'),
  evidence: z.string().nullable().describe('What shows it to be met.'),
})

export const outcomes = [
  'generation_failure',
  'compilation_failure',
  'binding_failure',
  'execution_failure',
  'assertion_failure',
  'pass',
  'infrastructure_excluded',
] as const
const outcome = z.enum(outcomes)

const sideMeasures = {
  outcome: outcome.nullable().describe('Null when the scenario was not run on this side.'),
  recall: share,
  killComplete: z.boolean().nullable(),
  assertionKills: count
    .nullable()
    .describe('Where both sides pass, of the mutants that both have tried.'),
}

const scenario = z.object({
  id: z.string(),
  name: z.string(),
  location: place.nullable().describe('Its heading at head; null for a removed scenario.'),
  change: z.enum(['added', 'changed', 'removed', 'unchanged']),
  reasons: z.array(z.string()).describe('Why it was selected.'),
  steps: z.array(step).describe("Background included; an Outline's are those of its first row."),
  removedSteps: z.array(z.string()).optional().describe("The base's steps that it no longer has."),
  examples: z.array(table).optional().describe("An Outline's tables, each with its heading."),
  ...sideMeasures,
  base: z.object(sideMeasures).nullable(),
  apiF1: share,
  coverageJaccard: share,
  score: share,
  moved: z
    .array(z.string())
    .describe('The calls and source lines that it no longer makes or reaches, as phrases.'),
  unmeasured: z.string().nullable().describe('Why its kills were not measured.'),
  killed: mutantIds,
  killedByAssertion: mutantIds,
  survived: mutantIds,
  dropped: mutantIds,
  untried: count.describe('Mutants of its pool that were not run.'),
  lost: mutantIds,
  gained: mutantIds,
  derived: z
    .object({
      ...derived,
      killComplete: z.boolean().nullable(),
      visible: mutantIds.describe('Survivors that change an answer that a Then step reads.'),
    })
    .optional()
    .describe(
      'For an added scenario: against what it would catch if it checked exactly what it reads.',
    ),
  substitutions: count
    .optional()
    .describe('Its runs, on either side, for altered values and wrong answers.'),
  prediction: predictionSchema
    .optional()
    .describe('In an evaluation, where a scenario is listed once for each model.'),
})

const mutant = z.object({
  id: z.string(),
  name: z.string(),
  file: z.string(),
  line: z.int(),
  column: z.int().describe('1-based start of the replaced text, in UTF-16 code units.'),
  endLine: z.int(),
  endColumn: z.int().describe('1-based, just past the replaced text.'),
  operator: z.string(),
  original: z.string(),
  replacement: z.string(),
  inPatch: z.literal(true).optional().describe('It lies on a line that the pull request changed.'),
  status: z
    .enum(['killed', 'survived', 'dropped', 'unreached', 'untried'])
    .describe('At head, over the scenarios that were run against it.'),
})

const sideTotals = z.object({
  killComplete: count.nullable(),
  recall: share,
  assertionKills: count.nullable(),
})
const score = z.object({ killed: count, reached: count, score: share })

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  command: z.enum(['check', 'measure', 'mutants', 'evaluate', 'trend']),
  name: z.string().nullable().describe("The suite's name in a monorepo."),
  framework: z.string().nullable(),
  revisions: z.object({
    base: z.string().nullable(),
    head: z.string().nullable().describe('Null for the work tree.'),
    reference: z.string().nullable().describe('A pinned commit, or "private" for a directory.'),
  }),
  conclusion: z.enum(['pass', 'fail', 'inconclusive']),
  headline: z.string().describe('The verdict in one sentence of plain text.'),
  summary: z.object({
    selected: count,
    passing: count,
    compared: count.describe('Selected scenarios that were measured on both sides.'),
    comparable: count.describe('Selected scenarios that exist on both sides.'),
    scored: count.describe('Compared scenarios whose kill-completeness is known on both sides.'),
    base: sideTotals,
    head: sideTotals,
    lost: count.describe('Scenario-mutant pairs.'),
    gained: count.describe('Scenario-mutant pairs.'),
    uncaught: count.describe('Mutants that the reference killed and no scenario at head does.'),
    newlyCaught: count.describe('Mutants that added scenarios kill and no other scenario does.'),
    derived: z
      .object({
        added: count.describe('Added scenarios that pass.'),
        measured: count.describe('Those of them that have derived figures.'),
        killComplete: count.nullable(),
        ...derived,
      })
      .optional()
      .describe('Only where scenarios were added.'),
    score,
    patch: score,
    pairs: z.object({ planned: count, tried: count, dropped: count }),
    sample: z.boolean().describe('A limit ended the work early.'),
    seconds: z.number().min(0).max(1e9),
  }),
  findings: z.array(finding),
  causes: z
    .array(causeSchema)
    .optional()
    .describe('In a check: what the findings are put down to.'),
  priorities: prioritiesSchema.optional().describe('In a measure or a trend: what to mend first.'),
  obligations: z
    .array(obligation)
    .optional()
    .describe('Only in a check: all that it had to show, and what came of each.'),
  notes: z
    .array(z.string())
    .describe('What was not measured, and how the run differed from an ordinary one.'),
  scenarios: z.array(scenario),
  mutants: z.array(mutant),
  sources: z
    .record(z.string(), z.string())
    .describe('The text of each file that holds one of the mutants.'),
  leaderboard: leaderboardSchema.optional().describe('Only in an evaluation.'),
  shard: shardSchema.optional().describe('Only in the report of one shard, which has no verdict.'),
  trend: trendSchema.optional().describe('The series that `trend` added to or drew.'),
})

export type Report = z.infer<typeof reportSchema>
export type Finding = z.infer<typeof finding>
export type ObligationReport = z.infer<typeof obligation>
export type Proof = z.infer<typeof proof>
export type Outcome = z.infer<typeof outcome>
export type ScenarioReport = z.infer<typeof scenario>
export type MutantReport = z.infer<typeof mutant>
export type Place = z.infer<typeof place>
export type Summary = Report['summary']
export type Conclusion = Report['conclusion']
export type ScoredTask = ScenarioReport & { prediction: PredictionReport }

export function scoredTasks({ scenarios }: Pick<Report, 'scenarios'>): ScoredTask[] {
  return scenarios.filter((one): one is ScoredTask => one.prediction !== undefined)
}
