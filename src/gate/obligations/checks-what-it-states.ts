import { idOf, type Substitution } from '../../model/answers.js'
import { groupBy } from '../../model/collections.js'
import type { Proof } from '../../model/report.js'
import { type Scenario, stepAt } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { confirmations, confirmationsWhenRandom } from '../comparison/losses.js'
import { varies } from '../evidence/runs.js'
import { whereItRuns } from '../evidence/versions.js'
import { baselineJobs } from '../jobs/baseline.js'
import type { Wanted } from '../jobs/wanted.js'
import { isWatched } from '../steps/answers.js'
import { exampleJobs, exampleOf } from '../steps/example.js'
import { type JudgedStep, judgedSteps } from '../steps/judged.js'
import { type Looseness, loosenessOf } from '../steps/looseness.js'
import { type Loosening, looseningOf, type Version } from '../steps/loosening.js'
import { changePhrase, proofOf } from '../steps/proof.js'
import { Trials } from '../steps/trials.js'
import { broken, exempt, met, open, type Status, sampled, withRemarks } from './status.js'

/** The findings on this many definitions are confirmed. One that is confirmed fails the gate. */
const mostConfirmed = 3

export interface Examined {
  judged: JudgedStep
  head?: Version
  base?: Version
  verdict: Looseness | Loosening
  /** Until these have run, the verdict means nothing. */
  jobs: readonly Wanted[]
}

/** A Then step notices a wrong value. One that was changed notices each that it did before. */
export function checksWhatItStates(scenario: string, line: number, comparison: Comparison): Status {
  const examined = comparison.once(examinedSteps).get(`${scenario} ${line}`) as Examined
  const { judged, head, verdict, jobs } = examined
  const { one: about, age } = judged
  if (isSuppressed(judged)) return exempt('suppressed', { detail: about.id })
  if (jobs.length > 0) {
    const detail = `the step on line ${line} was tried with wrong values`
    return age === 'old'
      ? sampled('wrong values for some steps', jobs)
      : open('not-run', { about, detail }, jobs)
  }
  if (!head || !('ignored' in verdict)) {
    const status = met(
      verdict.kind === 'sound' ? 'it fails on a wrong value' : 'no wrong value speaks against it',
    )
    return withRemarks(
      status,
      isUnwatched(examined, comparison) ? [{ reason: 'unwatched', detail: about.id }] : [],
    )
  }

  const { scenario: measured } = head.trials
  const proof = proofOf(head.trials, head.step, verdict.ignored) as Proof
  const facts = {
    about,
    proof,
    detail: `"${proof.step}" also passes ${changePhrase(proof)}`,
    place: stepAt(measured, line).definition ?? { file: measured.file, line },
    substitution: idOf(verdict.ignored),
    topic: [measured.file, measured.name, proof.step].join('\0'),
  }
  if (!fails(examined)) {
    const reason = verdict.kind === 'loose' ? 'loose-already' : 'may-be-loose'
    return withRemarks(met('what it ignores calls for no more than a warning'), [
      { reason, ...facts },
    ])
  }
  const confirming = comparison.once(confirmation)
  if (!confirming.isConfirmed)
    return open(
      'not-run',
      { about, detail: `it was confirmed that ${facts.detail}` },
      confirming.jobs,
    )
  if (verdict.kind === 'loose') return broken('loose', facts, confirming.jobs)
  return broken('loosened', { ...facts, example: exampleOf(judged, comparison) }, [
    ...confirming.jobs,
    ...comparison.once(examples),
  ])
}

export function hasLooseCheck(one: SelectedScenario, comparison: Comparison): boolean {
  return comparison.once(failing).some(({ judged }) => judged.one === one)
}

function isSuppressed({ one, line }: JudgedStep): boolean {
  return Boolean(one.suppressed || one.suppressedSteps?.includes(line))
}

function isUnwatched({ head }: Examined, { evidence }: Comparison): boolean {
  const scenario = head?.step.hasAnswers && head.trials.scenario
  return Boolean(
    scenario && evidence.substituted(scenario).has('answers') && !isWatched(evidence, scenario),
  )
}

function fails({ judged, verdict, jobs }: Examined): boolean {
  if (jobs.length > 0) return false
  return verdict.kind === 'loosened' || (verdict.kind === 'loose' && judged.age === 'added')
}

function failing(comparison: Comparison): Examined[] {
  return [...comparison.once(examinedSteps).values()].filter(fails)
}

/** By scenario and line. Ask through `Comparison.once`. */
export function examinedSteps(comparison: Comparison): Map<string, Examined> {
  const steps = comparison.once(judgedSteps)
  return new Map(
    steps.map((judged) => [`${judged.one.id} ${judged.line}`, examine(judged, comparison)]),
  )
}

function examine(judged: JudgedStep, comparison: Comparison): Examined {
  const { evidence, change } = comparison
  const { one, line, baseLine } = judged
  const atBase = baseLine === undefined ? undefined : whereItRuns(evidence, one.base)
  const unknown = { judged, verdict: { kind: 'unknown' } as const }
  const baseline = isSuppressed(judged)
    ? []
    : baselineJobs(comparison, [one.atHead, atBase], 'Then steps')
  if (baseline.length > 0 || !one.measured || isSuppressed(judged))
    return { ...unknown, jobs: baseline }

  const versionOf = (scenario: Scenario, at: number): Version => ({
    trials: new Trials(scenario, evidence),
    line: at,
    step: change.thenStep(scenario, at),
  })
  const head = versionOf(one.measured, line)
  const base =
    baseLine !== undefined && evidence.isReady(atBase) ? versionOf(atBase, baseLine) : undefined
  const found = base ? looseningOf(head, base) : loosenessOf(head.trials, line, head.step)
  const waiting = () => [...head.trials.jobs, ...(base?.trials.jobs ?? [])]
  const verdict = waiting().length === 0 && 'ignored' in found ? seenAgain(found, head) : found
  return { judged, head, base, verdict, jobs: waiting() }
}

/**
 * Nothing is said of a step on one run. For a number the second is the nearest wrong value, which
 * reads best.
 */
function seenAgain<Verdict extends { ignored: Substitution }>(
  verdict: Verdict,
  { trials }: Version,
): Verdict {
  const { ignored } = verdict
  const near = ({ 'far-up': 'up', 'far-down': 'down' } as const)[
    ignored.variant as string as 'far-up'
  ]
  const nearest = near && { ...ignored, variant: near }
  const reaction = nearest ? trials.reaction(nearest) : 'void'
  if (nearest && (reaction === 'ignored' || reaction === 'unrun'))
    return { ...verdict, ignored: nearest }
  trials.repeat(ignored, 2, false)
  return verdict
}

/** The failing steps of each definition whose finding is confirmed. */
function chosen(comparison: Comparison): Examined[][] {
  const definitionOf = ({ head }: Examined) =>
    JSON.stringify(head && stepAt(head.trials.scenario, head.line).definition)
  return [...groupBy(comparison.once(failing), definitionOf).values()].slice(0, mostConfirmed)
}

function examples(comparison: Comparison): Wanted[] {
  return chosen(comparison).flatMap((same) =>
    exampleJobs(
      same.flatMap(({ judged, verdict }) => (verdict.kind === 'loosened' ? [judged] : [])),
      comparison,
    ),
  )
}

/** As for a lost kill: each side agrees with itself several times, once in plain mode. */
function confirmation(comparison: Comparison): { isConfirmed: boolean; jobs: Wanted[] } {
  const needs = chosen(comparison).map(([first]) => {
    const { head, base, verdict } = first as Examined
    const sides = [
      [head, 'ignored' in verdict ? verdict.ignored : undefined],
      [base, 'caught' in verdict ? verdict.caught : undefined],
    ] as const
    return sides.flatMap(([version, substitution]) =>
      version && substitution ? repeatsOf(version, substitution) : [],
    )
  })
  return { isConfirmed: needs.some(({ length }) => length === 0), jobs: needs.flat() }
}

function repeatsOf(
  { trials: { scenario, evidence } }: Version,
  substitution: Substitution,
): Wanted[] {
  const trials = new Trials(scenario, evidence)
  const isRandom = [...evidence.substituted(scenario).values()].some(varies)
  trials.repeat(substitution, isRandom ? confirmationsWhenRandom : confirmations, true)
  return trials.jobs
}
