import parseDuration from 'parse-duration'
import { z } from 'zod'
import { frameworkNames } from '../../model/framework-names.js'
import type { Rule } from '../../model/report.js'

const text = z.string().trim().min(1, 'must not be empty')
const list = (item: z.ZodString) => z.union([item.transform((one) => [one]), z.array(item)])
/** Flags and Action inputs are always text, so each number may come as text too. */
const number = (kind: z.ZodNumber) => z.union([z.number(), text.transform(Number)]).pipe(kind)
const duration = text.refine(
  (value) => /^(\d+(\.\d+)?\s*[a-z]+\s*)+$/i.test(value) && (parseDuration(value) ?? 0) > 0,
  'must be a duration with its unit, such as 90s or 10m',
)
const share = number(z.number().min(0).max(1, 'must be a share from 0 to 1, such as 0.9'))
const port = number(z.int().min(1).max(65_535))
const level = z.enum(['fail', 'warn', 'off'])

const ruleLevels = {
  'lost-kill': level.default('fail'),
  'hollow-scenario': level.default('fail'),
  'loose-check': level.default('fail'),
  'failing-scenario': level.default('fail'),
  inconclusive: level.default('fail'),
  'kill-incomplete': level.default('warn'),
  'behaviour-changed': level.default('warn'),
  survivor: level.default('warn'),
  'min-recall': level.default('fail'),
  'min-patch-score': level.default('fail'),
} satisfies Record<Rule, unknown>

/**
 * What is judged, and how strictly. A pull request cannot change these: they are read from its
 * base.
 */
const policy = {
  framework: z.enum(frameworkNames).optional().describe('The BDD framework. Detected by default.'),
  source: list(text)
    .optional()
    .describe('Globs of the production code to mutate. Detected by default.'),
  tests: list(text).optional().describe('Globs of test code, added to what is detected.'),
  operators: z
    .enum(['default', 'req2test-v1', 'req2test-v2'])
    .default('default')
    .describe('The set of operators.'),
  mode: z
    .enum(['fast', 'plain'])
    .default('fast')
    .describe('plain starts a process for each pair: slow and simple.'),
  budget: duration
    .default('10m')
    .describe('Time to work for, after set-up. If it runs out, the result is a sample.'),
  'extra-time': duration
    .optional()
    .describe(
      'Time for the measures once the verdict of a check is settled. Default: at most 30s.',
    ),
  'max-mutants': number(z.int().positive()).optional().describe('Try this many mutants at most.'),
  rules: z
    .strictObject(ruleLevels)
    .prefault({})
    .describe('The level of each rule: fail, warn or off.'),
  'min-recall': share
    .optional()
    .describe('The least mean recall at head, from 0 to 1. Off by default.'),
  'min-patch-score': share
    .optional()
    .describe('The least patch score, from 0 to 1. Off by default.'),
  confinement: z
    .enum(['on', 'off'])
    .default('on')
    .describe('off lets tests and mutants in the local sandbox change and delete your files.'),
  name: text
    .optional()
    .describe("The suite's name, which keys its check, comment and cache in a monorepo."),
}

/** How to build and run. These come from the pull request, which may need them changed. */
const running = {
  'runner-args': z
    .string()
    .optional()
    .describe("Arguments for the framework's runner, such as tags or a profile."),
  build: z.string().optional().describe('A command to run each time that source is rewritten.'),
  serve: z
    .string()
    .optional()
    .describe('A command that runs the application beside the tests. Each worker has its own.'),
  'serve-ports': z
    .union([port.transform((one) => [one]), z.array(port)])
    .optional()
    .describe('The ports that serve must open before a scenario runs. Default: any one.'),
  env: list(z.string().regex(/^[A-Za-z_]\w*=/, 'must be KEY=VALUE'))
    .default([])
    .describe('Variables for set-up, build and tests, as KEY=VALUE.'),
  sandbox: z
    .enum(['local', 'docker'])
    .optional()
    .describe('Default: docker in the Action, local in the command.'),
  tools: z
    .enum(['image', 'runner'])
    .default('image')
    .describe(
      "Where Docker's workers get their tools: from image and setup, " +
        "or from the job's earlier steps.",
    ),
  image: text
    .optional()
    .describe("The Docker image. Default: one for the project's language and version."),
  dockerfile: text.optional().describe('A Dockerfile to build the image from.'),
  setup: z
    .string()
    .optional()
    .describe('A command that installs dependencies in Docker, once, with network.'),
  network: text.optional().describe('A Docker network for the workers to join. Default: none.'),
  reset: text.optional().describe('A command that restores services after a crash or a time-out.'),
  jobs: number(z.int().positive().max(256))
    .optional()
    .describe('Workers. Default: one a core, or 1 with a network.'),
  memory: number(z.int().min(64)).default(4096).describe("A worker's memory limit, in MiB."),
  'scenario-timeout': duration
    .default('5m')
    .describe('The longest that a scenario may take without a mutant.'),
}

export const settingsSchema = z.strictObject({ ...policy, ...running })
export const policyNames = Object.keys(policy) as (keyof typeof policy)[]

export type Settings = z.output<typeof settingsSchema>
export type SettingName = keyof Settings
/** Flags or Action inputs, as they were typed. `rules` is a list of RULE=LEVEL. */
export type Overrides = Partial<Record<SettingName, string | string[]>>

/** The settings that a flag may repeat, and an Action input gives one to a line. */
export const listNames: readonly SettingName[] = ['source', 'tests', 'env', 'rules', 'serve-ports']

/**
 * About 25 days. A timer that is set to more ends at once, and `999h` is how people write "no
 * limit".
 */
const longestTimerMs = 2 ** 31 - 1

export function milliseconds(duration: string): number {
  return Math.min(Math.ceil(parseDuration(duration) ?? 0), longestTimerMs)
}
