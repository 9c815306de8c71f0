import type { TestEdit } from '../../model/advice.js'
import type { Place } from '../../model/report.js'
import { type Step, stepsOf } from '../../model/scenario.js'
import type { Comparison, SelectedScenario } from '../comparison/comparison.js'
import { failedStep, killOf } from '../evidence/kills.js'
import type { Draft } from '../judge/draft.js'

/** A finding, with what it can be put down to. */
export interface Blamed {
  draft: Draft
  one: SelectedScenario | undefined
  /** The step at head that should have noticed, or that fails. */
  step: Step | undefined
  edits: TestEdit[]
}

export const keyOf = (place: Place | null) => place && `${place.file}:${place.line}`

function stepOf(draft: Draft, one: SelectedScenario, { evidence }: Comparison): Step | undefined {
  const steps = one.head?.rows[0]?.steps ?? []
  const failure = evidence.failure(one.atHead)
  if (one.atHead && failure) return failedStep(one.atHead, failure)
  if (draft.proof)
    return steps.find(({ keyword, text }) => `${keyword} ${text}` === draft.proof?.step)
  const { reference } = one
  const [fault] = draft.mutants
  const caught = reference && fault ? killOf(evidence, reference, fault)?.step : undefined
  const before = reference?.rows[0]?.steps.find(({ line }) => line === caught?.line)
  return (
    steps.find(({ text, kind }) => text === before?.text && kind === before.kind) ??
    steps.findLast(({ line }) => one.changedSteps.has(line)) ??
    steps.findLast(({ kind }) => kind === 'then')
  )
}

/**
 * The nearest edits: of the step and its helpers, of the scenario, of its other steps, or of code
 * that no step names.
 */
function editsFor(
  draft: Draft,
  one: SelectedScenario,
  step: Step | undefined,
  { change }: Comparison,
): TestEdit[] {
  const usedBy = (steps: readonly Step[]) => {
    const keys = steps.map(({ definition }) => keyOf(definition))
    return change.edits.filter(
      ({ kind, users }) => kind !== 'gherkin' && users.some((user) => keys.includes(user)),
    )
  }
  const own = usedBy(step ? [step] : [])
  if (draft.rule === 'loose-check' || one.change === 'added') return own
  const nearestFirst = [
    own,
    change.edits.filter(({ kind, users }) => kind === 'gherkin' && users.includes(one.id)),
    usedBy(one.head ? stepsOf(one.head) : []),
    change.edits.filter(
      ({ kind, users }) => kind !== 'step' && kind !== 'gherkin' && users.length === 0,
    ),
  ]
  return nearestFirst.find(({ length }) => length > 0) ?? []
}

export function blamedFor(draft: Draft, comparison: Comparison): Blamed {
  const one = comparison.selected.find(({ id }) => id === draft.scenario)
  // A function whose result no step reads is its own cause.
  const isOfSource = draft.rule === 'loose-check' && draft.mutants.length > 0
  if (!one || isOfSource || draft.rule === 'inconclusive')
    return { draft, one, step: undefined, edits: [] }
  const step = stepOf(draft, one, comparison)
  return { draft, one, step, edits: editsFor(draft, one, step, comparison) }
}
