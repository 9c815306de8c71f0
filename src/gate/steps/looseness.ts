import type { Substitution, ThenStep } from '../../model/answers.js'
import { tryUntilNoticed, tryValue } from './stated.js'
import { isNoticed, type Trials } from './trials.js'
import { type Wording, wordingOf } from './wording.js'
import { type AnswersTried, tryAnswers } from './wrong-answers.js'

/** What a Then step is worth by itself, with no other version to go by. It holds only once `trials` waits for nothing. */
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
  // "The price of X is 5" notices another X even if it never looks at the 5.
  for (const value of step.values.filter(({ place, use }) => place === 'outcome' && use === 'unused').slice(0, 1)) {
    const { reaction, ignored } = tryValue(trials, line, step, value)
    if (reaction === 'unrun') return unknown
    if (reaction === 'ignored' && ignored) return { kind: 'loose', ignored }
  }

  const values = tryUntilNoticed(trials, line, step)
  if (trials.isWaiting) return unknown
  const [first] = values
  if (first?.reaction === 'caught' && first.value.use === 'checked') return noticing(first.ignored, wording)

  const noticed = values.find(({ reaction }) => isNoticed(reaction))
  const ignored = noticed ? undefined : first?.ignored
  const isUnused = values.every(({ value }) => value.use === 'unused')
  const onlyActs = step.checks === 'nothing' && step.acts
  if (ignored && isUnused && !onlyActs && first?.value.place !== 'inner') return { kind: 'loose', ignored }

  const answers: AnswersTried = step.hasAnswers ? tryAnswers(trials, line) : { kind: 'unknown' }
  if (trials.isWaiting) return unknown
  if (answers.kind === 'noticed')
    return ignored && isUnused ? { kind: 'doubtful', ignored } : noticing(answers.oneSided, wording)
  if (answers.kind === 'ignored') return ignoringAnswers(answers, trials, line, step, wording)
  if (!ignored || onlyActs || values.some(({ value }) => value.use === 'input'))
    return noticed?.reaction === 'caught' ? noticing(noticed.ignored, wording) : unknown
  if (!isUnused && (wording.denies || wording.allowsOthers)) return unknown
  // A check that something is absent ignores other values too, in whatever words.
  return { kind: step.checks === 'more' || step.acts ? 'doubtful' : 'loose', ignored }
}

function noticing(ignored: Substitution | undefined, { allowsOthers, isUnderstood, denies }: Wording): Looseness {
  return ignored && isUnderstood && !allowsOthers && !denies ? { kind: 'one-sided', ignored } : sound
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
  const isHidden = ({ role, type }: (typeof unreplaced)[number]) =>
    role === 'compared' || (type === 'null' && role !== 'circular' && !statesValue)
  if (step.hasHiddenCheck || unreplaced.some(isHidden)) return unknown
  // No words make these a check.
  if (answers.every(({ role, type }) => role === 'circular' || (role === 'exists' && type === 'boolean')))
    return { kind: 'loose', ignored }

  // "It has a field X" is all that it says, if another X fails it.
  const reactions = step.values.map((value) => tryValue(trials, line, step, value).reaction)
  const isUsed = step.values.some(({ use }) => use !== 'unused')
  if (isUsed && reactions.every((reaction) => reaction === 'caught')) return sound
  const isDenial = answers.some(({ role }) => role === 'compared')
  const hasOutcome = step.values.some(({ place, use }) => place === 'outcome' || use === 'unused')
  if (isDenial) return wording.denies || wording.allowsOthers ? unknown : { kind: 'doubtful', ignored }
  if (hasOutcome && (!isUsed || !wording.allowsOthers)) return { kind: 'loose', ignored }
  if (wording.allowsOthers || (wording.asksExistence && (statesValue || !wording.namesValue))) return unknown
  if (wording.denies) return unknown
  const claimsValue = wording.isUnderstood && (statesValue || wording.namesValue) && !step.acts
  return claimsValue ? { kind: 'loose', ignored } : step.acts ? unknown : { kind: 'doubtful', ignored }
}
