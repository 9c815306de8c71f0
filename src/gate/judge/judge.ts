import { groupBy, sortBy } from '../../model/collections.js'
import type { Policy } from '../../model/policy.js'
import { type Finding, type ObligationReport, type Report, rules } from '../../model/report.js'
import { withCauses } from '../advice/causes.js'
import type { Comparison } from '../comparison/comparison.js'
import { deltasOf, expectedKills, scoreOf } from '../measures/measures.js'
import { type Measures, measuresOf } from '../measures/summary.js'
import type { Assessed, Statement } from '../obligations/status.js'
import { assess, describeObligation } from '../obligations/status-of.js'
import type { Draft } from './draft.js'
import { withoutRepeats } from './repeats.js'
import { draftOf, notesOf } from './statements.js'

/** The part of a report that the observations decide. */
export interface Judgement
  extends Measures,
    Pick<Report, 'leaderboard' | 'obligations' | 'causes' | 'priorities'> {
  drafts: Draft[]
}

export const nothingJudged: Judgement = {
  summary: {
    ...deltasOf([]),
    uncaught: 0,
    newlyCaught: 0,
    score: scoreOf([]),
    patch: scoreOf([]),
    sample: false,
  },
  scenarios: [],
  mutants: [],
  notes: [],
  drafts: [],
}

/**
 * Whatever is not met is a finding or a note, so a change passes only if each obligation is met or
 * exempt.
 */
export function judge(comparison: Comparison, policy: Policy, hasWorkLeft: boolean): Judgement {
  const assessed = assess(comparison, policy)
  const statements = assessed.flatMap(({ status }) => [
    ...(status.state === 'met' ? [] : [status]),
    ...status.remarks,
  ])
  const isSample = hasWorkLeft || statements.some(({ reason }) => reason === 'sample')
  const measures = measuresOf(comparison, isSample, [
    ...comparison.change.patch,
    ...comparison.once(expectedKills),
  ])
  return {
    ...measures,
    obligations: assessed.map(obligationReport),
    ...withCauses(draftsOf(withoutRepeats(statements, policy), comparison), comparison),
    notes: [...measures.notes, ...notesOf(statements)],
  }
}

/** Several obligations can fail for one cause, which is then said once. */
export function draftsOf(statements: readonly Statement[], comparison: Comparison): Draft[] {
  // The first finding of a cause is the one that is shown.
  const drafts = sortBy(
    statements,
    ({ reason, example }) => reason === 'loosened' && !example,
  ).flatMap((statement) => draftOf(statement, comparison) ?? [])
  return [...groupBy(drafts, ({ key, scenario }) => `${key} ${scenario}`).values()].map(
    ([first]) => first as Draft,
  )
}

function obligationReport({ obligation, status }: Assessed): ObligationReport {
  return {
    what: describeObligation(obligation),
    scenario: 'scenario' in obligation ? obligation.scenario : null,
    status: status.state,
    reason: status.state === 'met' ? null : status.reason,
    evidence: status.state === 'met' ? status.evidence : null,
  }
}

/** Gives each draft its level and its command, and puts the worst first. */
export function findingsOf(
  drafts: readonly Draft[],
  policy: Policy,
  commandFor: (draft: Draft) => string,
): Finding[] {
  const findings = drafts.flatMap((one): Finding[] => {
    const { mild, replays, substitution, statement, remedy, ...rest } = one
    const level = policy.rules[one.rule]
    return level === 'off'
      ? []
      : [{ ...rest, level: mild ? 'warn' : level, command: commandFor(one), accepted: false }]
  })
  return sortBy(
    findings,
    ({ level }) => level !== 'fail',
    ({ rule }) => rules.indexOf(rule),
  )
}
