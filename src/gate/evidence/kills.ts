import { isKill, type Observation } from '../../model/observation.js'
import type { Scenario, Step } from '../../model/scenario.js'
import type { Evidence } from './evidence.js'

export interface Kill {
  cause: 'assertion' | 'error' | 'timeout'
  /** Undefined for a hook, and for a time-out or crash whose step is not known. */
  step: Step | undefined
  /** A Then step waited in vain, or source or a library refused what it was given there. */
  onPurpose: boolean
}

function causeOf({ status, failure }: Observation): Kill['cause'] {
  if (status !== 'failed') return 'timeout'
  return failure?.asserted ? 'assertion' : 'error'
}

export function failedStep(scenario: Scenario, { failure }: Observation): Step | undefined {
  return failure && failure.step !== null
    ? scenario.rows[failure.row]?.steps[failure.step]
    : undefined
}

export function killOf(evidence: Evidence, scenario: Scenario, id: string): Kill | undefined {
  const runs = evidence.runs(scenario, id)
  const [first] = runs
  if (!first || !runs.every(isKill)) return undefined
  const step = failedStep(scenario, first)
  const onPurpose =
    step?.kind === 'then' && (first.status === 'timeout' || first.failure?.raised === true)
  return { cause: causeOf(first), step, onPurpose }
}

/**
 * Whether a check made the kill, as against a crash. An assertion that guards the set-up says
 * nothing of the result.
 */
export function isByCheck(kill: Kill | undefined): boolean {
  return (
    kill !== undefined &&
    (kill.onPurpose || (kill.cause === 'assertion' && kill.step?.kind !== 'given'))
  )
}

/** Which of a reference's kills another scenario is held to. */
export type Counts = (kill: Kill) => boolean

/** A time-out may be the machine's doing, but waiting is how some Then steps check. */
const exceptChanceTimeouts: Counts = ({ cause, onPurpose }) => cause !== 'timeout' || onPurpose

/** What became of each mutant of one scenario. */
export interface Tally {
  killed: string[]
  killedByAssertion: string[]
  survived: string[]
  dropped: string[]
  untried: string[]
}

export function tally(evidence: Evidence, scenario: Scenario | undefined): Tally {
  const result: Tally = {
    killed: [],
    killedByAssertion: [],
    survived: [],
    dropped: [],
    untried: [],
  }
  if (!evidence.isReady(scenario)) return result
  for (const id of evidence.mutantsOf(scenario)) {
    const verdict = evidence.verdict(scenario, id)
    if (verdict !== 'unreached') result[verdict].push(id)
    if (verdict === 'killed' && killOf(evidence, scenario, id)?.cause === 'assertion')
      result.killedByAssertion.push(id)
  }
  return result
}

export function killsByCheck(evidence: Evidence, scenario: Scenario, { killed }: Tally): string[] {
  return killed.filter((id) => isByCheck(killOf(evidence, scenario, id)))
}

/** It fails on any change to the text of the source, so its kills prove nothing. */
export function detectsEdits(evidence: Evidence, scenario: Scenario): boolean {
  return evidence.trial(scenario, 'touched')?.status === 'failed'
}

/** How one scenario does against the kills of another. */
export interface Recall {
  kept: string[]
  lost: string[]
  /** The reference's kills that have no verdict on the other side. */
  dropped: string[]
  /** Mutants that could still turn out to be lost. */
  open: string[]
}

/**
 * Without a `candidate`, every kill is lost. Only mutants that exist in `within` as well are
 * compared.
 */
export function recallOf(
  evidence: Evidence,
  reference: Scenario,
  candidate: Scenario | undefined,
  within: Scenario['tree'],
  counts: Counts = exceptChanceTimeouts,
): Recall {
  const result: Recall = { kept: [], lost: [], dropped: [], open: [] }
  const comparable = evidence.catalogueOf(within).byId
  const borrowed = evidence.reach(reference) || !candidate ? [] : evidence.mutantsOf(candidate)
  for (const id of new Set([...evidence.mutantsOf(reference), ...borrowed])) {
    if (!comparable.has(id)) continue
    const before = evidence.verdict(reference, id)
    const kill = before === 'killed' ? killOf(evidence, reference, id) : undefined
    if (before !== 'untried' && !(kill && counts(kill))) continue
    const after = candidate ? evidence.verdict(candidate, id) : 'unreached'
    if (before === 'untried' && after === 'killed') continue
    if (before === 'untried' || after === 'untried') result.open.push(id)
    else if (after === 'killed') result.kept.push(id)
    else if (after === 'dropped') result.dropped.push(id)
    else result.lost.push(id)
  }
  return result
}

/** The kills that recall is a share of, in source that the head has too. */
export function referenceKills(evidence: Evidence, reference: Scenario, counts?: Counts): string[] {
  return recallOf(evidence, reference, undefined, 'head', counts).lost
}

export function recallShare({ kept, lost }: Recall): number | null {
  return kept.length + lost.length === 0 ? null : kept.length / (kept.length + lost.length)
}

export function isKillComplete(recall: Recall): boolean | null {
  if (recall.lost.length > 0) return false
  const isUndecided = recall.open.length + recall.dropped.length > 0
  return recall.kept.length === 0 || isUndecided ? null : true
}
