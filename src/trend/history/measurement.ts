import type { Case, Situation } from '../../gate/comparison.js'
import { killOf } from '../../gate/evidence/kills.js'
import { hollownessOf } from '../../gate/hollow.js'
import { hash } from '../../model/hash.js'
import type { Side } from '../../model/scenario.js'
import type { Outline } from './outline.js'
import type { Row } from './record.js'
import { encode, type Letter } from './verdicts.js'

/** One commit's kills, before they are set against any other's. */
export interface Measurement extends Outline {
  mutants: string[]
  rows: Row[]
  /** Of the mutants, by id. */
  names: ReadonlyMap<string, string>
  /** The ids of the mutants and scenarios that a suppression covers. */
  suppressed: ReadonlySet<string>
}

const byCause = { assertion: 'a', error: 'e', timeout: 't' } as const
const byVerdict = { survived: 's', dropped: '?', untried: '?', unreached: '.' } as const

export function measurementOf(situation: Situation, outline: Outline): Measurement {
  const { evidence, study, cases } = situation
  const { mutants, points } = evidence.catalogueOf('head')

  const stateOf = (one: Case): Row['state'] => {
    if (evidence.standing(one.head as Side).state === 'failing') return 'failing'
    if (!one.measured || !evidence.reach(one.measured)) return 'unmeasured'
    const hollowness = hollownessOf(one, situation)
    // A sample can lack the very mutants that a Then step would catch, so only the lack of a check counts there.
    const isWitnessed = outline.series.sample === null || !study.hasCheck(one.measured)
    return hollowness?.kind === 'new' && hollowness.witness && isWitnessed ? 'hollow' : 'passing'
  }

  const rows = cases.map((one): Row => {
    const side = one.head as Side
    const { id, file, line, name } = side.scenario
    const state = stateOf(one)
    const letterOf = (mutant: string): Letter => {
      if (state === 'failing' || state === 'unmeasured') return state === 'failing' ? '.' : '?'
      const verdict = evidence.verdict(side, mutant)
      return verdict === 'killed' ? byCause[killOf(evidence, side, mutant)?.cause ?? 'error'] : byVerdict[verdict]
    }
    const called = [...(evidence.reach(side)?.calls ?? [])].map((point) => points.get(point)?.routine.name ?? '')
    return {
      file,
      line,
      name,
      state,
      steps: outline.scenarios[id]?.steps.map(({ digests }) => digests) ?? [],
      calls: hash(...called.sort()).slice(0, 8),
      verdicts: encode(mutants.map(({ id }) => letterOf(id))),
    }
  })
  return {
    ...outline,
    mutants: mutants.map(({ id }) => id),
    rows,
    names: new Map(mutants.map(({ id, name }) => [id, name])),
    suppressed: new Set([...study.suppressed, ...cases.flatMap(({ id, suppressed }) => (suppressed ? [id] : []))]),
  }
}
