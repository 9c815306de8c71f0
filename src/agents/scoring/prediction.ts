import type { Evidence } from '../../gate/evidence/evidence.js'
import {
  type Counts,
  killOf,
  recallOf,
  recallShare,
  referenceKills,
} from '../../gate/evidence/kills.js'
import { describeFailure, outcomeOf } from '../../gate/evidence/outcome.js'
import { likeness } from '../../gate/measures/likeness.js'
import type { ThenStep } from '../../model/answers.js'
import { unique } from '../../model/collections.js'
import type { Behaviours, Rejection } from '../../model/leaderboard.js'
import type { Routine } from '../../model/mutant.js'
import type { Outcome, ScoredTask } from '../../model/report.js'
import type { Scenario } from '../../model/scenario.js'
import { shortened } from '../../model/wording.js'
import { tryLooseness } from './looseness.js'
import { readsSource } from './reads-source.js'

/** A prediction that never came to run. */
export interface NonStarter {
  outcome: Outcome
  failure: string
}

/** One model's answer to one task. */
export interface Submission {
  model: string
  reference: Scenario
  targets: readonly Routine[]
  run: Scenario | NonStarter
  rejected: Rejection[]
  /** Those that need no run. */
  behaviours: Omit<Behaviours, 'callsTargets' | 'noLooseCheck'>
  /** By line, where it runs. */
  thenSteps: ReadonlyMap<number, ThenStep>
}

/** As in Req2Test-Bench, no time-out counts. */
const butTimeouts: Counts = ({ cause }) => cause !== 'timeout'

function endOf(
  evidence: Evidence,
  run: Submission['run'],
): { outcome: Outcome | null; failure: string | null } {
  if ('outcome' in run) return { ...run, failure: shortened(run.failure, 600) }
  const baseline = evidence.baseline(run)
  const ending = 'run' in baseline ? baseline.run : undefined
  // Its limit is scaled from the reference, so the usual words would point to the wrong setting.
  const failure =
    ending?.status === 'timeout' ? 'it times out' : ending ? describeFailure(run, ending) : null
  if (baseline.state !== 'flaky') return { outcome: outcomeOf(evidence, run), failure }
  return { outcome: 'execution_failure', failure: `it passes only some of the time: ${failure}` }
}

/** Its outcome is null if the budget ended before it ran. */
export function scoreSubmission(submission: Submission, evidence: Evidence): ScoredTask {
  const { model, reference, targets, run, rejected, behaviours } = submission
  const { id, name, file, line } = reference
  const scenario = 'outcome' in run ? undefined : run
  const { outcome, failure } = endOf(evidence, run)
  const passing = outcome === 'pass' ? scenario : undefined
  const detects = passing !== undefined && readsSource(evidence, passing, reference)
  const recall = recallOf(evidence, reference, detects ? undefined : passing, 'head', butTimeouts)
  const { kept, lost, dropped, open } = recall
  const kills = referenceKills(evidence, reference, butTimeouts).length
  const isComplete =
    passing && lost.length === 0 ? (open.length > 0 ? null : kept.length > 0) : false
  const isScored = kills > 0 && outcome !== 'infrastructure_excluded'
  const asserted = kept.filter(
    (mutant) => passing && killOf(evidence, passing, mutant)?.cause === 'assertion',
  )

  const traces = scenario ? evidence.unmutated(scenario).flatMap(({ trace }) => trace ?? []) : []
  const called = new Set(traces.flatMap(({ calls }) => calls))
  const { points } = evidence.catalogueOf('head')
  const reach = evidence.reach(reference)
  const placed = (numbers: Iterable<number> = []) =>
    [...numbers].flatMap((number) => points.get(number) ?? [])
  const alike = likeness(evidence, reference, passing)
  return {
    id,
    name,
    location: { file, line },
    change: 'unchanged',
    reasons: [],
    steps: ((scenario ?? reference).rows[0]?.steps ?? []).map((step) => ({
      keyword: step.keyword,
      text: step.text,
      line: step.line,
      definition: scenario ? step.definition : null,
      changed: false,
    })),
    outcome,
    recall: isScored ? recallShare(recall) : null,
    killComplete: isScored ? isComplete : null,
    assertionKills: passing ? asserted.length : null,
    base: null,
    ...alike,
    score: null,
    unmeasured: detects
      ? 'it fails on any change to the text of the source, so its kills do not count'
      : null,
    killed: kept,
    killedByAssertion: asserted,
    survived: passing ? lost : [],
    dropped,
    untried: open.length,
    lost: passing ? lost : [],
    gained: [],
    prediction: {
      model,
      targets: unique(targets.map((routine) => routine.name)),
      reference: {
        kills,
        calls: placed(reach?.calls).length,
        lines: new Set(placed(reach?.points).map((point) => `${point.file}:${point.line}`)).size,
      },
      failure,
      rejected,
      behaviours: {
        callsTargets:
          targets.length > 0 && traces.length > 0
            ? targets.every(({ entry }) => called.has(entry))
            : null,
        ...behaviours,
        noLooseCheck: passing
          ? tryLooseness(passing, submission.thenSteps, evidence).isSound
          : null,
      },
    },
  }
}
