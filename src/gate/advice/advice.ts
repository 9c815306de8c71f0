import type { Advice } from '../../model/advice.js'
import { type Answer, isChecked, type StatedValue, type ThenStep } from '../../model/answers.js'
import { unique } from '../../model/collections.js'
import { weakCheckRules } from '../../model/report.js'
import type { Scenario, Step } from '../../model/scenario.js'
import { counted, quoted } from '../../model/wording.js'
import type { Comparison } from '../comparison/comparison.js'
import { leavesOf, usualAnswers } from '../steps/answers.js'
import { answerProof } from '../steps/proof.js'
import type { Blamed } from './blame.js'
import { boundaryAdvice, changeSeen, seenSentence, valueText } from './seen.js'
import { survivorAdvice } from './survivors.js'

const outcomeOf = ({ values }: ThenStep): StatedValue | undefined =>
  values.find(({ use }) => use === 'unused') ??
  values.find(({ use }) => use !== 'input') ??
  values[0]

function shortcomingOf(step: ThenStep): string {
  const stated = outcomeOf(step)
  if (step.checks === 'nothing') return 'The step checks nothing.'
  if (stated?.use === 'unused') return `The step states ${stated.text} and never compares it.`
  return step.checks === 'existence'
    ? 'The step does not compare it with an expected value.'
    : 'The step accepts both.'
}

/**
 * The expression that a step should compare: one that holds the stated value, or else the one that
 * it looks at.
 */
function answerFor(
  scenario: Scenario,
  { line }: Step,
  stated: StatedValue | undefined,
  comparison: Comparison,
) {
  const answers = (usualAnswers(comparison.evidence, scenario) ?? []).map(({ answer }) => answer)
  const own = answers.filter((answer) => answer.line === line)
  const equals = own.find((answer) =>
    [stated?.text, JSON.stringify(stated?.text)].includes(leavesOf(answer).get('0')),
  )
  return equals ?? own.find(isChecked)
}

/** It names no code to write: the stated value may be text, or in other units. */
function comparing(answer: string | undefined, stated: StatedValue | undefined): string {
  const expected = stated ? 'the value that the step states' : 'the value that you expect'
  return `Compare ${answer ? quoted(answer) : 'the result'} with ${expected}.`
}

/** A value that was never compared is often wrong, and the reader can see that from the answer. */
function usualSentence(scenario: Scenario, answer: Answer): string | undefined {
  const [value] = answer.values
  if (value === undefined || answer.type === 'object') return undefined
  const { of, from } = answerProof(scenario, answer, value, undefined)
  return `${quoted(of ?? '')} is ${valueText(from)}.`
}

function lossSentence(group: readonly Blamed[]): string | undefined {
  const faults = unique(group.flatMap(({ draft }) => draft.mutants)).length
  const scenarios = counted(group.length, 'scenario')
  const them = faults === 1 ? 'it' : 'them'
  const verb = group.length === 1 ? 'catches' : 'catch'
  const catches = `${scenarios} no longer ${verb} ${counted(faults, 'fault')}`
  const { rule, mild } = (group[0] as Blamed).draft
  if (faults === 0 || mild || group.some(({ one }) => one?.absent)) return undefined
  const sentences: Partial<Record<typeof rule, string>> = {
    'lost-kill': `${catches}, and no other catches ${them}.`,
    'hollow-scenario': `${catches}, and no check is left that catches any.`,
    'kill-incomplete': `${catches}, though others still do.`,
  }
  return sentences[rule]
}

/** For the findings of one cause and one rule. */
export function adviceFor(group: readonly Blamed[], comparison: Comparison): Advice | undefined {
  const { draft, one, step, edits } = group[0] as Blamed
  const { rule, mutants, proof, statement } = draft
  const [fault = draft.example] = mutants
  if (rule === 'survivor' && fault) return survivorAdvice(fault, comparison)
  if (!statement || !weakCheckRules.includes(rule)) return undefined
  const example = draft.example ? ' It has also stopped catching the fault below.' : ''
  const effect = (lossSentence(group) ?? statement) + example
  const scenario = one?.measured
  if (one?.absent)
    return { effect, write: 'Bring the scenario back, or make another one catch these faults.' }
  if (!scenario || step?.kind !== 'then')
    return { effect, ...(draft.remedy && { write: draft.remedy }) }

  const { evidence, change } = comparison
  const then = change.thenStep(scenario, step.line)
  const stated = outcomeOf(then)
  const now = fault ? changeSeen(evidence, scenario, fault) : undefined
  const mayShowOld = fault && one.reference && !change.privateReference
  const seen =
    now ?? (mayShowOld ? changeSeen(evidence, one.reference as Scenario, fault) : undefined)
  const onlyGherkinChanged = edits.length > 0 && edits.every(({ kind }) => kind === 'gherkin')
  // Its steps are as they were, so it has stopped bringing the input.
  if (fault && !now && onlyGherkinChanged) {
    const write =
      boundaryAdvice(fault, evidence) ?? 'Bring back the steps or the values that showed the fault.'
    return { effect, write }
  }
  const shown = seen ?? (proof?.of ? proof : undefined)
  const usual = shown ? undefined : answerFor(scenario, step, stated, comparison)
  const answer = shown?.of ?? usual?.code
  const isShown = seen !== undefined || then.checks !== 'more' || stated?.use === 'unused'
  const sentences = [
    seen && seenSentence(seen),
    usual && stated?.use === 'unused' && usualSentence(scenario, usual),
    isShown && shortcomingOf(then),
  ].filter(Boolean)
  return {
    effect,
    ...(sentences.length > 0 && { seen: sentences.join(' ') }),
    write: comparing(answer, stated),
  }
}
