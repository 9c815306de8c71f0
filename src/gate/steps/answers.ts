import type { Answer } from '../../model/answers.js'
import { remember, unique } from '../../model/collections.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'

export function isWatched(evidence: Evidence, scenario: Scenario): boolean {
  const runs = evidence.substituted(scenario).get('answers') ?? []
  return runs.length > 0 && runs.every(({ answers, status }) => answers && status === 'passed')
}

/**
 * A value, and each part of it, by a path such as `0.body.total`. The first number counts the times
 * that it was read.
 */
export type Leaves = ReadonlyMap<string, string>

const leavesByAnswer = new WeakMap<Answer, Leaves>()

export function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return json
  }
}

/** A response's body is text that holds JSON. */
export function opened(value: unknown): unknown {
  return typeof value === 'string' && /^\s*[[{]/.test(value) ? parsed(value) : value
}

function flatten(value: unknown, path: string): [string, string][] {
  const inner = opened(value)
  if (typeof inner !== 'object' || inner === null) return [[path, JSON.stringify(inner)]]
  const entries = Object.entries(inner)
  return [
    [path, `${entries.length} parts`],
    ...entries.flatMap(([name, part]) => flatten(part, `${path}.${name}`)),
  ]
}

export function leavesOf(answer: Answer | undefined): Leaves {
  if (!answer) return new Map()
  return remember(
    leavesByAnswer,
    answer,
    () => new Map(answer.values.flatMap((json, index) => flatten(parsed(json), `${index}`))),
  )
}

export function sameSite(answer: Answer, among: readonly Answer[]): Answer | undefined {
  return among.find(({ line, site }) => line === answer.line && site === answer.site)
}

/**
 * An answer of the unmutated scenario. An id or a time in it varies, and the rest of it can still
 * be relied on.
 */
export interface Usual {
  answer: Answer
  steady: Leaves
  varies: boolean
}

/** Undefined for a scenario that is not watched. */
export function usualAnswers(evidence: Evidence, scenario: Scenario): Usual[] | undefined {
  if (!isWatched(evidence, scenario)) return undefined
  // A run with a wrong answer reports the true ones too, and controls run in every process that a
  // mutant does.
  const runs = [
    ...[...evidence.substituted(scenario).values()].flat(),
    ...evidence.unmutated(scenario),
  ]
  const undisturbed = runs.filter(
    ({ status, replaced, trial }) => status === 'passed' && (trial !== 'substitution' || replaced),
  )
  const lists = unique(
    undisturbed.flatMap(({ answers, trial }) => (answers ? [{ answers, trial }] : [])),
  )
  const [first] = evidence.substituted(scenario).get('answers') ?? []
  return (first?.answers ?? []).map((answer) => {
    // A wrong answer can lead a step round one of its own reads.
    const others = lists.flatMap(
      ({ answers, trial }) =>
        sameSite(answer, answers) ?? (trial === 'substitution' ? [] : [undefined]),
    )
    const leaves = unique(others).map(leavesOf)
    const steady = new Map(
      [...leavesOf(answer)].filter(([path, value]) =>
        leaves.every((one) => one.get(path) === value),
      ),
    )
    return { answer, steady, varies: steady.size < leavesOf(answer).size }
  })
}

/**
 * The first reading of an answer that differs from the usual one in a steady part, as it was and as
 * it is.
 */
export function differenceIn(
  { answer, steady }: Usual,
  answers: readonly Answer[],
  counts: (before: string, after: string | undefined) => boolean = () => true,
): { from: string; to: string | undefined } | undefined {
  const now = sameSite(answer, answers)
  const leaves = leavesOf(now)
  const [path] =
    [...steady].find(
      ([path, value]) => leaves.get(path) !== value && counts(value, leaves.get(path)),
    ) ?? []
  const index = Number.parseInt(path ?? '', 10)
  return path === undefined
    ? undefined
    : { from: answer.values[index] as string, to: now?.values[index] }
}
