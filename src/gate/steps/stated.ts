import type { StatedValue, Substitution, ThenStep, Variant } from '../../model/answers.js'
import { isNoticed, type Reaction, type Trials } from './trials.js'

/** What a step made of all the ways in which one value was replaced. */
export interface Tried {
  reaction: Reaction
  /**
   * One that it ignored. With a reaction that is noticed, the step notices a number on one side
   * only.
   */
  ignored: Substitution | undefined
}

export function triedWith(trials: Trials, substitutions: readonly Substitution[]): Tried {
  const reactions = substitutions.map((substitution) => trials.reaction(substitution))
  const reaction =
    (['unrun', 'caught', 'crashed', 'ignored'] as const).find((one) => reactions.includes(one)) ??
    'void'
  return { reaction, ignored: substitutions[reactions.indexOf('ignored')] }
}

export function alterations(
  line: number,
  step: ThenStep,
  value: StatedValue,
  variants: readonly Variant[],
): Substitution[] {
  const number = step.values.indexOf(value)
  return variants
    .filter((variant) => variant in value.altered)
    .map((variant) => ({ of: 'stated', line, number, variant }))
}

/** A number goes far to each side, so that a step with a bound or a tolerance notices it too. */
export function tryValue(trials: Trials, line: number, step: ThenStep, value: StatedValue): Tried {
  const tried = triedWith(trials, alterations(line, step, value, ['far-up', 'far-down', 'other']))
  // A pattern such as `(open|closed)` takes no word but its own.
  return tried.reaction === 'void'
    ? triedWith(trials, alterations(line, step, value, ['swap']))
    : tried
}

/** The least change to the step's last value. */
export function firstAlteration(line: number, step: ThenStep): Substitution | undefined {
  return step.values.flatMap((value) => alterations(line, step, value, ['up', 'other']))[0]
}

/** The values in their order, up to the first that the step notices. */
export function tryUntilNoticed(
  trials: Trials,
  line: number,
  step: ThenStep,
): (Tried & { value: StatedValue })[] {
  const all: (Tried & { value: StatedValue })[] = []
  for (const value of step.values) {
    const tried = tryValue(trials, line, step, value)
    if (tried.reaction !== 'void') all.push({ ...tried, value })
    if (tried.reaction === 'unrun' || isNoticed(tried.reaction)) break
  }
  return all
}
