import type { Comparison } from '../comparison.js'
import { describeFailure } from '../evidence/outcome.js'
import { whereItRuns } from '../selection.js'
import { type Draft, draft, draftFor, headingOf } from './draft.js'

export function failingFindings({ selected, evidence }: Comparison): Draft[] {
  return selected.flatMap((one) => {
    const { head, base } = one
    const failure = evidence.failure(head)
    if (!head || !failure) return []
    const atBase = whereItRuns(evidence, base)
    const passedAtBase = atBase && ['ready', 'dependent'].includes(evidence.baseline(atBase).state)
    if (base && !passedAtBase) return []
    const message = `The scenario ${base ? 'passed at base, and does not now' : 'is new, and does not pass'}: ${describeFailure(head, failure)}`
    return [draftFor(one, 'failing-scenario', message, { location: headingOf(one) })]
  })
}

export function behaviourFindings({ selected, evidence, change }: Comparison): Draft[] {
  const moved = selected.filter(({ measured, reference }) => measured && reference?.tree.endsWith('-own'))
  const unloadable = moved.filter((one) => one.reference === one.base || one.reference === one.pinned)
  const once =
    "The reference's test code does not load on this source, so it ran on its own. Only unchanged functions were compared."
  return [
    ...(unloadable.length > 0 ? [draft('behaviour-changed', 'load', once)] : []),
    ...moved
      .filter((one) => !unloadable.includes(one))
      .flatMap((one) => {
        const old = one.reference?.tree === 'base-own' ? one.base : one.pinned
        const failure = evidence.failure(old)
        if (!old || !failure) return []
        const how =
          old.tree === 'pinned' && change.privateReference
            ? ''
            : ` With the old steps, ${describeFailure(old, failure)}`
        return [draftFor(one, 'behaviour-changed', `Behaviour changed, and the scenario was edited to match.${how}`)]
      }),
  ]
}
