import { remember } from '../model/collections.js'
import type { Catalogue } from '../model/mutant.js'
import type { Scenario } from '../model/scenario.js'
import type { Loss } from './comparison.js'
import type { Evidence } from './evidence/evidence.js'
import { killOf } from './evidence/kills.js'

/** Why a lost kill deserves no more than a warning, if it does. Each is about code that is no longer reached. */
export function excuseFor({ case: { measured }, reference, id }: Loss, evidence: Evidence): string | undefined {
  if (measured && evidence.reach(measured)?.pool.has(id) !== false) return undefined
  const kill = killOf(evidence, reference, id)
  if (kill?.cause === 'error' && (!kill.step || kill.step.kind === 'given')) return 'it only crashed the set-up'
  const wasLedThere = !calledDirectly(reference, id, evidence) && ranOnRestructuredSource(reference, evidence)
  return wasLedThere ? 'the source that led there was changed or deleted' : undefined
}

/** Whether the steps themselves called the mutant's function, so that no other source led there. */
function calledDirectly(scenario: Scenario, id: string, evidence: Evidence): boolean {
  const { byId, points } = evidence.catalogueOf(scenario.tree)
  const routine = points.get(byId.get(id)?.point ?? 0)?.routine
  return (
    routine !== undefined &&
    [...(evidence.reach(scenario)?.calls ?? [])].some((point) => points.get(point)?.routine === routine)
  )
}

const shapesByCatalogue = new WeakMap<Catalogue, Set<string>>()
const answers = new WeakMap<Evidence, Map<Scenario, boolean>>()

/** Whether a function that the scenario ran is gone at head, or changed in more than names and values. */
function ranOnRestructuredSource(scenario: Scenario, evidence: Evidence): boolean {
  const [own, head] = [evidence.catalogueOf(scenario.tree), evidence.catalogueOf('head')]
  if (own === head) return false
  const routinesOf = (catalogue: Catalogue, points: Iterable<number>) =>
    new Set([...points].flatMap((point) => catalogue.points.get(point)?.routine ?? []))
  if (!shapesByCatalogue.has(head)) {
    shapesByCatalogue.set(head, new Set([...routinesOf(head, head.points.keys())].map(({ shape }) => shape())))
  }
  if (!answers.has(evidence)) answers.set(evidence, new Map())
  return remember(answers.get(evidence) as Map<Scenario, boolean>, scenario, () =>
    [...routinesOf(own, evidence.reach(scenario)?.points ?? [])].some(
      ({ shape }) => !shapesByCatalogue.get(head)?.has(shape()),
    ),
  )
}
