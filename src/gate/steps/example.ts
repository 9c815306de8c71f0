import { sortBy, unique } from '../../model/collections.js'
import type { Operator } from '../../model/mutant.js'
import type { Scenario } from '../../model/scenario.js'
import type { Comparison } from '../comparison/comparison.js'
import { type Loss, lostKills, witnessesOf } from '../comparison/losses.js'
import { isByCheck, killOf } from '../evidence/kills.js'
import { jobsFor, repeatJobs } from '../jobs/jobs.js'
import { type Wanted, wanted } from '../jobs/wanted.js'
import type { JudgedStep } from './judged.js'
import { namingAnswers } from './naming.js'

// A wrong value proves that a step was loosened. A fault in the source shows what that costs.

/** The search ends after this many of a scenario's mutants, the nearest to its checks. */
const mostTried = 48
const fewestAtOnce = 2
/** The verdict does not rest on it, so it needs fewer runs than a lost kill. */
const runsOnEachSide = 2
/** These mostly change a result, where others crash or change nothing. */
const likeliest: readonly (Operator | undefined)[] = ['ArithmeticOperator', 'Increment']

interface Candidate {
  step: JudgedStep
  reference: Scenario
  measured: Scenario
  id: string
  distance: number
}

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
  const { evidence } = comparison
  const { byId } = evidence.catalogueOf('head')
  const candidates = sortBy(
    steps.flatMap((step) => candidatesOf(step, comparison)),
    ({ id }) => !likeliest.includes(byId.get(id)?.operator),
    ({ distance }) => distance,
  )
  const [following] = candidates
    .filter(({ step, id }) => caught(step, id, comparison))
    .filter(({ measured, id }) => ['untried', 'survived'].includes(evidence.verdict(measured, id)))
    .map(({ reference, measured, id }) =>
      [measured, reference].flatMap((side) => repeatJobs(evidence, side, id, runsOnEachSide)),
    )
    .filter(({ length }) => length > 0)
  if (following) return wanted('a fault to show', following)
  const untried = candidates.flatMap(({ reference, id }) => jobsFor(evidence, id, [reference]))
  const count = Math.max(fewestAtOnce, (candidates.length - untried.length) / 4)
  return wanted('a fault to show', untried.slice(0, count))
}

function caught({ one, baseLine }: JudgedStep, id: string, { evidence }: Comparison): boolean {
  const kill = one.reference?.tree === 'base' ? killOf(evidence, one.reference, id) : undefined
  return isByCheck(kill) && kill?.step?.line === baseLine
}

function candidatesOf(step: JudgedStep, { evidence, change }: Comparison): Candidate[] {
  const { reference, measured } = step.one
  if (reference?.tree !== 'base' || !measured) return []
  const isCheap = (id: string) =>
    [reference, measured].every((side) => evidence.wayFor(side, id) === 'warm')
  const nearest = [...(evidence.reach(reference)?.pool ?? [])]
    .reverse()
    .filter((id) => !change.suppressed.has(id) && isCheap(id))
  const naming = namingAnswers(nearest, reference, (line) => line === step.baseLine, evidence)
  return unique([...naming, ...nearest])
    .slice(0, mostTried)
    .map((id, distance) => ({ step, reference, measured, id, distance }))
}
