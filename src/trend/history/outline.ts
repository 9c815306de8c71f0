import { groupBy } from '../../model/collections.js'
import type { FrameworkName } from '../../model/framework-names.js'
import { hash } from '../../model/hash.js'
import type { Rule } from '../../model/report.js'
import { type Scenario, type Step, stepsOf } from '../../model/scenario.js'
import type { Commit, Series, Stamp } from '../../model/trend.js'
import type { TestCode } from '../../project/changes/units.js'
import type { Matrix } from './record.js'

/** Lines of a file, both ends included. */
export interface Span {
  file: string
  line: number
  endLine: number
}

export interface OutlinedStep {
  text: string
  line: number
  /** As in a record's row. */
  digests: string
  definition: Span | null
}

/** A finding for which `check` fails. */
export interface Failure {
  rule: Rule
  message: string
  scenario: { id: string; name: string; isRemoved: boolean } | null
  mutants: string[]
  /** The first commit at which `check` fails for it, if that was found. */
  commit?: Commit | undefined
}

/** What `check` says of the commits between two records. */
export interface Judged {
  base: string
  head: string
  failures: Failure[]
  /** Why some of the change has no verdict. */
  gap?: string | undefined
}

/**
 * What a record needs to know of a commit, apart from its kills. Plain data, which shards carry to
 * the merge.
 */
export interface Outline {
  stamp: Stamp
  series: Series
  /** The commit to compare with, in place of the previous record. */
  pin: string | undefined
  digests: Matrix['digests']
  framework: FrameworkName
  /** `read` are the other files that a run may read. */
  paths: Record<'source' | 'tests' | 'dependencies' | 'read', string[]>
  /** From the record before, and to the one after. */
  judged: Judged[]
  /** By scenario id. */
  scenarios: Record<string, { span: Span; steps: OutlinedStep[] }>
}

const digest = (value: unknown) => hash(JSON.stringify(value)).slice(0, 8)

export function outlineOf(scenario: Scenario, code: TestCode): Outline['scenarios'][string] {
  const { file, line, rows } = scenario
  const steps = [...groupBy(stepsOf(scenario), (step) => step.line).values()].map(
    (inRows): OutlinedStep => {
      const { keyword, text, line, definition } = inRows[0] as Step
      const units = inRows.map(
        (step) => step.definition && (code.unitAt(step.definition)?.print ?? step.definition.file),
      )
      const unit = definition && code.unitAt(definition)
      const wording = inRows.map((step) => [step.kind, step.text, step.argument])
      return {
        text: `${keyword} ${text}`,
        line,
        digests: `${digest(wording)}:${digest([...new Set(units)])}`,
        definition: definition && {
          file: definition.file,
          line: unit?.line ?? definition.line,
          endLine: unit?.endLine ?? definition.line,
        },
      }
    },
  )
  const endLine = Math.max(line, ...[...rows, ...steps].map((one) => one.line))
  return { span: { file, line, endLine }, steps }
}
