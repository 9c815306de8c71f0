import {
  type Answer,
  isChecked,
  type Substitution,
  siteRoles,
  type Variant,
} from '../../model/answers.js'
import { sortBy } from '../../model/collections.js'
import { thenLinesOf } from '../../model/scenario.js'
import { type Usual, usualAnswers } from './answers.js'
import { type Tried, triedWith } from './stated.js'
import type { Trials } from './trials.js'

const mostSites = 8

export function wrongAnswers(
  { line, site, type }: Answer,
  forNumber: readonly Variant[],
): Substitution[] {
  const byType: Record<Answer['type'], readonly Variant[]> = {
    number: forNumber,
    boolean: ['other'],
    scalar: ['other'],
    text: ['other', 'more'],
    list: ['other', 'more'],
    map: ['other', 'more'],
    null: [],
    object: [],
  }
  return byType[type].map((variant) => ({ of: 'answer', line, number: site, variant }))
}

/**
 * The answers that the step looks at, the most closely compared first. Undefined if they cannot be
 * watched, or not yet.
 */
export function answersAt(trials: Trials, line: number): Usual[] | undefined {
  trials.watch(1)
  const usual = usualAnswers(trials.evidence, trials.scenario)
  const own = usual?.filter(({ answer }) => answer.line === line && answer.role !== 'received')
  return own && sortBy(own, ({ answer }) => -siteRoles.indexOf(answer.role))
}

function tryAnswer(trials: Trials, answer: Answer): Tried {
  const substitutions = wrongAnswers(answer, ['far-up', 'far-down'])
  if (answer.type === 'number') return triedWith(trials, substitutions)
  const first = triedWith(trials, substitutions.slice(0, 1))
  if (first.reaction === 'unrun' || first.reaction === 'caught') return first
  const all = triedWith(trials, substitutions)
  // That an item more is ignored says nothing of a check on the items that could not be replaced.
  const isUntried =
    first.reaction === 'void' && answer.role === 'compared' && all.reaction === 'ignored'
  return {
    reaction: isUntried ? 'void' : all.reaction,
    ignored: all.reaction === 'ignored' ? all.ignored : undefined,
  }
}

export type AnswersTried =
  /** Nothing can be said, or not yet. */
  | { kind: 'unknown' }
  | { kind: 'noticed'; oneSided: Substitution | undefined }
  /** `unreplaced` are those of its checked answers that could not be replaced. */
  | { kind: 'ignored'; ignored: Substitution; answers: Answer[]; unreplaced: Answer[] }

/** Whether a step notices any of its wrong answers. */
export function tryAnswers(trials: Trials, line: number): AnswersTried {
  const all = answersAt(trials, line) ?? []
  const results: (Tried & Usual)[] = []
  for (const usual of all.slice(0, mostSites)) {
    const tried = tryAnswer(trials, usual.answer)
    if (tried.reaction === 'unrun') return { kind: 'unknown' }
    if (tried.reaction === 'caught' && !tried.ignored)
      return { kind: 'noticed', oneSided: undefined }
    results.push({ ...tried, ...usual })
  }
  const oneSided = results.find(({ reaction }) => reaction === 'caught')
  if (oneSided) return { kind: 'noticed', oneSided: oneSided.varies ? undefined : oneSided.ignored }

  const checked = results.filter(({ answer }) => isChecked(answer))
  const ignored = checked.filter(({ reaction }) => reaction === 'ignored')
  const proof = ignored.find(
    ({ answer, varies }) => !varies && !isNoticedElsewhere(trials, answer),
  )?.ignored
  if (!proof || all.length > mostSites) return { kind: 'unknown' }
  const unreplaced = checked.filter(({ reaction }) => reaction === 'void')
  const answersOf = (some: readonly Usual[]) => some.map(({ answer }) => answer)
  return {
    kind: 'ignored',
    ignored: proof,
    answers: answersOf(ignored),
    unreplaced: answersOf(unreplaced),
  }
}

/** Whether two answers are one, or one is a part of the other, as `items` and `len(items)` are. */
function areRelated(a: Answer, b: Answer): boolean {
  const holds = (outer: string, inner: string) =>
    new RegExp(`(?<![\\w.])${inner.replace(/\W/g, '\\$&')}(?!\\w)`).test(outer)
  const isTelling = a.type !== 'boolean' && a.type !== 'null' && a.type !== 'object'
  return (
    holds(a.code, b.code) ||
    holds(b.code, a.code) ||
    (isTelling && a.values.join() === b.values.join())
  )
}

/** Whether another step of the scenario notices when this answer is wrong. */
export function isNoticedElsewhere(trials: Trials, answer: Answer): boolean {
  const others = thenLinesOf(trials.scenario).flatMap((line) =>
    line === answer.line ? [] : (answersAt(trials, line) ?? []),
  )
  return others.some(
    (other) =>
      isChecked(other.answer) &&
      areRelated(answer, other.answer) &&
      ['caught', 'unrun'].includes(tryAnswer(trials, other.answer).reaction),
  )
}
