import type { Answer, Substitution, ThenStep } from '../../model/answers.js'
import type { Proof } from '../../model/report.js'
import { type Scenario, stepAt } from '../../model/scenario.js'
import { quoted, shortened } from '../../model/wording.js'
import { opened, parsed, usualAnswers } from './answers.js'
import type { Trials } from './trials.js'

const longestValue = 200

export function stepText(scenario: Scenario, line: number): string {
  const { keyword, text } = stepAt(scenario, line)
  return `${keyword} ${text}`
}

/** Two values for a reader. Long ones begin near the place where they part. */
function shownPair(from: string, to: string): { from: string; to: string } {
  const tidy = (json: string) => JSON.stringify(parsed(json), (_name, value) => opened(value))
  const [before, after] = [from, to].map((json) => (parsed(json) === json ? json : tidy(json))) as [
    string,
    string,
  ]
  let same = 0
  while (same < before.length && before[same] === after[same]) same++
  const start = same > longestValue * 0.8 ? same - longestValue / 4 : 0
  const ellipsis = start > 0 ? '…' : ''
  const cut = (text: string) => ellipsis + shortened(text.slice(start), longestValue)
  return { from: cut(before), to: cut(after) }
}

export function answerProof(
  scenario: Scenario,
  answer: Answer,
  from: string,
  to: string | undefined,
): Proof {
  return {
    step: stepText(scenario, answer.line),
    of: shortened(answer.code, 80),
    ...shownPair(from, to ?? 'nothing'),
  }
}

/** Undefined for a wrong answer that no run has made. */
export function proofOf(
  trials: Trials,
  step: ThenStep,
  substitution: Substitution,
): Proof | undefined {
  const { scenario, evidence } = trials
  const { of, line, number, variant } = substitution
  if (of === 'stated') {
    const value = step.values[number]
    const to = value?.altered[variant]
    return value && to
      ? {
          step: stepText(scenario, line),
          of: null,
          from: shortened(value.text, longestValue),
          to: shortened(to, longestValue),
        }
      : undefined
  }
  const usual = usualAnswers(evidence, scenario)?.find(
    ({ answer }) => answer.line === line && answer.site === number,
  )
  const replaced = trials.runs(substitution).find((run) => run.replaced)?.replaced
  return usual && replaced && answerProof(scenario, usual.answer, ...replaced)
}

/** An expression such as `at(x, y)` would be cut into words in a comment. */
export function inOnePiece(code: string): string {
  return code.includes(' ') ? quoted(code) : code
}

/** What was replaced, as the end of a sentence. */
export function changePhrase({ of, from, to }: Proof): string {
  if (of === null) return `with ${to} in place of ${from}`
  // Lists and maps would be cut into words.
  const shown = (value: string) => (/^[[{…]/.test(value) ? quoted(value) : value)
  return `when ${inOnePiece(of)} is ${shown(to)} and not ${shown(from)}`
}
