import type { Scenario } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { type Loss, lostKills, witnessesOf } from '../comparison/losses.js'
import { isByCheck, killOf } from '../evidence/kills.js'
import { jobsFor, repeatJobs } from '../jobs/jobs.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import type { JudgedStep } from './judged.js'

// A wrong value proves that a step was loosened. A fault in the source shows what that costs.

/** The search ends after this many of a scenario's mutants, the nearest to its checks first. */
const mostTried = 48
const fewestAtOnce = 4
/** The verdict does not rest on it, so it needs fewer runs than a lost kill. */
const runsOnEachSide = 2

/** A fault that the step caught in the base, and with which the scenario now passes. */
export function exampleOf(step: JudgedStep, comparison: Comparison): Loss | undefined {
  const isSeenAgain = (loss: Loss) =>
    witnessesOf(loss).every(
      (scenario) => comparison.evidence.runs(scenario, loss.id).length >= runsOnEachSide,
    )
  const losses = comparison.once(lostKills).get(step.one) ?? []
  return losses.find((loss) => caught(step, loss.id, comparison) && isSeenAgain(loss))
}

/** Looks for one example, in the scenarios through which one definition was found loosened. */
export function exampleJobs(steps: readonly JudgedStep[], comparison: Comparison): Wanted[] {
  if (comparison.isPartial || steps.some((step) => exampleOf(step, comparison))) return []
  const searches = steps.map((step) => searchOf(step, comparison))
  const jobs = [...searches.map(({ follow }) => follow), ...searches.map(({ seek }) => seek)]
  return wanted('a fault to show', jobs.find(({ length }) => length > 0) ?? [])
}

function caught({ one, baseLine }: JudgedStep, id: string, { evidence }: Comparison): boolean {
  const kill = one.reference?.tree === 'base' ? killOf(evidence, one.reference, id) : undefined
  return isByCheck(kill) && kill?.step?.line === baseLine
}

function searchOf(step: JudgedStep, comparison: Comparison) {
  const { evidence, change } = comparison
  const { reference, measured } = step.one
  if (reference?.tree !== 'base' || !measured) return { follow: [], seek: [] }
  const sides: Scenario[] = [reference, measured]
  const isCheap = (id: string) => sides.every((side) => evidence.wayFor(side, id) === 'warm')
  const nearest = [...(evidence.reach(reference)?.pool ?? [])]
    .reverse()
    .filter((id) => !change.suppressed.has(id) && isCheap(id))
    .slice(0, mostTried)
  const suspect = nearest.find(
    (id) =>
      caught(step, id, comparison) &&
      ['untried', 'survived'].includes(evidence.verdict(measured, id)),
  )
  const untried = nearest.filter((id) => evidence.verdict(reference, id) === 'untried')
  return {
    follow: suspect
      ? sides.flatMap((side) => repeatJobs(evidence, side, suspect, runsOnEachSide))
      : [],
    seek: untried
      .slice(0, Math.max(fewestAtOnce, nearest.length - untried.length))
      .flatMap((id) => jobsFor(evidence, id, [reference])),
  }
}
