import { groupBy, sortBy } from '../../model/collections.js'
import { counted } from '../../model/wording.js'
import type { Comparison } from '../comparison/comparison.js'
import { beforeChange, failsPlainly } from '../comparison/failures.js'
import { allLosses } from '../comparison/losses.js'
import { baselineJobs } from '../jobs/baseline.js'
import { searchJobs } from '../jobs/jobs.js'
import { wanted } from '../jobs/wanted.js'
import { expectedKills, patchScore, statusOfMutant, totalsOf } from '../measures/measures.js'
import { inOnePiece } from '../steps/proof.js'
import { visibleSurvivors } from '../steps/visible.js'
import { broken, met, open, type Remark, type Status, sampled, withRemarks } from './status.js'
import { isUnwritten } from './unmeasured.js'

const mostSurvivors = 10

/**
 * The whole suite has run on the changed source, and has tried its mutants. `gated` says that a
 * survivor can fail it.
 */
export function changedSourceIsTried(gated: boolean, comparison: Comparison): Status {
  const { evidence, change, untraced, suite } = comparison
  const searches = [...comparison.once(expectedKills)].flatMap((id) =>
    searchJobs(evidence, id, comparison.reaching(id)),
  )
  const jobs =
    untraced.length > 0
      ? baselineJobs(comparison, untraced, 'tracing')
      : wanted('changed source', searches, { dealt: 'by mutant' })
  const { reached, killed } = patchScore(comparison)
  const evidenceOf =
    `${counted(suite.length, 'scenario')} ran, ` +
    `and killed ${killed} of ${counted(reached, 'mutant')} reached on changed lines`
  const leftOut =
    untraced.length > 0 ? 'scenarios that did not run' : 'some mutants of new or changed source'
  const lacksVerdict = gated && reached === 0 && change.patch.size > 0
  const unfinished = lacksVerdict
    ? open('not-run', { detail: 'any mutant on a changed line had a verdict' }, jobs)
    : sampled(leftOut, jobs)
  return withRemarks(jobs.length > 0 ? unfinished : met(evidenceOf), [
    ...oldFailureRemarks(comparison),
    ...survivorRemarks(comparison),
  ])
}

function oldFailureRemarks({ change, selected, evidence }: Comparison): Remark[] {
  const judged = new Set(selected.map(({ id }) => id))
  return change.scenarios.flatMap((one): Remark[] => {
    if (judged.has(one.id) || !one.head || evidence.unmutated(one.head).some(isUnwritten)) return []
    const fails = [one.head, beforeChange(one, evidence)].every((at) => failsPlainly(at, evidence))
    return fails ? [{ reason: 'old-failure', detail: one.id }] : []
  })
}

/**
 * One for each line: the visible ones first, since they cannot be equivalent, and those that
 * nothing reaches last.
 */
function survivorRemarks(comparison: Comparison): Remark[] {
  const { evidence, change } = comparison
  const expected = comparison.once(expectedKills)
  const lost = new Set(allLosses(comparison).map(({ id }) => id))
  const alive = evidence.catalogueOf('head').mutants.flatMap((mutant) => {
    const { id, point } = mutant
    if (!expected.has(id) || lost.has(id) || comparison.catchOf(id) !== 'none') return []
    const status = statusOfMutant(id, comparison)
    return status === 'survived' || (status === 'unreached' && point !== undefined)
      ? [{ ...mutant, status }]
      : []
  })
  const visible = new Map(
    [...comparison.once(visibleSurvivors).values()].flatMap(({ seen }) => [...seen]),
  )
  const ranked = sortBy(
    alive,
    ({ id }) => !visible.has(id),
    ({ status }) => status !== 'survived',
    ({ id }) => !change.patch.has(id),
    ({ operator }) => operator === 'StringLiteral',
  )
  const lines = [...groupBy(ranked, ({ file, line }) => `${file}:${line}`).values()].flatMap(
    (some) => some.slice(0, 1),
  )
  const shown = lines.slice(0, mostSurvivors).map(({ id, name, file, line, status }): Remark => {
    const proof = visible.get(id)
    const effect = proof
      ? `\nWith it, "${proof.step}" gets ${proof.to} in place of ${proof.from} ` +
        `from ${inOnePiece(proof.of ?? '')}.`
      : ''
    const verb = status === 'survived' ? 'catches' : 'reaches'
    const detail = `No scenario ${verb} this fault: ${name}${effect}`
    return { reason: 'survivor', detail, mutants: [id], place: { file, line }, topic: id, proof }
  })
  const more = lines.length - shown.length
  return more > 0
    ? [
        ...shown,
        { reason: 'more-survivors', detail: counted(more, 'more line holds', 'more lines hold') },
      ]
    : shown
}

export function reachesThreshold(
  rule: 'min-recall' | 'min-patch-score',
  least: number,
  comparison: Comparison,
): Status {
  const value =
    rule === 'min-recall' ? totalsOf(comparison).head.recall : patchScore(comparison).score
  if (value === null) return met('the change gives nothing to take it from')
  const shown = `${Math.floor(value * 1000) / 10}%`
  // A mean of shares that are each exactly the threshold can come out a hair below it.
  if (value >= least - 1e-9) return met(`it is ${shown}`)
  const detail = `${shown}, and must be at least ${Math.round(least * 1000) / 10}%`
  return broken(rule === 'min-recall' ? 'low-recall' : 'low-patch-score', {
    detail,
    topic: value.toFixed(3),
  })
}
