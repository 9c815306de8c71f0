import type { Answer, Substitution, ThenStep } from '../../model/answers.js'
import { alterations, triedWith, tryUntilNoticed, tryValue } from './stated.js'
import { isNoticed, type Trials } from './trials.js'
import { namesOnly, type Wording, wordingOf } from './wording.js'
import { type AnswersTried, tryAnswers } from './wrong-answers.js'

/**
 * What a Then step is worth by itself, with no other version to go by. It holds only once `trials`
 * waits for nothing.
 */
export type Looseness =
  /** It notices a wrong value. */
  | { kind: 'sound' }
  /** It has no value to replace, or its words allow what it ignored. */
  | { kind: 'unknown' }
  /** `doubtful` may be all that the step means. */
  | { kind: 'loose' | 'doubtful' | 'one-sided'; ignored: Substitution }

const sound: Looseness = { kind: 'sound' }
const unknown: Looseness = { kind: 'unknown' }

export function loosenessOf(trials: Trials, line: number, step: ThenStep): Looseness {
  const wording = wordingOf(trials.scenario, line)
  const outcome = ignoredOutcome(trials, line, step)
  if (outcome) return { kind: 'loose', ignored: outcome }
  if (trials.isWaiting) return unknown

  const values = tryUntilNoticed(trials, line, step)
  if (trials.isWaiting) return unknown
  const [first] = values
  if (first?.reaction === 'caught' && first.value.use === 'checked' && step.checks === 'more')
    return noticing(first.ignored, wording)

  const noticed = values.find(({ reaction }) => isNoticed(reaction))
  const ignored = noticed ? undefined : first?.ignored
  const isUnused = values.every(({ value }) => value.use === 'unused')
  const onlyActs = step.checks === 'nothing' && step.acts
  if (ignored && isUnused && !onlyActs && first?.value.place !== 'inner')
    return { kind: 'loose', ignored }

  const answers: AnswersTried = step.hasAnswers ? tryAnswers(trials, line) : { kind: 'unknown' }
  if (trials.isWaiting) return unknown
  if (answers.kind === 'noticed')
    return ignored && isUnused ? { kind: 'doubtful', ignored } : noticing(answers.oneSided, wording)
  if (answers.kind === 'ignored') return ignoringAnswers(answers, trials, line, step, wording)
  // No object can be made wrong, but an equality that asks only for existence is loose whatever its
  // answer is.
  const outcomes = values.filter(({ value }) => value.place === 'outcome')
  const equated =
    step.checks === 'existence' && !step.acts && wording.equates ? outcomes[0] : undefined
  if (equated?.reaction === 'ignored' && equated.ignored)
    return { kind: 'loose', ignored: equated.ignored }
  if (!ignored || onlyActs || values.some(({ value }) => value.use === 'input'))
    return noticed?.reaction === 'caught' ? noticing(noticed.ignored, wording) : unknown
  if (!isUnused && (wording.denies || wording.allowsOthers)) return unknown
  // A check that something is absent ignores other values too, in whatever words.
  return { kind: step.checks === 'more' || step.acts ? 'doubtful' : 'loose', ignored }
}

/** "The price of X is 5" notices another X even if it never looks at the 5. */
function ignoredOutcome(trials: Trials, line: number, step: ThenStep): Substitution | undefined {
  const value = step.values.find(
    ({ place, use }) => place === 'outcome' && (use === 'unused' || step.checks === 'existence'),
  )
  if (!value) return undefined
  const { reaction, ignored } = tryValue(trials, line, step, value)
  if (reaction === 'ignored' && value.use === 'unused') return ignored
  // A step that looks its word up crashes on a new one, whether or not it compares anything with
  // it.
  const runs = alterations(line, step, value, ['other']).flatMap((substitution) =>
    trials.runs(substitution),
  )
  const isLookedUp = reaction === 'crashed' || runs.some(({ failure }) => failure?.raised)
  if (!isLookedUp || step.checks !== 'existence' || step.acts) return undefined
  return triedWith(trials, alterations(line, step, value, ['swap'])).ignored
}

function noticing(
  ignored: Substitution | undefined,
  { allowsOthers, isUnderstood, denies }: Wording,
): Looseness {
  return ignored && isUnderstood && !allowsOthers && !denies
    ? { kind: 'one-sided', ignored }
    : sound
}

/** The step notices none of its wrong answers. */
function ignoringAnswers(
  { ignored, answers, unreplaced }: Extract<AnswersTried, { kind: 'ignored' }>,
  trials: Trials,
  line: number,
  step: ThenStep,
  wording: Wording,
): Looseness {
  const statesValue = step.values.length > 0
  const isHidden = ({ role, type }: Answer) =>
    role === 'compared' || (type === 'null' && role !== 'circular' && !statesValue)
  if (step.hasHiddenCheck || unreplaced.some(isHidden)) return unknown
  // No words make these a check.
  const checksNoValue = ({ role, type }: Answer) =>
    role === 'circular' || (role === 'exists' && type === 'boolean')
  if (answers.every(checksNoValue)) return { kind: 'loose', ignored }

  const isDenial = answers.some(({ role }) => role === 'compared')
  if (isDenial)
    return wording.denies || wording.allowsOthers ? unknown : { kind: 'doubtful', ignored }
  // "At least 1" is a check of existence.
  if (wording.allowsOthers && answers.some(({ type }) => type === 'number')) return unknown
  if (step.values.some(({ place }) => place === 'outcome')) return { kind: 'loose', ignored }

  // "It has a field X" is all that it says, if another X fails it.
  const reactions = step.values.map((value) => tryValue(trials, line, step, value).reaction)
  if (statesValue && reactions.every((reaction) => reaction === 'caught')) return sound
  const isNamed = answers.some(({ code }) => namesOnly(trials.scenario, line, code))
  const asksOnlyExistence = wording.asksExistence && !wording.namesValue
  if (step.acts || isNamed || asksOnlyExistence) return unknown
  const mayMeanNoMore = !wording.isUnderstood || (wording.tellsState && !wording.namesValue)
  return { kind: mayMeanNoMore ? 'doubtful' : 'loose', ignored }
}
