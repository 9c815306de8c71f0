import { isChecked } from '../../model/answers.js'
import { sortBy } from '../../model/collections.js'
import type { Proof } from '../../model/report.js'
import type { Scenario } from '../../model/scenario.js'
import { quoted } from '../../model/wording.js'
import type { Evidence } from '../evidence/evidence.js'
import { differenceIn, usualAnswers } from '../steps/answers.js'
import { answerProof } from '../steps/proof.js'

export interface SeenChange extends Proof {
  /** A check looks at the value. Otherwise a step only receives it. */
  isChecked: boolean
}

/**
 * A value that a step of the scenario got, and that the fault changed. Those that a check looks at
 * come first.
 */
export function changeSeen(
  evidence: Evidence,
  scenario: Scenario,
  id: string,
): SeenChange | undefined {
  const [answers, ...again] = evidence
    .runs(scenario, id)
    .flatMap((run) => (run.answers ? [run.answers] : []))
  const checkedFirst = sortBy(
    usualAnswers(evidence, scenario) ?? [],
    ({ answer }) => !isChecked(answer),
  )
  for (const usual of checkedFirst) {
    const difference = answers && differenceIn(usual, answers)
    // Without a value, the run ended before the step got one.
    if (difference?.to === undefined) continue
    const differsEveryTime = again.every((other) => differenceIn(usual, other))
    if (!differsEveryTime) continue
    const proof = answerProof(scenario, usual.answer, difference.from, difference.to)
    return { ...proof, isChecked: isChecked(usual.answer) }
  }
  return undefined
}

/** A list or a map is code, which a page then keeps in one piece. */
export function valueText(json: string | null | undefined): string {
  return /^[[{]/.test(json ?? '') ? quoted(`${json}`) : `${json}`
}

export function seenSentence({ of, from, to }: Proof): string {
  return `${quoted(of ?? '')} is ${valueText(from)}, and ${valueText(to)} with this fault.`
}

/** A fault such as `>` for `>=` shows only where the two sides are equal. */
export function boundaryAdvice(id: string, evidence: Evidence): string | undefined {
  const { boundary } = evidence.catalogueOf('head').byId.get(id) ?? {}
  return (
    boundary &&
    `Add a scenario or a row in which ${quoted(boundary.subject)} is exactly ${boundary.limit}.`
  )
}
