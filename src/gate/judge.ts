import { sortBy, unique } from '../model/collections.js'
import type { Policy } from '../model/policy.js'
import { type Finding, type Report, rules, type Summary } from '../model/report.js'
import { counted } from '../model/wording.js'
import type { Comparison } from './comparison.js'
import {
  deltasOf,
  mutantReport,
  runNotes,
  scenarioReport,
  scoreOf,
  scoreOfScenarios,
  statusOf,
} from './measures/measures.js'
import type { Draft } from './rules/draft.js'
import { droppedFindings } from './rules/dropped.js'
import { brokenSuiteFindings, emptySampleFindings } from './rules/empty-pass.js'
import { hollowFindings } from './rules/hollow.js'
import { lossFindings } from './rules/losses.js'
import { noEvidenceFindings } from './rules/no-evidence.js'
import { behaviourFindings, failingFindings } from './rules/standing.js'
import { mostSurvivors, survivorFindings } from './rules/survivors.js'
import { thresholdFindings } from './rules/thresholds.js'
import { unmeasuredFindings } from './rules/unmeasured.js'
import { unparsedFindings } from './rules/unparsed.js'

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
export function measuresOf(comparison: Comparison, sample: boolean, others: Iterable<string>): Judgement {
  const { selected, evidence, change } = comparison
  const scenarios = selected.map((one) => scenarioReport(one, comparison))
  const listed = new Set([
    ...others,
    ...selected.flatMap(({ tally, recall }) => [...Object.values(tally).flat(), ...(recall?.lost ?? [])]),
  ])
  const mutants = evidence
    .catalogueOf('head')
    .mutants.filter(({ id }) => listed.has(id))
    .map((mutant) => mutantReport(mutant, statusOf(mutant.id, comparison)))

  const added = new Set(selected.flatMap(({ change, measured }) => (change === 'added' && measured ? [measured] : [])))
  const onlyAddedKill = (id: string) =>
    comparison.untraced.length === 0 &&
    comparison
      .reaching(id)
      .every((scenario) => added.has(scenario) || ['survived', 'dropped'].includes(evidence.verdict(scenario, id)))
  const addedKills = unique(selected.flatMap(({ change, tally }) => (change === 'added' ? tally.killed : [])))
  const summary = {
    ...deltasOf(scenarios),
    uncaught: unique(comparison.losses().map(({ id }) => id)).filter((id) => comparison.catchOf(id) === 'none').length,
    newlyCaught: addedKills.filter(onlyAddedKill).length,
    score: scoreOfScenarios(scenarios),
    patch: scoreOf(mutants.filter(({ id }) => change.patch.has(id) && !change.suppressed.has(id))),
    sample,
  }
  const notes = [...(sample ? [sampleNote(summary.pairs, comparison)] : []), ...runNotes(selected, evidence)]
  const drafts = [
    ...unmeasuredFindings(comparison, sample),
    ...droppedFindings(comparison),
    ...unparsedFindings(comparison),
    ...noEvidenceFindings(comparison, sample),
  ]
  return { summary, scenarios, mutants, notes, drafts }
}

function sampleNote({ tried, planned }: Summary['pairs'], { untraced }: Comparison): string {
  const rest = untraced.length > 0 ? `, and ${counted(untraced.length, 'scenario')} did not run` : ''
  return `This is a sample: a limit ended the work after ${tried.toLocaleString('en-US')} of ${counted(planned, 'pair')}${rest}.`
}

/** The measures, with every rule of the gate applied. */
export function judge(comparison: Comparison, sample: boolean, policy: Policy): Judgement {
  const measures = measuresOf(comparison, sample, [...comparison.change.patch, ...comparison.expectedKills()])
  const survivors = survivorFindings(comparison, measures.mutants)
  const hollow = hollowFindings(comparison)
  const levels = policy.rules
  const drafts = [
    ...lossFindings(
      comparison,
      levels['hollow-scenario'] === 'off' || levels['kill-incomplete'] === 'fail' ? [] : hollow,
    ),
    ...hollow,
    ...failingFindings(comparison),
    ...measures.drafts,
    ...behaviourFindings(comparison),
    ...survivors.slice(0, mostSurvivors),
    ...thresholdFindings(measures.summary, policy),
  ]
  drafts.push(...brokenSuiteFindings(comparison, drafts))
  if (sample && drafts.every(({ rule, mild }) => mild || levels[rule] !== 'fail')) {
    const gatesScore = policy['min-patch-score'] !== undefined && levels['min-patch-score'] === 'fail'
    drafts.push(...emptySampleFindings(comparison, gatesScore || levels.survivor === 'fail'))
  }
  const more = survivors.length - mostSurvivors
  const unshown = `${counted(more, 'more line holds', 'more lines hold')} a survivor. The JSON and HTML reports have them all.`
  return { ...measures, notes: [...measures.notes, ...(more > 0 ? [unshown] : [])], drafts }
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
