import type { Substitution } from '../../model/answers.js'
import type { Change, ScenarioChange } from '../../model/change.js'
import { groupBy, sortBy, sum } from '../../model/collections.js'
import { type Scenario, stepsOf } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { baselineJobs } from '../jobs/baseline.js'
import { jobsFor } from '../jobs/jobs.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import { firstAlteration } from '../steps/stated.js'
import { met, open, type Status, sampled, withRemarks } from './status.js'

/** The run takes in about this much of the suite, and at least `fewest` scenarios. */
const longestMs = 30_000
const fewest = 5
/** A check that waits takes its whole time-out to fail on an altered value. */
const mostAltered = 20

/**
 * A changed scenario leaves no stub or other state that weakens later ones. They run in one process
 * on each side, and one that then runs less source, or no longer notices an altered value, is
 * measured after the changed ones.
 */
export function leavesNothingBehind(comparison: Comparison): Status {
  const { evidence, change, selected, followers } = comparison
  const orders = selected.flatMap(({ measured, selection }) =>
    measured && selection !== 'failing' ? measured.order : [],
  )
  const first = Math.min(...orders)
  const sequence = sortBy(
    change.scenarios.filter(({ head }) => head && head.order >= first),
    ({ head }) => head?.order ?? 0,
  )
  if (!sequence.slice(1).some(({ base }) => base?.tree === 'base'))
    return met('no older scenario runs after a changed one')

  const ranOn = (side: 'base' | 'head') =>
    change.scenarios.filter((one) => one[side] && evidence.trial(one[side], 'sequence')).length
  const unrun = (['head', 'base'] as const).filter((side) => ranOn(side) === 0)
  const runs = unrun.flatMap((side) =>
    sequenceJobs(affordable(sequence, comparison), side, comparison),
  )
  if (runs.length > 0)
    return sampled('what the changed scenarios leave behind for later ones', runs)

  const [unsettled] = followers.filter((one) => followerJobs(one, comparison).length > 0)
  if (unsettled) {
    const detail =
      'it was known whether the scenario, ' +
      'which runs differently after the changed ones, has lost a kill'
    return open(
      'not-run',
      { about: unsettled, detail },
      followers.flatMap((one) => followerJobs(one, comparison)),
    )
  }
  const ran = counted(ranOn('head'), 'scenario')
  const isWhole = sequence.every(({ head }) => evidence.trial(head as Scenario, 'sequence'))
  return withRemarks(
    met(`${ran} ran in one process`),
    isWhole ? [] : [{ reason: 'few-followers', detail: ran }],
  )
}

function affordable(
  sequence: readonly ScenarioChange[],
  { evidence, suite }: Comparison,
): ScenarioChange[] {
  const costs = suite.flatMap((scenario) => evidence.cost(scenario)?.ms ?? [])
  return sequence.slice(0, Math.max(fewest, (longestMs * costs.length) / sum(costs) || fewest))
}

/**
 * Altering only the last step leaves the trace nearly whole. One scenario stands for each
 * definition.
 */
function lastChecks(
  members: readonly ScenarioChange[],
  side: 'base' | 'head',
  change: Change,
): Map<Scenario, Substitution> {
  const untouched = members.filter(({ reasons, base }) => reasons.length === 0 && base)
  const byDefinition = groupBy(untouched, ({ head }) =>
    JSON.stringify(stepsOf(head as Scenario).at(-1)?.definition),
  )
  const altered = [...byDefinition.values()]
    .slice(0, mostAltered)
    .flatMap(([one]): [Scenario, Substitution][] => {
      const scenario = one?.[side] as Scenario
      const step = stepsOf(scenario).at(-1)
      const substitution =
        step?.kind === 'then' && firstAlteration(step.line, change.thenStep(scenario, step.line))
      return substitution ? [[scenario, substitution]] : []
    })
  return new Map(altered)
}

function sequenceJobs(
  members: readonly ScenarioChange[],
  side: 'base' | 'head',
  { change }: Comparison,
): Wanted[] {
  const scenarios = sortBy(
    members.flatMap((one) => (one[side]?.tree === side ? [one[side]] : [])),
    ({ order }) => order,
  )
  if (scenarios.length === 0) return []
  const substitutions = lastChecks(members, side, change)
  return wanted('later scenarios', [
    {
      tree: side,
      scenarios,
      mutant: null,
      way: 'fresh',
      trace: true,
      trial: 'sequence',
      substitutions,
    },
  ])
}

/**
 * The reference tries the doubted mutants first, since each run after other scenarios needs a
 * process of its own.
 */
function followerJobs(one: SelectedScenario, comparison: Comparison): Wanted[] {
  const { evidence } = comparison
  const { reference, measured, recall, doubted } = one
  const baseline = baselineJobs(comparison, [one.atHead, one.atBase], 'baseline')
  if (baseline.length > 0 || !reference || !measured) return baseline
  const jobs = (recall?.open ?? [])
    .filter((id) => doubted?.has(id) !== false)
    .flatMap((id) =>
      jobsFor(evidence, id, [evidence.verdict(reference, id) === 'untried' ? reference : measured]),
    )
  return wanted('affected scenarios', jobs)
}
