import { z } from 'zod'
import { hash } from '../../model/hash.js'
import { causeSchema, changeSchema, type Point, pointSchema, stampSchema, unrestoredSchema } from '../../model/trend.js'

const version = 1

const index = z.int().nonnegative()

const row = z.object({
  file: z.string(),
  line: index,
  name: z.string(),
  state: z.enum(['passing', 'hollow', 'failing', 'unmeasured']),
  /** For each step, a digest of its Gherkin and one of its definition, with a colon between. */
  steps: z.array(z.string()),
  /** A digest of the source functions that its steps call. */
  calls: z.string(),
  verdicts: z.string(),
})

const debt = z.object({
  record: stampSchema,
  cause: causeSchema,
  /** `row` is null once the scenario is gone. Rows and mutants are given by their place in this record's lists. */
  scenarios: z.array(z.object({ row: index.nullable(), id: z.string(), name: z.string(), mutants: z.array(index) })),
})

const storySchema = z.object({ change: changeSchema.nullable(), unrestored: unrestoredSchema })

const matrixSchema = z.object({
  digests: z.object({ source: z.string(), tests: z.string() }),
  mutants: z.array(z.string()),
  rows: z.array(row),
  /** Kills that some earlier record had. Each record hands them to the next, so that none needs the whole series. */
  debts: z.array(debt),
})

export type Row = z.infer<typeof row>
export type Debt = z.infer<typeof debt>
export type Story = z.infer<typeof storySchema>
export type Matrix = z.infer<typeof matrixSchema>

export interface HistoryRecord {
  point: Point
  story: Story
  matrix: Matrix
}

/** One JSON value to a line, so that a chart of a thousand records parses only the first line of each. */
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

/** Gives a clause that says why, for text that is not a whole record of this version. */
export function openRecord(text: string): Opened | string {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd())
  const [first = '', story = '', matrix = '', last = ''] = lines
  const head = jsonIn(first)
  const newer = z.object({ version: z.number().gt(version) }).safeParse(head)
  if (newer.success) return `it has version ${newer.data.version}, and this Killgate reads ${version}`
  if (lines.length !== 4) return `it has ${lines.length} of a record's 4 lines`
  if (last !== JSON.stringify({ sha256: hash([first, story, matrix].join('\n')) })) return 'its checksum does not match'
  const point = pointSchema.safeParse(head)
  if (!point.success) return 'its first line is not that of a record'
  return {
    point: point.data,
    story: () => storySchema.parse(jsonIn(story)),
    matrix: () => matrixSchema.parse(jsonIn(matrix)),
  }
}

function jsonIn(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}
