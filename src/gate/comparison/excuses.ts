import { remember } from '../../model/collections.js'
import type { Catalogue } from '../../model/mutant.js'
import type { Scenario } from '../../model/scenario.js'
import type { Evidence } from '../evidence/evidence.js'
import { killOf } from '../evidence/kills.js'
import type { Comparison } from './comparison.js'
import type { Loss } from './losses.js'
import { changesSharedCode } from './selection.js'

/** Why a lost kill deserves no more than a warning, if it does. */
export function excuseFor(loss: Loss, { evidence, change }: Comparison): string | undefined {
  const { one, reference, id } = loss
  const kill = killOf(evidence, reference, id)
  const hasSameStep =
    one.measured && !changesSharedCode(change) && !one.goneSteps.has(kill?.step?.line ?? 0)
  if (hasSameStep && evidence.catalogueOf(reference.tree).byId.get(id)?.matched)
    return 'the source around it changed, and the step that caught it did not'

  const mayStillReach = one.measured && evidence.reach(one.measured)?.pool.has(id) !== false
  if (mayStillReach) return undefined
  const crashedSetUp = kill?.cause === 'error' && (!kill.step || kill.step.kind === 'given')
  if (crashedSetUp) return 'that code is no longer reached, and it only crashed the set-up'
  const wasLedThere =
    !calledDirectly(reference, id, evidence) && ranOnRestructuredSource(reference, evidence)
  return wasLedThere
    ? 'that code is no longer reached, as the source that led there was changed or deleted'
    : undefined
}

/** Whether the steps themselves called the mutant's function, so that no other source led there. */
function calledDirectly(scenario: Scenario, id: string, evidence: Evidence): boolean {
  const { byId, points } = evidence.catalogueOf(scenario.tree)
  const routine = points.get(byId.get(id)?.point ?? 0)?.routine
  return (
    routine !== undefined &&
    [...(evidence.reach(scenario)?.calls ?? [])].some(
      (point) => points.get(point)?.routine === routine,
    )
  )
}

const shapesByCatalogue = new WeakMap<Catalogue, Set<string>>()
const answers = new WeakMap<Evidence, Map<Scenario, boolean>>()

/**
 * Whether a function that the scenario ran is gone at head, or changed in more than names and
 * values.
 */
function ranOnRestructuredSource(scenario: Scenario, evidence: Evidence): boolean {
  const [own, head] = [evidence.catalogueOf(scenario.tree), evidence.catalogueOf('head')]
  if (own === head) return false
  const routinesOf = (catalogue: Catalogue, points: Iterable<number>) =>
    new Set([...points].flatMap((point) => catalogue.points.get(point)?.routine ?? []))
  if (!shapesByCatalogue.has(head)) {
    shapesByCatalogue.set(
      head,
      new Set([...routinesOf(head, head.points.keys())].map(({ shape }) => shape())),
    )
  }
  if (!answers.has(evidence)) answers.set(evidence, new Map())
  return remember(answers.get(evidence) as Map<Scenario, boolean>, scenario, () =>
    [...routinesOf(own, evidence.reach(scenario)?.points ?? [])].some(
      ({ shape }) => !shapesByCatalogue.get(head)?.has(shape()),
    ),
  )
}
