import { unique } from '../../model/collections.js'
import { type Scenario, type Step, stepsOf } from '../../model/scenario.js'
import { counted } from '../../model/wording.js'
import { alterationOf } from '../comparison/alteration.js'
import { blindSpotOf } from '../comparison/blind-spots.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { isByCheck, type Kill, killOf, tally } from '../evidence/kills.js'
import { whyUntraced } from '../evidence/outcome.js'
import { fullWaitJobs } from '../jobs/audit.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import { caughtAtHeadJobs, moreEvidence, stepsIn } from './more-evidence.js'
import type { ChangedPart } from './obligations.js'
import { onlyRewritesChecks } from './same-checks.js'
import { restsOnShortWait } from './short-waits.js'
import { broken, exempt, met, open, type Status } from './status.js'
import { hasNoApplication, runsSource, suiteRunsSource } from './suite.js'
import { obstacleAtBase, obstacleAtHead } from './unmeasured.js'

/**
 * A sample passes only once this many of the faults that bear on each changed part have been tried
 * at head.
 */
const leastFaults = 5

/**
 * A changed part has the minimum of evidence: enough faults that its checks caught, or an answer
 * for all that its scenarios reach.
 */
export function isCompared(
  part: ChangedPart,
  scenarios: readonly SelectedScenario[],
  comparison: Comparison,
): Status {
  const judged = scenarios.filter(({ suppressed }) => !suppressed)
  if (judged.length === 0) return exempt('suppressed', { detail: scenarios[0]?.id })
  const comparable = judged.filter(({ recall }) => recall)
  const faults = unique(comparable.flatMap((one) => faultsTried(part, one, comparison))).length
  if (faults < leastFaults) {
    const waits = waitsForEvidence(part, comparable, comparison).slice(0, leastFaults - faults)
    const known =
      waits.length > 0
        ? waits
        : caughtAtHeadJobs(part, comparable, comparison).slice(0, leastFaults)
    const jobs = known.length > 0 ? known : moreEvidence(judged, comparable, faults, comparison)
    const detail =
      `for ${part.name}, ${faults} of the ${leastFaults} faults that a sample needs ` +
      'were tried on both sides'
    if (jobs.length > 0)
      return open('too-little-evidence', { about: judged[0], detail, topic: part.name }, jobs)
  }
  const usable = comparable.filter((one) => !obstacleAtHead(one, comparison))
  if (usable.length === 0) return withoutScenario(judged, comparison)
  const lackOfSource = faults === 0 && withoutSource(usable, comparison)
  if (lackOfSource) return lackOfSource
  const mutantsSayTooLittle = faults === 0 || usable.some((one) => mayMissFaults(one, comparison))
  const doubt = mutantsSayTooLittle && byAlteredValues(part, usable, faults, comparison)
  if (doubt) return doubt
  if (hasNoApplication(comparison)) return exempt('no-application', {})
  if (faults === 0 && comparison.once(onlyRewritesChecks))
    return met('it checks the same answers as before, and notices the same wrong ones')
  if (faults === 0)
    return met('each mutant that its scenarios reach is caught at head, or was not at base')
  return met(
    `${counted(faults, 'fault')} that its checks caught ` +
      `${faults === 1 ? 'was' : 'were'} tried at head`,
  )
}

/**
 * A changed Then step is judged by its own kills, and any other part by the checks that come after
 * it.
 */
function bearsOn(part: ChangedPart, one: SelectedScenario): (kill: Kill | undefined) => boolean {
  const isThen = stepsIn(part, one).some(({ kind }) => kind === 'then')
  const lines = new Set(stepsIn(part, one).map(({ line }) => line))
  const { head, reference } = one
  if (!isThen || !head || !reference) return isByCheck
  // With the same Gherkin, the reference's step is the one at the same place.
  const before = stepsOf(reference).filter((step, index) =>
    one.gherkinChanged ? one.goneSteps.has(step.line) : lines.has(stepsOf(head)[index]?.line ?? 0),
  )
  return before.length > 0
    ? (kill) => isByCheck(kill) && before.includes(kill?.step as Step)
    : isByCheck
}

function faultsTried(part: ChangedPart, one: SelectedScenario, comparison: Comparison): string[] {
  const { evidence } = comparison
  const { reference, measured, recall } = one
  if (!reference || !recall) return []
  const counts = bearsOn(part, one)
  const isSettled = (id: string) => measured !== undefined || comparison.catchOf(id) !== 'unknown'
  const kept = recall.kept.filter((id) => !restsOnShortWait(one, id, comparison))
  return [...kept, ...recall.lost.filter(isSettled)].filter((id) =>
    counts(killOf(evidence, reference, id)),
  )
}

/** One run for each fault that will count once the head has had its full wait. */
function waitsForEvidence(
  part: ChangedPart,
  comparable: readonly SelectedScenario[],
  comparison: Comparison,
): Wanted[] {
  const { evidence } = comparison
  const known = new Set(comparable.flatMap((one) => faultsTried(part, one, comparison)))
  const jobs = comparable.flatMap((one) => {
    const { reference, measured, recall } = one
    if (!reference || !measured || !recall) return []
    const counts = bearsOn(part, one)
    const ids = recall.kept.filter(
      (id) => !known.has(id) && counts(killOf(evidence, reference, id)),
    )
    for (const id of ids) known.add(id)
    return fullWaitJobs(evidence, measured, ids)
  })
  return wanted('first evidence', jobs)
}

/**
 * None of the part's scenarios can be measured on both sides. The gravest cause stands for the
 * rest.
 */
function withoutScenario(judged: readonly SelectedScenario[], comparison: Comparison): Status {
  const causes = judged.map((one) => {
    const atBase = obstacleAtBase(one, comparison)
    const atHead = obstacleAtHead(one, comparison)
    if (atBase?.state === 'open') return atBase
    // What is left is a scenario that passed at base and fails now, which has a finding of its own.
    return atHead ?? atBase ?? open('unmeasured', { about: one, detail: 'it does not pass' })
  })
  // Scenarios that pass only since this change have nothing to lose, and show that it works.
  const isMended = causes.some(({ state }, index) => state === 'exempt' && judged[index]?.measured)
  const gravest = causes.find(({ state }) => state === 'open')
  if (gravest && !(isMended && judged[0]?.selection === 'affected')) return gravest
  const suite = comparison.once(suiteRunsSource)
  return suite.state === 'met' ? (causes.find(({ state }) => state === 'exempt') as Status) : suite
}

/**
 * Some of what the reference caught has no counterpart at head, or may lie in source that has no
 * mutants.
 */
function mayMissFaults({ reference, measured }: SelectedScenario, comparison: Comparison): boolean {
  if (!reference || !measured) return false
  return (
    reference.tree.endsWith('-own') ||
    (comparison.change.unparsed.length > 0 && !!blindSpotOf(reference, comparison))
  )
}

/** Where mutants say too little, both sides run on altered values, which needs no source. */
function byAlteredValues(
  part: ChangedPart,
  usable: readonly SelectedScenario[],
  faults: number,
  comparison: Comparison,
): Status | undefined {
  const both = usable.flatMap((one) => {
    const { reference, measured } = one
    if (!reference || !measured) return []
    return [
      {
        one,
        before: alterationOf(one, reference, comparison),
        after: alterationOf(one, measured, comparison),
      },
    ]
  })
  const tried = both.find(
    ({ before, after }) => before.result !== 'none' && after.result !== 'none',
  )
  const about = tried?.one ?? usable[0]
  const jobs = tried ? [...tried.before.jobs, ...tried.after.jobs] : []
  if (jobs.length > 0)
    return open('not-run', { about, detail: 'the scenario ran on altered values' }, jobs)
  if (tried?.before.result === 'noticed' && tried.after.result === 'ignored')
    return broken('ignores-values', { about })
  if (faults > 0 || tried) return undefined
  const isRewritten = usable.some((one) => caughtOnlyWhatIsGone(part, one, comparison))
  return isRewritten ? open('no-counterparts', { about }) : undefined
}

/** A check whose scenarios reach no mutant may be testing code that Killgate never sees. */
function withoutSource(
  usable: readonly SelectedScenario[],
  comparison: Comparison,
): Status | undefined {
  const { evidence, change } = comparison
  const reachesMutants = ({ reference, measured, tally }: SelectedScenario) =>
    runsSource(reference, comparison) || runsSource(measured, comparison) || tally.killed.length > 0
  if (usable.some(reachesMutants) || hasNoApplication(comparison)) return undefined
  for (const one of usable) {
    const detail = whyUntraced(evidence, one.reference as Scenario)
    if (detail) return open('unmeasured-at-base', { about: one, detail })
  }
  const about = usable.find(({ reference }) => change.hasCheck(reference as Scenario))
  // Source that cannot be read has an obligation of its own, which names the line.
  if (!about || change.unparsed.length > 0) return undefined
  return open('no-source', {
    about,
    detail: 'The scenario runs no source that Killgate can mutate',
  })
}

function caughtOnlyWhatIsGone(
  part: ChangedPart,
  one: SelectedScenario,
  { evidence }: Comparison,
): boolean {
  const reference = one.reference as Scenario
  if (!stepsIn(part, one).some(({ kind }) => kind === 'then')) return false
  const counts = bearsOn(part, one)
  return tally(evidence, reference).killed.some((id) => counts(killOf(evidence, reference, id)))
}
