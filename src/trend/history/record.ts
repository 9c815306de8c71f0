import { z } from 'zod'
import { hash } from '../../model/hash.js'
import {
  causeSchema,
  changeSchema,
  looseCheckSchema,
  type Point,
  pointSchema,
  stampSchema,
  unrestoredSchema,
} from '../../model/trend.js'

const version = 2

const index = z.int().nonnegative()

const row = z.object({
  file: z.string(),
  line: index,
  name: z.string(),
  state: z.enum(['passing', 'hollow', 'failing', 'skipped', 'unmeasured']),
  /** It is hollow only since it has lost its last assertion kill. */
  gutted: z.boolean().optional(),
  /** It uses a loose check. */
  loose: z.boolean().optional(),
  /** For each step, a digest of its Gherkin and one of its definition, with a colon between. */
  steps: z.array(z.string()),
  /** A digest of the source functions that its steps call. */
  calls: z.string(),
  verdicts: z.string(),
})

/** What has gone wrong with a scenario, apart from its kills. */
const flaw = z.object({
  kind: z.enum(['failing', 'hollow', 'loose', 'other']),
  /** What `check` said, if it failed for this. */
  finding: z.string().optional(),
  /** The scenario's row shows it, and so will show its end. */
  shows: z.boolean(),
  /** The ids of the mutants that `check` gave as proof. */
  faults: z.array(z.string()),
})

const owed = z.object({
  /**
   * Null once the scenario is gone. Rows and mutants are given by their place in this record's
   * lists.
   */
  row: index.nullable(),
  id: z.string(),
  name: z.string(),
  mutants: z.array(index),
  /** Those whose function has changed since they were last killed. */
  edited: z.array(index).optional(),
  flaw: flaw.optional(),
})

const carriedLoss = z.object({
  record: stampSchema,
  cause: causeSchema,
  scenarios: z.array(owed),
})

const storySchema = z.object({ change: changeSchema.nullable(), unrestored: unrestoredSchema })

const matrixSchema = z.object({
  digests: z.object({ source: z.string(), tests: z.string() }),
  mutants: z.array(z.string()),
  rows: z.array(row),
  /**
   * Kills that some earlier record had. Each record hands them to the next, so that none needs the
   * whole series.
   */
  debts: z.array(carriedLoss),
  /**
   * Mutants that count as reached, since only a change for the worse keeps the scenarios from them.
   */
  held: z.array(index).optional(),
  looseChecks: z.array(looseCheckSchema).optional(),
  visible: z.array(z.object({ id: z.string(), name: z.string() })).optional(),
  /** The rest of the measurement, as gzipped JSON in Base64. */
  facts: z.string().optional(),
})

export type Row = z.infer<typeof row>
export type Flaw = z.infer<typeof flaw>
export type CarriedLoss = z.infer<typeof carriedLoss>
type Story = z.infer<typeof storySchema>
export type Matrix = z.infer<typeof matrixSchema>

export interface HistoryRecord {
  point: Point
  story: Story
  matrix: Matrix
}

/**
 * One JSON value to a line, so that a chart of a thousand records parses only the first line of
 * each.
 */
export function writeRecord({ point, story, matrix }: HistoryRecord): string {
  const lines = [{ version, ...point }, story, matrix].map((part) => JSON.stringify(part))
  return `${[...lines, JSON.stringify({ sha256: hash(lines.join('\n')) })].join('\n')}\n`
}

/** The parts of a record, each parsed when it is asked for. */
export interface Opened {
  point: Point
  story(): Story
  matrix(): Matrix
}

/**
 * Gives a clause that says why, for text that is not a whole record of this version or an earlier
 * one.
 */
export function openRecord(text: string): Opened | string {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd())
  const [first = '', story = '', matrix = '', last = ''] = lines
  const head = jsonIn(first)
  const newer = z.object({ version: z.number().gt(version) }).safeParse(head)
  if (newer.success)
    return `it has version ${newer.data.version}, and this Killgate reads ${version}`
  if (lines.length !== 4) return `it has ${lines.length} of a record's 4 lines`
  if (last !== JSON.stringify({ sha256: hash([first, story, matrix].join('\n')) }))
    return 'its checksum does not match'
  const point = pointSchema.safeParse(head)
  if (!point.success) return 'its first line is not that of a record'
  return {
    point: point.data,
    story: () => storySchema.parse(jsonIn(story)),
    matrix: () => matrixSchema.parse(jsonIn(matrix)),
  }
}

export function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}
