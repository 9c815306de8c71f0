import { z } from 'zod'

export const placeSchema = z.object({ file: z.string(), line: z.int() })

const hunk = z.object({
  line: z.int().describe('At head: its first line, or the one that follows if it has none there.'),
  before: z.array(z.string()),
  after: z.array(z.string()),
})

const edit = z.object({ file: z.string(), hunks: z.array(hunk) })

const fix = z.object({
  kind: z
    .enum(['restore', 'compare'])
    .describe("It brings back the base's lines, or compares with the stated value."),
  edits: z.array(edit).describe('From the head to the mended test.'),
  patch: z.string().describe('The same, for `git apply`.'),
})

export const causeSchema = z.object({
  id: z.string(),
  title: z.string().describe('The step, helper or scenario.'),
  location: placeSchema.nullable(),
  edits: z.array(edit).describe('From the base to the head. None under a private reference.'),
  fix: fix
    .optional()
    .describe('An edit that was run: the scenarios pass with it, and fail on the clearest fault.'),
})

export const adviceSchema = z.object({
  effect: z
    .string()
    .describe('What now goes unnoticed, for all the findings of its cause that have its rule.'),
  seen: z.string().optional().describe('What a step got, with and without the fault.'),
  write: z.string().optional().describe('What to write.'),
})

const faults = z.array(z.string()).describe('The ids of the mutants that no scenario kills.')

export const prioritiesSchema = z.object({
  steps: z
    .array(placeSchema.extend({ step: z.string(), seen: z.string(), faults }))
    .describe(
      'Step definitions that read a value which these faults change. ' +
        'Those with the most come first.',
    ),
  source: z
    .array(placeSchema.extend({ name: z.string(), isReached: z.boolean(), faults }))
    .describe('Functions in which no check catches any fault, or with lines that nothing runs.'),
})

export type Hunk = z.infer<typeof hunk>
export type FileEdit = z.infer<typeof edit>
export type Fix = z.infer<typeof fix>
export type Cause = z.infer<typeof causeSchema>
export type Advice = z.infer<typeof adviceSchema>
export type Priorities = z.infer<typeof prioritiesSchema>

/** What a pull request did to one piece of the tests. */
export interface TestEdit extends FileEdit {
  kind: 'step' | 'helper' | 'gherkin' | 'other'
  /** A helper's. */
  name: string
  /** Where the piece begins at head. */
  line: number
  /**
   * The step definitions that hold or call it, each as `file:line`. Or the ids of the scenarios
   * that it is part of.
   */
  users: string[]
}
