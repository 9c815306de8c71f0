import { versionsOf } from '../../model/change.js'
import { unique } from '../../model/collections.js'
import type { Job } from '../../model/observation.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison.js'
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
export function planCheck(comparison: Comparison, pace: Pace, share: Share = everything): Stage | undefined {
  const { evidence, change, selected } = comparison
  const direct = selected.filter((one) => one.direct)
  const indirect = selected.filter((one) => !one.direct && !one.onlyFails)
  const measured = (some: readonly SelectedScenario[]) => some.flatMap((one) => one.measured ?? [])

  const everyTree = change.scenarios.flatMap(versionsOf)
  const inSuite = () =>
    inSuiteJobs(evidence, everyTree, (tree) => everyTree.filter((scenario) => scenario.tree === tree))
  const settle = (scenarios: readonly (Scenario | undefined)[]) =>
    settleJobs(
      evidence,
      scenarios.flatMap((scenario) => whereItRuns(evidence, scenario) ?? []),
    )
  const baseline = (some: readonly SelectedScenario[]) =>
    settle(some.flatMap(({ head, base, pinned }) => [head, base, pinned]))
  const seek = (ids: Iterable<string>, among: (scenario: Scenario) => boolean = () => true): Job[] =>
    pace.allowed(unique(ids).flatMap((id) => searchJobs(evidence, id, comparison.reaching(id).filter(among))))
  const pairs = (some: readonly SelectedScenario[]) => pairsIn(share, pace.allowed(pairJobs(comparison, some)))

  const lost = [...comparison.losses(), ...comparison.droppedKills()].map(({ id }) => id)
  const added = new Set(measured(selected.filter(({ change }) => change === 'added')))
  const addedKills = change.seekSurvivors
    ? selected.flatMap((one) => (one.change === 'added' ? one.tally.killed : []))
    : []
  const sweep = (needed: boolean) => (needed ? settle(comparison.untraced) : [])

  const gained = (scenario: Scenario) => {
    const reference = selected.find((one) => one.measured === scenario)?.reference
    return reference ? recallOf(evidence, scenario, reference, reference.tree).lost : []
  }
  const withAudit = (jobs: Job[], some: readonly SelectedScenario[]) => [
    ...jobs,
    ...auditJobs(evidence, measured(some), auditedScenarios, gained, jobs),
  ]
  const makeSure = (hasty: boolean) => [...confirmJobs(comparison, hasty), ...trialJobs(comparison)]
  const comparedSides = (some: readonly SelectedScenario[]) =>
    some.flatMap(({ measured, reference }) => [measured, reference].filter((scenario) => scenario !== undefined))
  const everySide = comparedSides(selected)

  const closing = pace.phase !== 'open'
  const ifOpen = (plan: () => Job[]) => () => (pace.phase === 'final' ? [] : plan())
  const reachesSource = () => comparison.suite.some((scenario) => evidence.reach(scenario)?.pool.size)

  return firstStage([
    ['baseline', () => baseline(direct)],
    [
      'baseline',
      () => settle([...comparison.suite, ...everySide].filter((scenario) => evidence.unmutated(scenario).length > 0)),
    ],
    ['baseline', () => retraceJobs(evidence, comparedSides(direct))],
    ['audit', () => disagreementJobs(evidence, everySide)],
    ['confirming', () => (closing ? makeSure(true) : [])],
    ['confirming', () => (closing ? withAudit(repeatLossJobs(comparison), direct.length > 0 ? direct : indirect) : [])],
    ['baseline', () => (closing ? baseline(selected.filter(({ head }) => evidence.failure(head))) : [])],
    ['comparing', () => (closing ? pairsIn(share, pace.allowed(catchUpJobs(comparison))) : [])],
    // With few scenarios the whole of their pools is one round, and splitting it would only start more processes.
    [
      'new scenarios',
      ifOpen(() => (direct.length > fewScenarios ? pace.allowed(firstAssertionJobs(comparison, direct)) : [])),
    ],
    ['confirming', () => (direct.length > fewScenarios ? trialJobs(comparison) : [])],
    ['changed scenarios', ifOpen(() => pairs(direct))],
    ['baseline', inSuite],
    ['lost kills', () => [...repeatLossJobs(comparison), ...seek(lost)]],
    [
      'tracing',
      () => (lost.some((id) => comparison.catchOf(id) === 'unknown') ? settle(likeliestCatchers(comparison)) : []),
    ],
    ['confirming', () => withAudit(makeSure(false), direct)],
    ['tracing', ifOpen(() => sweep(change.everything.length + change.watches.head.length > 0))],
    ['tracing', ifOpen(() => (change.watches.base.length > 0 ? settle(change.scenarios.map(({ base }) => base)) : []))],
    ['baseline', ifOpen(() => baseline(selected))],
    ['affected scenarios', ifOpen(() => mutantsIn(share, pace.allowed(gateQuestionJobs(comparison, indirect))))],
    ['tracing', ifOpen(() => sweep(selected.length > 0 && !reachesSource()))],
    ['tracing', ifOpen(() => sweep(change.changedSource.size > 0 || (change.seekSurvivors && added.size > 0)))],
    ['changed source', ifOpen(() => mutantsIn(share, seek(comparison.expectedKills())))],
    ['added scenarios', ifOpen(() => seek(addedKills, (scenario) => !added.has(scenario)))],
    ['baseline', ifOpen(() => retraceJobs(evidence, comparedSides(indirect))), answered],
    ['other measures', ifOpen(() => pairs(indirect)), answered],
    ['audit', () => (direct.length > 0 ? [] : withAudit([], indirect))],
  ])
}

function trialJobs(comparison: Comparison): Job[] {
  const { evidence, change } = comparison
  return comparison.selected.flatMap((one): Job[] => {
    const { measured, reference } = one
    if (!measured) return []
    const trial = { tree: measured.tree, scenarios: [measured], mutant: null, way: 'plain' } as const
    // It has begun to fail on instrumented source. If harmless edits fail it too, so will every mutant.
    const shy = !evidence.reach(measured) && reference && evidence.reach(reference)
    if (shy && !evidence.trial(measured, 'touched')) return [{ ...trial, trial: 'touched', files: change.touched() }]
    const hollowness = hollownessOf(one, comparison)
    return hollowness?.kind === 'new' && hollowness.needsTrial
      ? [{ ...trial, trial: 'altered', files: change.altered(measured) }]
      : []
  })
}
