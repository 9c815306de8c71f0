import { hash } from '../../model/hash.js'
import type { Finding, Rule } from '../../model/report.js'

/** A finding before the user's levels are applied. */
export interface Draft extends Omit<Finding, 'level' | 'command' | 'accepted'> {
  /** The evidence bears no more than a warning. */
  mild: boolean
  /** A replay of its first mutant shows it. Not so where it takes other scenarios to run first. */
  replays: boolean
  /** The id of a replaced value whose replay shows it. */
  substitution?: string
  /** The two halves of its message, less what changed. */
  statement?: string
  remedy?: string | undefined
}

export function keyOf(rule: Rule, topic: string): string {
  return hash(rule, topic).slice(0, 16)
}

export function draft(
  rule: Rule,
  topic: string,
  message: string,
  rest: Partial<Draft> = {},
): Draft {
  return {
    rule,
    key: keyOf(rule, topic),
    scenario: null,
    mutants: [],
    message,
    location: null,
    caughtBy: {},
    mild: false,
    replays: true,
    ...rest,
  }
}

/** A lack of evidence that no rule's level can turn into a pass. */
export function firmlyInconclusive(topic: string, message: string): Finding {
  const { mild: _, replays: __, ...finding } = draft('inconclusive', topic, message)
  return { ...finding, level: 'fail', command: null, accepted: false }
}
