import { type Answer, isChecked } from '../../model/answers.js'
import { stepAt } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { changesSharedCode } from '../comparison/selection.js'
import { usualAnswers } from '../steps/answers.js'
import type { Version } from '../steps/loosening.js'
import { type Examined, examinedSteps } from './checks-what-it-states.js'
import { changedParts } from './obligations.js'

/**
 * Whether all that changed is Then steps which check the same answers as before, and notice the
 * same wrong ones. Ask through `Comparison.once`.
 */
export function onlyRewritesChecks(comparison: Comparison): boolean {
  return changesOnlyThenSteps(comparison, checksTheSame)
}

/** Whether all that changed is the definitions of Then steps, for each of which this holds. */
export function changesOnlyThenSteps(
  comparison: Comparison,
  holds: (step: Examined) => boolean,
): boolean {
  const { change, selected } = comparison
  const parts = comparison.once(changedParts)
  const hasOtherChange = selected.some(({ absent, pinned }) => absent || pinned)
  if (parts.length === 0 || hasOtherChange || changesSharedCode(change)) return false
  const examined = [...comparison.once(examinedSteps).values()]
  return parts.every((part) => {
    const own = examined.filter(({ head }) => head && definitionOf(head) === part.definition)
    return own.length > 0 && own.every(holds)
  })
}

function definitionOf({ trials, line }: Version): string {
  const { definition } = stepAt(trials.scenario, line)
  return `${definition?.file}:${definition?.line}`
}

function checksTheSame({ head, base, verdict, jobs }: Examined): boolean {
  if (!head || !base || jobs.length > 0 || verdict.kind !== 'sound') return false
  const [now, before] = [checkedBy(head), checkedBy(base)]
  // What cannot be replaced was not tried.
  const isUntried = ({ type }: Answer) => type === 'object' || type === 'null'
  if (base.step.hasHiddenCheck || before.length === 0 || before.some(isUntried)) return false
  const keyOf = ({ role, values }: Answer) => JSON.stringify([role, values])
  const count = (answers: Answer[], key: string) => answers.filter((one) => keyOf(one) === key)
  return before.map(keyOf).every((key) => count(now, key).length >= count(before, key).length)
}

function checkedBy({ trials, line }: Version): Answer[] {
  return (usualAnswers(trials.evidence, trials.scenario) ?? [])
    .map(({ answer }) => answer)
    .filter((answer) => answer.line === line && isChecked(answer))
}
