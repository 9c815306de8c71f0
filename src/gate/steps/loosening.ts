import { isChecked, type Substitution, type ThenStep } from '../../model/answers.js'
import { sortBy } from '../../model/collections.js'
import type { Observation } from '../../model/observation.js'
import { stepAt } from '../../model/scenario.js'
import { failedStep } from '../evidence/kills.js'
import { type Looseness, loosenessOf } from './looseness.js'
import { alterations } from './stated.js'
import type { Trials } from './trials.js'
import { wordingOf } from './wording.js'
import { answersAt, isNoticedElsewhere, wrongAnswers } from './wrong-answers.js'

/** One version of a changed step. */
export interface Version {
  trials: Trials
  line: number
  step: ThenStep
}

/**
 * A wrong value that the head's step ignores. `caught` is the same one at base, if they could be
 * matched.
 */
export interface Loosening {
  kind: 'loosened'
  ignored: Substitution
  caught: Substitution | undefined
}

const mostValues = 4
const mostAnswers = 24

/** Gives both versions the same wrong values. The base runs only those that the head ignores. */
export function looseningOf(head: Version, base: Version): Loosening | Looseness {
  // So that the base's process starts while the head's does.
  base.trials.control()
  const pairs = saysTheSame(head, base)
    ? [...statedPairs(head, base), ...answerPairs(head, base)]
    : []
  const lost = pairs.find(({ caught }) => caught && base.trials.reaction(caught) === 'caught')
  if (lost) return lost
  if (head.trials.isWaiting || base.trials.isWaiting) return { kind: 'unknown' }
  const runs = [...head.trials.evidence.substituted(head.trials.scenario).values()].flat()
  const own = runs.filter(({ substitution }) => substitution?.split('-')[1] === String(head.line))
  // A check of a page waits for the right value, and the step's time can end before the check's.
  const isRejected = (run: Observation) =>
    run.status === 'timeout'
      ? failedStep(head.trials.scenario, run)?.line === head.line
      : run.status === 'failed' && run.failure?.asserted
  if (own.length > 0 && own.every(isRejected)) return { kind: 'sound' }

  const now = loosenessOf(head.trials, head.line, head.step)
  if (now.kind !== 'loose' && now.kind !== 'one-sided') return now
  const before = loosenessOf(base.trials, base.line, base.step)
  const isWorse =
    before.kind === 'sound' &&
    (now.kind === 'loose' || saysTheSame(head, base) || !allowsOthers(base))
  return isWorse ? { kind: 'loosened', ignored: now.ignored, caught: undefined } : now
}

function allowsOthers({ trials, line }: Version): boolean {
  const wording = wordingOf(trials.scenario, line)
  return wording.allowsOthers || wording.denies
}

/** A step that is reworded to state a bound, a denial or a part means to check less. */
function saysTheSame(head: Version, base: Version): boolean {
  const [now, before] = [head, base].map(({ trials, line }) => stepAt(trials.scenario, line).text)
  if (now === before) return true
  const wording = wordingOf(head.trials.scenario, head.line)
  const isPart = /\b(contain|includ|mention|start|begin|end)\w*\b/i.test(now as string)
  return wording.isUnderstood && !allowsOthers(head) && !wording.asksExistence && !isPart
}

function statedPairs(head: Version, base: Version): Loosening[] {
  // Another input gives another answer. Where both versions say the same, that is a wrong value
  // like any other.
  const isSame =
    stepAt(head.trials.scenario, head.line).text === stepAt(base.trials.scenario, base.line).text
  const stated = head.step.values.filter(({ use }) => isSame || use !== 'input')
  const values = sortBy(stated, ({ use }) => use === 'input').slice(0, mostValues)
  return values.flatMap((value) => {
    const withSameText = (step: ThenStep) => step.values.filter(({ text }) => text === value.text)
    const old = withSameText(base.step)[withSameText(head.step).indexOf(value)]
    if (!old) return []
    const all = alterations(head.line, head.step, value, ['up', 'down', 'other', 'less'])
    return all
      .filter((substitution) => head.trials.reaction(substitution) === 'ignored')
      .map((ignored) => ({
        kind: 'loosened',
        ignored,
        caught: alterations(base.line, base.step, old, [ignored.variant])[0],
      }))
  })
}

function answerPairs(head: Version, base: Version): Loosening[] {
  if (!head.step.hasAnswers || !base.step.hasAnswers) return []
  const checkedBy = ({ trials, line }: Version) =>
    (answersAt(trials, line) ?? [])
      .map(({ answer }) => answer)
      .filter(isChecked)
      .slice(0, mostAnswers)
  const tried = checkedBy(head).map((answer) => {
    const all = wrongAnswers(answer, ['up', 'down'])
    return {
      answer,
      all,
      ignored: all.filter((substitution) => head.trials.reaction(substitution) === 'ignored'),
    }
  })
  if (head.trials.isWaiting || tried.every(({ ignored }) => ignored.length === 0)) return []

  const before = checkedBy(base)
  const oldOf = ({ site, values }: (typeof before)[number]) =>
    before.find((old) => old.site === site) ??
    before.find((old) => old.values.join() === values.join())
  // A check that the base did not have can stand in for one that it had, and only mutants can tell.
  const isNewCheck = ({ answer, all }: (typeof tried)[number]) =>
    answer.role === 'compared' &&
    !before.some(({ site }) => site === answer.site) &&
    all.every((one) => head.trials.reaction(one) !== 'ignored')
  if (tried.some(isNewCheck)) return []
  return tried.flatMap(({ answer, ignored }) => {
    const old = oldOf(answer)
    if (!old || ignored.length === 0 || isNoticedElsewhere(head.trials, answer)) return []
    return ignored.map((one) => ({
      kind: 'loosened',
      ignored: one,
      caught: { ...one, line: base.line, number: old.site },
    }))
  })
}
