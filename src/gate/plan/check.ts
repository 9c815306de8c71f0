import { sidesOf } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Side } from '../../model/scenario.js'
import type { Case, Situation } from '../comparison.js'
import { recallOf } from '../evidence/kills.js'
import { hollownessOf } from '../hollow.js'
import { whereItRuns } from '../selection.js'
import { auditJobs, disagreementJobs } from './audit.js'
import { confirmJobs, repeatLossJobs } from './confirm.js'
import { firstStage, inSuiteJobs, retraceJobs, type Stage, searchJobs, settleJobs } from './jobs.js'
import { catchUpJobs, firstAssertionJobs, gateQuestionJobs, pairJobs } from './pairs.js'
import type { Pace } from './rounds.js'
import { everything, mutantsIn, pairsIn, type Share } from './share.js'
import { likeliestCatchers } from './sweep.js'

const auditedScenarios = 3
const fewScenarios = 5
const answered =
  'Every fault that the reference catches has been tried at head. Only the measures of single scenarios are left.'

/** The next work of `check`, in the order of what matters: stopping at any moment leaves a useful result. */
export function planCheck(situation: Situation, pace: Pace, share: Share = everything): Stage | undefined {
  const { evidence, study, cases } = situation
  const direct = cases.filter((one) => one.direct)
  const indirect = cases.filter((one) => !one.direct && !one.onlyFails)
  const measured = (some: readonly Case[]) => some.flatMap((one) => one.measured ?? [])

  const everyTree = study.candidates.flatMap(sidesOf)
  const inSuite = () => inSuiteJobs(evidence, everyTree, (tree) => everyTree.filter((side) => side.tree === tree))
  const settle = (sides: readonly (Side | undefined)[]) =>
    settleJobs(
      evidence,
      sides.flatMap((side) => whereItRuns(evidence, side) ?? []),
    )
  const baseline = (some: readonly Case[]) => settle(some.flatMap(({ head, base, pinned }) => [head, base, pinned]))
  const seek = (ids: Iterable<string>, among: (side: Side) => boolean = () => true): Job[] =>
    pace.allowed(unique(ids).flatMap((id) => searchJobs(evidence, id, situation.reaching(id).filter(among))))
  const pairs = (some: readonly Case[]) => pairsIn(share, pace.allowed(pairJobs(situation, some)))

  const lost = [...situation.losses(), ...situation.droppedKills()].map(({ id }) => id)
  const added = new Set(measured(cases.filter(({ change }) => change === 'added')))
  const addedKills = study.seekSurvivors ? cases.flatMap((one) => (one.change === 'added' ? one.tally.killed : [])) : []
  const sweep = (needed: boolean) => (needed ? settle(situation.untraced) : [])

  const gained = (side: Side) => {
    const reference = cases.find((one) => one.measured === side)?.reference
    return reference ? recallOf(evidence, side, reference, reference.tree).lost : []
  }
  const withAudit = (jobs: Job[], some: readonly Case[]) => [
    ...jobs,
    ...auditJobs(evidence, measured(some), auditedScenarios, gained, jobs),
  ]
  const makeSure = (hasty: boolean) => [...confirmJobs(situation, hasty), ...trialJobs(situation)]
  const comparedSides = (some: readonly Case[]) =>
    some.flatMap(({ measured, reference }) => [measured, reference].filter((side) => side !== undefined))
  const everySide = comparedSides(cases)

  const closing = pace.phase !== 'open'
  const ifOpen = (plan: () => Job[]) => () => (pace.phase === 'final' ? [] : plan())
  const reachesSource = () => situation.suite.some((side) => evidence.reach(side)?.pool.size)

  return firstStage([
    ['baseline', () => baseline(direct)],
    [
      'baseline',
      () => settle([...situation.suite, ...everySide].filter((side) => evidence.unmutated(side).length > 0)),
    ],
    ['baseline', () => retraceJobs(evidence, comparedSides(direct))],
    ['audit', () => disagreementJobs(evidence, everySide)],
    ['confirming', () => (closing ? makeSure(true) : [])],
    ['confirming', () => (closing ? withAudit(repeatLossJobs(situation), direct.length > 0 ? direct : indirect) : [])],
    ['baseline', () => (closing ? baseline(cases.filter(({ head }) => evidence.failure(head))) : [])],
    ['comparing', () => (closing ? pairsIn(share, pace.allowed(catchUpJobs(situation))) : [])],
    // With few scenarios the whole of their pools is one round, and splitting it would only start more processes.
    [
      'new scenarios',
      ifOpen(() => (direct.length > fewScenarios ? pace.allowed(firstAssertionJobs(situation, direct)) : [])),
    ],
    ['confirming', () => (direct.length > fewScenarios ? trialJobs(situation) : [])],
    ['changed scenarios', ifOpen(() => pairs(direct))],
    ['baseline', inSuite],
    ['lost kills', () => [...repeatLossJobs(situation), ...seek(lost)]],
    [
      'tracing',
      () => (lost.some((id) => situation.catchOf(id) === 'unknown') ? settle(likeliestCatchers(situation)) : []),
    ],
    ['confirming', () => withAudit(makeSure(false), direct)],
    ['tracing', ifOpen(() => sweep(study.everything.length + study.watches.head.length > 0))],
    ['tracing', ifOpen(() => (study.watches.base.length > 0 ? settle(study.candidates.map(({ base }) => base)) : []))],
    ['baseline', ifOpen(() => baseline(cases))],
    ['affected scenarios', ifOpen(() => mutantsIn(share, pace.allowed(gateQuestionJobs(situation, indirect))))],
    ['tracing', ifOpen(() => sweep(cases.length > 0 && !reachesSource()))],
    ['tracing', ifOpen(() => sweep(study.changedSource.size > 0 || (study.seekSurvivors && added.size > 0)))],
    ['changed source', ifOpen(() => mutantsIn(share, seek(situation.expectedKills())))],
    ['added scenarios', ifOpen(() => seek(addedKills, (side) => !added.has(side)))],
    ['baseline', ifOpen(() => retraceJobs(evidence, comparedSides(indirect))), answered],
    ['other measures', ifOpen(() => pairs(indirect)), answered],
    ['audit', () => (direct.length > 0 ? [] : withAudit([], indirect))],
  ])
}

function trialJobs(situation: Situation): Job[] {
  const { evidence, study } = situation
  return situation.cases.flatMap((one): Job[] => {
    const { measured, reference } = one
    if (!measured) return []
    const trial = { tree: measured.tree, sides: [measured], mutant: null, way: 'plain' } as const
    // It has begun to fail on instrumented source. If harmless edits fail it too, so will every mutant.
    const shy = !evidence.reach(measured) && reference && evidence.reach(reference)
    if (shy && !evidence.trial(measured, 'touched')) return [{ ...trial, trial: 'touched', files: study.touched() }]
    const hollowness = hollownessOf(one, situation)
    return hollowness?.kind === 'new' && hollowness.needsTrial
      ? [{ ...trial, trial: 'altered', files: study.altered(measured) }]
      : []
  })
}
