import { Evidence } from '../gate/evidence/evidence.js'
import { type Change, versionsOf } from '../model/change.js'
import { unique } from '../model/collections.js'
import type { Catalogue } from '../model/mutant.js'
import type { Observation } from '../model/observation.js'
import type { TreeName } from '../model/scenario.js'
import { type PackedCatalogue, packCatalogue, unpackCatalogue } from './packed-catalogue.js'
import { packLog } from './packed-change.js'

export interface PackedEvidence {
  mode: Evidence['mode']
  shortcuts: Evidence['shortcuts']
  /** Each with the trees that have this source. */
  catalogues: { trees: TreeName[]; catalogue: PackedCatalogue }[]
  log: readonly Observation[]
}

export function packEvidence(evidence: Evidence, change: Change): PackedEvidence {
  const trees = unique<TreeName>([
    'head',
    ...change.scenarios.flatMap(versionsOf).map(({ tree }) => tree),
  ])
  const catalogues = unique(trees.map(evidence.catalogueOf))
  return {
    mode: evidence.mode,
    shortcuts: evidence.shortcuts,
    catalogues: catalogues.map((catalogue) => ({
      trees: trees.filter((tree) => evidence.catalogueOf(tree) === catalogue),
      catalogue: packCatalogue(catalogue, catalogues.length > 1),
    })),
    log: packLog(evidence.log, change),
  }
}

/** The shards' logs, one after the other. */
export function mergeEvidence(shards: readonly [PackedEvidence, ...PackedEvidence[]]): Evidence {
  const [{ mode, shortcuts, catalogues }] = shards
  const byTree = new Map<TreeName, Catalogue>()
  for (const { trees, catalogue } of catalogues) {
    const unpacked = unpackCatalogue(catalogue)
    for (const tree of trees) byTree.set(tree, unpacked)
  }
  const evidence = new Evidence((tree) => byTree.get(tree) as Catalogue, mode, shortcuts)
  for (const { log } of shards) for (const one of log) if (byTree.has(one.tree)) evidence.add(one)
  return evidence
}
