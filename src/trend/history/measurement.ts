import { gunzipSync, gzipSync } from 'node:zlib'
import type { Comparison, SelectedScenario } from '../../gate/comparison/comparison.js'
import { hollownessOf } from '../../gate/comparison/hollow.js'
import { killOf } from '../../gate/evidence/kills.js'
import { hash } from '../../model/hash.js'
import type { Scenario } from '../../model/scenario.js'
import { type LooseCheck, type Point, stampSchema } from '../../model/trend.js'
import { surveyOf } from '../survey.js'
import type { Outline } from './outline.js'
import type { Matrix, Row } from './record.js'
import { encode, type Letter } from './verdicts.js'

/** What was known of a commit when it was measured, beyond what its record shows. */
interface Facts extends Omit<Outline, 'stamp' | 'series' | 'digests'> {
  /** The mutants, by id. */
  faults: Record<string, { file: string; name: string }>
  /** The ids of the mutants and scenarios that a suppression covers. */
  suppressed: string[]
}

/** One commit's kills, before they are set against any other's. */
export interface Measurement extends Outline, Facts {
  measuredAt: string
  mutants: string[]
  rows: Row[]
  looseChecks: LooseCheck[]
  /** The ids of the visible survivors. */
  visible: string[]
}

const byCause = { assertion: 'a', error: 'e', timeout: 't' } as const
const byVerdict = { survived: 's', dropped: '?', untried: '?', unreached: '.' } as const

export function measurementOf(comparison: Comparison, outline: Outline): Measurement {
  const { evidence, change, selected } = comparison
  const { mutants, points } = evidence.catalogueOf('head')

  const survey = surveyOf(comparison)

  const stateOf = (one: SelectedScenario): Row['state'] => {
    if (one.absent) return 'skipped'
    if (['failing', 'flaky'].includes(evidence.baseline(one.atHead as Scenario).state))
      return 'failing'
    if (!one.measured || !evidence.reach(one.measured)) return 'unmeasured'
    const { dropped, killed, survived } = one.tally
    const hasNoVerdicts = dropped.length > 0 && killed.length + survived.length === 0
    if (one.suppressed || hasNoVerdicts) return 'passing'
    const hollowness = hollownessOf(one, comparison)
    // A sample can lack the very mutants that a Then step would catch, so only the lack of a check
    // counts there.
    const isWitnessed = outline.series.sample === null || !change.hasCheck(one.measured)
    return hollowness.kind === 'new' && hollowness.witness && isWitnessed ? 'hollow' : 'passing'
  }

  const rows = selected.map((one): Row => {
    const scenario = one.atHead as Scenario
    const { id, file, line, name } = scenario
    const state = stateOf(one)
    const letterOf = (mutant: string): Letter => {
      if (state === 'skipped') return '.'
      if (state === 'failing' || state === 'unmeasured') return '?'
      const verdict = evidence.verdict(scenario, mutant)
      return verdict === 'killed'
        ? byCause[killOf(evidence, scenario, mutant)?.cause ?? 'error']
        : byVerdict[verdict]
    }
    const called = [...(evidence.reach(scenario)?.calls ?? [])].map(
      (point) => points.get(point)?.routine.name ?? '',
    )
    return {
      file,
      line,
      name,
      state,
      ...(survey.looseScenarios.has(id) && { loose: true }),
      steps: outline.scenarios[id]?.steps.map(({ digests }) => digests) ?? [],
      calls: hash(...called.sort()).slice(0, 8),
      verdicts: encode(mutants.map(({ id }) => letterOf(id))),
    }
  })
  return {
    ...outline,
    mutants: mutants.map(({ id }) => id),
    rows,
    measuredAt: new Date().toISOString(),
    looseChecks: survey.looseChecks,
    visible: survey.visible,
    faults: Object.fromEntries(mutants.map(({ id, file, name }) => [id, { file, name }])),
    suppressed: [
      ...change.suppressed,
      ...selected.flatMap(({ id, suppressed }) => (suppressed ? [id] : [])),
    ],
  }
}

/**
 * They would be most of a record, and are read only to tell it again after an earlier one is added.
 */
export function packFacts({
  pin,
  framework,
  paths,
  judged,
  scenarios,
  faults,
  suppressed,
}: Measurement): string {
  const facts: Facts = { pin, framework, paths, judged, scenarios, faults, suppressed }
  return gzipSync(JSON.stringify(facts)).toString('base64')
}

/** The measurement that a record was made from. One of version 1 does not keep it. */
export function measurementIn(point: Point, matrix: Matrix): Measurement | undefined {
  const { facts, digests, mutants, rows, looseChecks = [], visible = [] } = matrix
  if (!facts) return undefined
  return {
    ...(JSON.parse(gunzipSync(Buffer.from(facts, 'base64')).toString()) as Facts),
    stamp: stampSchema.parse(point),
    series: point.series,
    measuredAt: point.measuredAt,
    digests,
    mutants,
    rows: rows.map(({ gutted, ...row }) => (gutted ? { ...row, state: 'passing' } : row)),
    looseChecks,
    visible: visible.map(({ id }) => id),
  }
}
