import type { Comparison, SelectedScenario } from '../../gate/comparison/comparison.js'
import { hollownessOf } from '../../gate/comparison/hollow.js'
import { killOf } from '../../gate/evidence/kills.js'
import { hash } from '../../model/hash.js'
import type { Scenario } from '../../model/scenario.js'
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

export function measurementOf(comparison: Comparison, outline: Outline): Measurement {
  const { evidence, change, selected } = comparison
  const { mutants, points } = evidence.catalogueOf('head')

  const stateOf = (one: SelectedScenario): Row['state'] => {
    if (evidence.baseline(one.head as Scenario).state === 'failing') return 'failing'
    if (!one.measured || !evidence.reach(one.measured)) return 'unmeasured'
    if (one.suppressed || (one.tally.dropped.length > 0 && one.tally.killed.length + one.tally.survived.length === 0))
      return 'passing'
    const hollowness = hollownessOf(one, comparison)
    // A sample can lack the very mutants that a Then step would catch, so only the lack of a check counts there.
    const isWitnessed = outline.series.sample === null || !change.hasCheck(one.measured)
    return hollowness.kind === 'new' && hollowness.witness && isWitnessed ? 'hollow' : 'passing'
  }

  const rows = selected.map((one): Row => {
    const scenario = one.atHead as Scenario
    const { id, file, line, name } = scenario
    const state = stateOf(one)
    const letterOf = (mutant: string): Letter => {
      if (state === 'failing' || state === 'unmeasured') return state === 'failing' ? '.' : '?'
      const verdict = evidence.verdict(scenario, mutant)
      return verdict === 'killed' ? byCause[killOf(evidence, scenario, mutant)?.cause ?? 'error'] : byVerdict[verdict]
    }
    const called = [...(evidence.reach(scenario)?.calls ?? [])].map((point) => points.get(point)?.routine.name ?? '')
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
    suppressed: new Set([...change.suppressed, ...selected.flatMap(({ id, suppressed }) => (suppressed ? [id] : []))]),
  }
}
