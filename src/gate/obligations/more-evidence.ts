import { sum, unique } from '../../model/collections.js'
import { type Scenario, type Step, stepsOf } from '../../model/scenario.js'
import { type Comparison, type SelectedScenario, triedAll } from '../comparison/comparison.js'
import { isByCheck, type Kill, killOf } from '../evidence/kills.js'
import { baselineJobs } from '../jobs/baseline.js'
import { gateQuestionJobs } from '../jobs/gate-question.js'
import { jobsFor } from '../jobs/jobs.js'
import { catchUpJobs, nextPairJobs } from '../jobs/pairs.js'
import { nextFew } from '../jobs/tracing.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import type { ChangedPart } from './obligations.js'
import { onlyRewritesChecks } from './same-checks.js'

// The runs that may bring a changed part to its minimum of evidence.

const likeliestPairs = 24
const fewScenarios = 8

/** The steps of the head that are bound to the part. */
export function stepsIn({ definition }: ChangedPart, { head }: SelectedScenario): Step[] {
  return (head ? stepsOf(head) : []).filter(
    (step) => step.definition && `${step.definition.file}:${step.definition.line}` === definition,
  )
}

/**
 * A kill at head settles a mutant, so the reference never tries it. Those that the part's own check
 * made are the likeliest to be faults that it used to catch.
 */
export function caughtAtHeadJobs(
  part: ChangedPart,
  comparable: readonly SelectedScenario[],
  { evidence }: Comparison,
): Wanted[] {
  return comparable.flatMap((one) => {
    const { reference, measured, tally } = one
    if (!reference || !measured) return []
    const lines = stepsIn(part, one).flatMap(({ kind, line }) => (kind === 'then' ? line : []))
    const isOwn = (kill: Kill | undefined) =>
      isByCheck(kill) && (lines.length === 0 || lines.includes(kill?.step?.line ?? 0))
    const ids = tally.killed.filter((id) => isOwn(killOf(evidence, measured, id)))
    return wanted(
      'first evidence',
      ids.flatMap((id) => jobsFor(evidence, id, [reference])),
    )
  })
}

/**
 * The likeliest mutants mostly give the minimum. Where they do not, only a full answer to the
 * gate's question will do, unless wrong values have shown that the checks are the same.
 */
function pairsFor(
  comparable: readonly SelectedScenario[],
  faults: number,
  comparison: Comparison,
): Wanted[] {
  const { evidence } = comparison
  const next = (one: SelectedScenario, onlyQuick: boolean) => [
    ...catchUpJobs(comparison, one),
    ...nextPairJobs(comparison, one, 'first evidence', onlyQuick),
  ]
  const unfinished = comparable.filter((one) => !triedAll(one))
  // Some mutants are known to survive without a run.
  const triedBy = ({ tally, recall, measured }: SelectedScenario) =>
    tally.killed.length +
    tally.survived.filter((id) => measured && evidence.runs(measured, id).length > 0).length +
    (recall?.lost.length ?? 0)
  const first = unfinished.slice(0, 2)
  // The gate's question tries a value fixed at load on all the scenarios in one process.
  const isEarly = sum(first.map(triedBy)) < likeliestPairs * first.length
  const likeliest = isEarly ? first.flatMap((one) => next(one, true)) : []
  if (likeliest.length > 0 || comparison.once(onlyRewritesChecks)) return likeliest
  // What a reference caught in source that is gone is no part of that question.
  const onOwnSource = unfinished.filter(({ reference }) => reference?.tree.endsWith('-own'))
  // A large application has thousands of values fixed at load. The distant ones are searched only
  // for a check that has not been seen to catch anything.
  const atLoad = faults > 0 ? undefined : Infinity
  const question = unique(
    [...gateQuestionJobs(comparison, comparable, 'first evidence', atLoad).values()].flat(),
  ).filter(({ purpose }) => purpose === 'first evidence')
  return [...onOwnSource.slice(0, 2).flatMap((one) => next(one, false)), ...question]
}

export function moreEvidence(
  judged: readonly SelectedScenario[],
  comparable: readonly SelectedScenario[],
  faults: number,
  comparison: Comparison,
): Wanted[] {
  const { evidence } = comparison
  const pairs = pairsFor(comparable, faults, comparison)
  const quick = pairs.filter(({ way }) => way === 'warm')
  if (quick.length > 0) return quick
  const isUnsettled = (scenario: Scenario | undefined) =>
    scenario && evidence.baseline(scenario).state === 'unsettled'
  const waiting = judged.filter(({ atHead, atBase }) => isUnsettled(atHead) || isUnsettled(atBase))
  const next = nextFew(waiting, judged.length - waiting.length).flatMap(({ atHead, atBase }) => [
    atHead,
    atBase,
  ])
  // What another scenario runs is likelier to be caught than a value fixed at load, and cheaper.
  const widens = next.length > 0 && comparable.length < fewScenarios
  return pairs.length === 0 || widens ? baselineJobs(comparison, next, 'first evidence') : pairs
}
