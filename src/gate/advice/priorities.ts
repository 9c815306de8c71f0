import type { Priorities } from '../../model/advice.js'
import { groupBy, sortBy, unique } from '../../model/collections.js'
import type { Comparison } from '../comparison/comparison.js'
import { killsByCheck } from '../evidence/kills.js'
import { statusOfMutant } from '../measures/measures.js'
import { everything } from '../plan/share.js'
import { uncaughtChanges } from '../steps/uncaught.js'
import { seenSentence } from './seen.js'

function stepsToMend(comparison: Comparison): Priorities['steps'] {
  const unnoticed = [...uncaughtChanges(comparison, everything).seen].flatMap(([id, some]) =>
    some.flatMap(({ scenario, proof }) => {
      const step = scenario.rows[0]?.steps.find(
        ({ keyword, text }) => `${keyword} ${text}` === proof.step,
      )
      return step?.definition ? [{ id, proof, place: step.definition }] : []
    }),
  )
  const steps = [...groupBy(unnoticed, ({ place }) => `${place.file}:${place.line}`).values()].map(
    (some) => {
      const { place, proof } = some[0] as (typeof some)[number]
      return {
        ...place,
        step: proof.step,
        seen: seenSentence(proof),
        faults: unique(some.map(({ id }) => id)),
      }
    },
  )
  return sortBy(steps, ({ faults }) => -faults.length)
}

function uncheckedSource(comparison: Comparison): Priorities['source'] {
  const { evidence, selected, change } = comparison
  const { points, byId } = evidence.catalogueOf('head')
  const checked = new Set(
    selected.flatMap(({ measured, tally }) =>
      measured ? killsByCheck(evidence, measured, tally) : [],
    ),
  )
  const routines = unique([...points.values()].map(({ routine }) => routine))
  const unchecked = routines.flatMap(({ name, file, entry, mutants }) => {
    const statuses = new Map(mutants.map(({ id }) => [id, statusOfMutant(id, comparison)]))
    const has = (status: string) => [...statuses.values()].includes(status as never)
    const isPartlySampled = mutants.some(({ id }) => !byId.has(id))
    if (has('untried') || isPartlySampled) return []
    // Of a function that a check reads, only the lines that nothing runs count.
    const isChecked = mutants.some(({ id }) => checked.has(id))
    const isReached = !isChecked && (has('killed') || has('survived'))
    const counts = (id: string) =>
      statuses.get(id) === 'unreached' || (isReached && statuses.get(id) === 'survived')
    const faults = [...statuses.keys()].filter((id) => counts(id) && !change.suppressed.has(id))
    return faults.length > 0
      ? [{ name, file, line: points.get(entry)?.line ?? 1, isReached, faults }]
      : []
  })
  return sortBy(
    unchecked,
    ({ isReached }) => !isReached,
    ({ faults }) => -faults.length,
  )
}

/** What to do first. Only a measure of the whole suite can tell what no check reads. */
export function prioritiesOf(comparison: Comparison, isWhole: boolean): Priorities {
  return { steps: stepsToMend(comparison), source: isWhole ? uncheckedSource(comparison) : [] }
}
