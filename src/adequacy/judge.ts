import { sortBy, unique } from '../model/collections.js'
import { type Finding, type Report, rules, type Summary } from '../model/report.js'
import { counted } from '../model/wording.js'
import type { Settings } from '../settings/schema.js'
import { deltasOf, mutantReport, runNotes, scenarioReport, scoreOf, scoreOfScenarios, statusOf } from './measures.js'
import { type Draft, draft } from './rules/draft.js'
import { hollowFindings } from './rules/hollow.js'
import { inconclusiveFindings } from './rules/inconclusive.js'
import { lossFindings } from './rules/losses.js'
import { behaviourFindings, failingFindings } from './rules/standing.js'
import { mostSurvivors, survivorFindings } from './rules/survivors.js'
import type { Situation } from './situation.js'

export type Policy = Pick<Settings, 'rules' | 'min-recall' | 'min-patch-score'>

/** The part of a report that the observations decide. */
export interface Judgement extends Pick<Report, 'scenarios' | 'mutants' | 'notes' | 'leaderboard'> {
  summary: Omit<Summary, 'seconds'>
  drafts: Draft[]
}

const unmeasured = { killComplete: null, recall: null, assertionKills: null }

export const nothingJudged: Judgement = {
  summary: {
    ...deltasOf([]),
    base: unmeasured,
    head: unmeasured,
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

/** The measures, with no rule applied but `inconclusive`. `others` are mutants to list beside those that were run. */
export function measuresOf(situation: Situation, sample: boolean, others: Iterable<string>): Judgement {
  const { cases, evidence, study } = situation
  const scenarios = cases.map((one) => scenarioReport(one, situation))
  const listed = new Set([
    ...others,
    ...cases.flatMap(({ tally, recall }) => [...Object.values(tally).flat(), ...(recall?.lost ?? [])]),
  ])
  const mutants = evidence
    .catalogueOf('head')
    .mutants.filter(({ id }) => listed.has(id))
    .map((mutant) => mutantReport(mutant, statusOf(mutant.id, situation)))

  const added = new Set(cases.flatMap(({ change, measured }) => (change === 'added' && measured ? [measured] : [])))
  const onlyAddedKill = (id: string) =>
    situation.untraced.length === 0 &&
    situation
      .reaching(id)
      .every((side) => added.has(side) || ['survived', 'dropped'].includes(evidence.verdict(side, id)))
  const addedKills = unique(cases.flatMap(({ change, tally }) => (change === 'added' ? tally.killed : [])))
  const summary = {
    ...deltasOf(scenarios),
    uncaught: unique(situation.losses().map(({ id }) => id)).filter((id) => situation.catchOf(id) === 'none').length,
    newlyCaught: addedKills.filter(onlyAddedKill).length,
    score: scoreOfScenarios(scenarios),
    patch: scoreOf(mutants.filter(({ id }) => study.patch.has(id) && !study.suppressed.has(id))),
    sample,
  }
  const { tried, planned } = summary.pairs
  const untraced =
    sample && situation.untraced.length > 0 ? `, and ${counted(situation.untraced.length, 'scenario')} did not run` : ''
  const notes = [
    ...(sample
      ? [
          `This is a sample: a limit ended the work after ${tried.toLocaleString('en-US')} of ${counted(planned, 'pair')}${untraced}.`,
        ]
      : []),
    ...runNotes(cases, evidence),
  ]
  return { summary, scenarios, mutants, notes, drafts: inconclusiveFindings(situation, sample) }
}

export function judge(situation: Situation, sample: boolean, policy: Policy): Judgement {
  const measures = measuresOf(situation, sample, [...situation.study.patch, ...situation.expectedKills()])
  const survivors = survivorFindings(situation, measures.mutants)
  const hollow = hollowFindings(situation)
  const { 'hollow-scenario': hollowLevel, 'kill-incomplete': incompleteLevel } = policy.rules
  const more = survivors.length - mostSurvivors
  return {
    ...measures,
    notes: [
      ...measures.notes,
      ...(more > 0
        ? [
            `${counted(more, 'more line holds', 'more lines hold')} a survivor. The JSON and HTML reports have them all.`,
          ]
        : []),
    ],
    drafts: [
      ...lossFindings(situation, hollowLevel === 'off' || incompleteLevel === 'fail' ? [] : hollow),
      ...hollow,
      ...failingFindings(situation),
      ...measures.drafts,
      ...behaviourFindings(situation),
      ...survivors.slice(0, mostSurvivors),
      ...belowThreshold('min-recall', 'Mutant recall', measures.summary.head.recall, policy),
      ...belowThreshold('min-patch-score', 'The patch score', measures.summary.patch.score, policy),
    ],
  }
}

function belowThreshold(
  rule: 'min-recall' | 'min-patch-score',
  what: string,
  value: number | null,
  policy: Policy,
): Draft[] {
  const least = policy[rule]
  // A mean of shares that are each exactly the threshold can come out a hair below it.
  if (least === undefined || value === null || value >= least - 1e-9) return []
  return [
    draft(
      rule,
      value.toFixed(3),
      `${what} is ${Math.floor(value * 1000) / 10}%, and must be at least ${Math.round(least * 1000) / 10}%.`,
    ),
  ]
}

/** Gives each draft its level and its command, and puts the worst first. */
export function findingsOf(drafts: readonly Draft[], policy: Policy, commandFor: (draft: Draft) => string): Finding[] {
  const findings = drafts.flatMap((one): Finding[] => {
    const { mild, ...rest } = one
    const level = policy.rules[one.rule]
    return level === 'off' ? [] : [{ ...rest, level: mild ? 'warn' : level, command: commandFor(one), accepted: false }]
  })
  return sortBy(
    findings,
    ({ level }) => level !== 'fail',
    ({ rule }) => rules.indexOf(rule),
  )
}
