import { Evidence } from '../../gate/evidence/evidence.js'
import type { Catalogue, Mutant } from '../../model/mutant.js'

/**
 * The mutants with the lowest ids. An id is a hash that lasts as long as its function, so this is
 * unbiased, no change to the tests can move it, and a change to the source moves only its edge.
 */
export function sampleOf({ mutants }: Catalogue, size: number | undefined): Set<string> {
  return new Set(
    mutants
      .map(({ id }) => id)
      .sort()
      .slice(0, size),
  )
}

/** The same log, as if the source had no other mutants. */
export function withinSample(evidence: Evidence, sample: ReadonlySet<string>): Evidence {
  const { mutants, points, texts, unparsed } = evidence.catalogueOf('head')
  if (sample.size === mutants.length) return evidence
  const sampled = (some: readonly Mutant[]) => some.filter(({ id }) => sample.has(id))
  const catalogue: Catalogue = {
    mutants: sampled(mutants),
    byId: new Map(sampled(mutants).map((mutant) => [mutant.id, mutant])),
    points: new Map(
      [...points].map(([number, point]) => [number, { ...point, mutants: sampled(point.mutants) }]),
    ),
    texts,
    unparsed,
  }
  const narrowed = new Evidence(() => catalogue, evidence.mode, evidence.shortcuts)
  for (const one of evidence.log) {
    const trace = one.trace && {
      ...one.trace,
      loadTimeMutants: one.trace.loadTimeMutants.filter((id) => sample.has(id)),
    }
    if (!one.mutant || sample.has(one.mutant)) narrowed.add({ ...one, trace })
  }
  return narrowed
}
