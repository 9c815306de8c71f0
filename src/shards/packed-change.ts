import { type Candidate, type Study, sidesOf, studyOfOneTree } from '../model/change.js'
import type { Observation } from '../model/observation.js'
import type { Side } from '../model/scenario.js'

/** A value with its sets as lists. */
type Listed<Value> = { [Key in keyof Value]: Value[Key] extends ReadonlySet<infer Item> ? Item[] : Value[Key] }

/** What the judge reads of a study, as JSON. */
export interface PackedStudy extends Listed<Omit<Study, 'candidates' | 'hasCheck' | 'altered' | 'touched'>> {
  candidates: Listed<Candidate>[]
  /** The sides whose Then steps hold no check. */
  unchecked: string[]
}

const keyOf = ({ tree, scenario }: Side) => `${tree} ${scenario.id}`

/** Shards travel as artifacts, which must not show a private reference's text. The judge needs only its outline. */
function outlineOf({ tree, scenario: { order, rows } }: Side): Side {
  const blank = { keyword: '', text: '', line: 0, argument: '', values: [], definition: null }
  const outlined = rows.map(({ steps }) => ({
    line: 0,
    tags: [],
    steps: steps.map(({ kind }) => ({ ...blank, kind })),
  }))
  return { tree, scenario: { id: String(order), file: '', line: 0, name: '', order, rows: outlined } }
}

export function packStudy(study: Study): PackedStudy {
  const { candidates, everything, watches, unparsed, seekSurvivors, privateReference } = study
  const shown = (side: Side) => (privateReference && side.tree === 'pinned' ? outlineOf(side) : side)
  const reasons = (name: keyof typeof watches) => watches[name].map(({ reason }) => ({ reason }))
  return {
    everything,
    unparsed,
    seekSurvivors,
    privateReference,
    watches: { base: reasons('base'), head: reasons('head') },
    patch: [...study.patch],
    changedSource: [...study.changedSource],
    suppressed: [...study.suppressed],
    unchecked: candidates.flatMap(sidesOf).flatMap((side) => (study.hasCheck(side) ? [] : [keyOf(shown(side))])),
    candidates: candidates.map((one) => ({
      ...one,
      pinned: one.pinned && shown(one.pinned),
      changedSteps: [...one.changedSteps],
      changedDefinitions: [...one.changedDefinitions],
    })),
  }
}

export function packLog(log: readonly Observation[], { privateReference, candidates }: Study): readonly Observation[] {
  if (!privateReference) return log
  const ids = new Map(
    candidates.flatMap(({ pinned }) => (pinned ? [[keyOf(pinned), outlineOf(pinned).scenario.id]] : [])),
  )
  return log.map((one) =>
    one.tree === 'pinned'
      ? {
          ...one,
          scenario: ids.get(`pinned ${one.scenario}`) ?? '',
          failure: one.failure && { ...one.failure, message: '' },
        }
      : one,
  )
}

export function unpackStudy(packed: PackedStudy): Study {
  const unchecked = new Set(packed.unchecked)
  return {
    ...studyOfOneTree([]),
    ...packed,
    patch: new Set(packed.patch),
    changedSource: new Set(packed.changedSource),
    suppressed: new Set(packed.suppressed),
    hasCheck: (side) => !unchecked.has(keyOf(side)),
    candidates: packed.candidates.map((one) => ({
      ...one,
      changedSteps: new Set(one.changedSteps),
      changedDefinitions: new Set(one.changedDefinitions),
    })),
  }
}
