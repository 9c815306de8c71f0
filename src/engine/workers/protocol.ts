import { z } from 'zod'
import { answerTypes, type Variant } from '../../model/answers.js'

/** The first line that a probe reads. */
export interface Start {
  /**
   * The absolute path of the repository's root in this copy. The folder above it goes with the
   * copy, and is never restored.
   */
  root: string
  args: readonly string[]
  /** Take no shortcuts through the framework. */
  plain: boolean
  /** Let the runner print its own output. */
  show: boolean
}

export interface RequestedScenario {
  file: string
  line: number
  rows: number[]
  handle?: string
  maxTicks: number | null
  /** Its feature file states another value for this request, so read it anew and do not keep it. */
  altered: boolean
  /**
   * What other scenarios leave in a process can change its result. A probe that can renew itself
   * does so around it.
   */
  apart: boolean
  /**
   * A probe that `interrupts` ends it after the first of these times, or after the second once
   * another has hung.
   */
  waitMs?: [number, number]
  /** Report the answers that its steps get. */
  watched: boolean
  /**
   * Replace the answer at this site each time that the step with this index gets it, in every row.
   */
  wrong?: { site: number; step: number; variant: Variant }
}

export interface RunRequest {
  type: 'run'
  scenarios: RequestedScenario[]
  /** The number to switch on. If the suite is not loaded yet, it loads after that. */
  mutant: number
  /** Report the points that are hit. */
  trace: boolean
  /** The build also reports who calls each function, and in which step. */
  calls: boolean
  /** The files may have changed since the process started. Only a renewed probe has to mind. */
  rebuild: boolean
  /** Stop at the first scenario that fails, unless they run `together`. */
  bail: boolean
  reportSteps: boolean
  /** A browser's waits may be cut to a few times what they took without a fault. */
  mayHurry: boolean
  /** Send the messages of failures. */
  explain: boolean
  /**
   * Run them as the suite would: in one process, in this order, each seeing what the earlier ones
   * left behind.
   */
  together: boolean
  /** No other request follows, so there is no need to fork. */
  last: boolean
  /**
   * If the suite is not loaded yet, test code that none of these scenarios needs may be left out.
   */
  loadPart: boolean
  /** The run is unmutated, so what it loads may be kept for the next. */
  learn: boolean
}

/**
 * Sent once for each copy, before the user's build command, to a framework that `prepares`. What it
 * writes is kept.
 */
interface PrepareRequest {
  type: 'prepare'
  /** The paths of the test code, from the root. */
  tests: string[]
}

/**
 * A probe answers each with any number of replies, and then `done`. After `renew` it is as if it
 * had just started, with none of the project loaded. One that cannot manage that ends instead.
 */
export type Request = { type: 'load' | 'list' | 'renew' } | PrepareRequest | RunRequest

const index = z.int().nonnegative()
const points = z.array(index)

const step = z.object({
  keyword: z.string(),
  kind: z.enum(['given', 'when', 'then']),
  text: z.string(),
  line: index,
  argument: z.string(),
  values: z.array(z.string()),
  definition: z.object({ file: z.string(), line: index }).nullable(),
})
const listedScenario = z.object({
  file: z.string(),
  line: index,
  name: z.string(),
  handle: z.string().optional(),
  rows: z.array(z.object({ line: index, tags: z.array(z.string()), steps: z.array(step) })),
})

/** A test of a runner that knows too little of Gherkin to list scenarios. It stands for one row. */
const boundRow = z.object({
  /** The file of the test, and what tells it from the others there. */
  test: z.string(),
  key: z.string(),
  /**
   * Its feature file, and the line of its row or of its last step. Or else the names of its feature
   * and scenario.
   */
  place: z.union([
    z.object({ file: z.string(), line: index }),
    z.object({ feature: z.string(), name: z.string() }),
  ]),
  /** Without `values`, a step is given the cells of its row. */
  steps: z.array(
    step.pick({ text: true, values: true, definition: true }).partial({ text: true, values: true }),
  ),
})

const result = z.object({
  type: z.literal('result'),
  index,
  /**
   * `pending` is a step that says it is not written yet, and `unbound` one that is undefined or
   * ambiguous.
   */
  status: z.enum(['passed', 'failed', 'skipped', 'pending', 'unbound', 'timeout', 'looped']),
  ms: z.number().min(0).max(1e12),
  /** Waiting that the probe passed over, and that `ms` leaves out. */
  skippedMs: z.number().min(0).max(1e15).optional(),
  ticks: index,
  failure: z
    .object({
      row: index,
      step: index.nullable(),
      /** By an assertion, by a statement that raises on purpose, or by the runtime. */
      signal: z.enum(['assertion', 'raise', 'runtime']),
      /** The innermost file of the project that the error passed through. */
      file: z.string().nullable(),
      message: z.string(),
    })
    .nullable(),
  /** It was ended by the shorter of its two waits, or a browser's wait was cut short. */
  hurried: z.boolean().optional(),
  /** It left work running that only the end of the process will stop. */
  spoils: z.boolean().optional(),
  /**
   * In the order that they came: the step's index in its row, the site, the type, and the true
   * value as JSON.
   */
  answers: z.array(z.tuple([index, index, z.enum(answerTypes), z.string()])).optional(),
  /** The first answer that was replaced by a different one, and that one. */
  replaced: z.tuple([z.string(), z.string()]).nullish(),
  points: points.optional(),
  /**
   * The calling file, the point that it entered, and the step that was running: its index in the
   * row, or null in a hook.
   */
  calls: z.array(z.tuple([z.string(), index, index.nullish()])).optional(),
})

export const replySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('started'), forks: z.boolean() }),
  z.object({ type: z.literal('loaded'), points }),
  z.object({ type: z.literal('unloadable') }),
  /** A compiler is at work. Its time is no sign of a hang, and no measure for time-outs. */
  z.object({ type: z.literal('busy') }),
  z.object({ type: z.literal('suite'), scenarios: z.array(listedScenario) }),
  z.object({ type: z.literal('rows'), rows: z.array(boundRow) }),
  z.object({ type: z.literal('begin'), index }),
  z.object({ type: z.literal('step'), row: index, step: index.nullable() }),
  result,
  /** The fork that ran the request died. */
  z.object({ type: z.literal('crashed') }),
  /**
   * `holds` says that the process has sockets, threads or children, which another could clash with.
   */
  z.object({
    type: z.literal('done'),
    holds: z.boolean(),
    /** Each run loads the project's code anew, so nothing in it runs only the first time. */
    reloads: z.boolean().optional(),
    /** It takes the request `renew`. */
    renews: z.boolean().optional(),
  }),
])

export type Reply = z.infer<typeof replySchema>
export type Result = z.infer<typeof result>
export type ListedScenario = z.infer<typeof listedScenario>
export type BoundRow = z.infer<typeof boundRow>
