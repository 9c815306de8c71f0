import { unique } from '../../model/collections.js'
import type { Report, Summary } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import type { Comparison } from '../comparison/comparison.js'
import { allLosses } from '../comparison/losses.js'
import { derivedTotals } from './derived.js'
import {
  deltasOf,
  mutantReport,
  patchScore,
  scenarioReport,
  scoreOfScenarios,
  statusOfMutant,
} from './measures.js'

export interface Measures extends Pick<Report, 'scenarios' | 'mutants' | 'notes'> {
  summary: Omit<Summary, 'seconds'>
}

/** The figures of a report. `others` are mutants to list beside those that were run. */
export function measuresOf(
  comparison: Comparison,
  sample: boolean,
  others: Iterable<string>,
): Measures {
  const { selected, evidence, change } = comparison
  const scenarios = selected.map((one) => scenarioReport(one, comparison))
  const listed = new Set([
    ...others,
    ...selected.flatMap(({ tally, recall }) => [
      ...Object.values(tally).flat(),
      ...(recall?.lost ?? []),
    ]),
  ])
  const mutants = evidence
    .catalogueOf('head')
    .mutants.filter(({ id }) => listed.has(id))
    .map((mutant) => ({
      ...mutantReport(mutant, statusOfMutant(mutant.id, comparison)),
      ...(change.patch.has(mutant.id) &&
        !change.suppressed.has(mutant.id) && { inPatch: true as const }),
    }))
  const summary = {
    ...deltasOf(scenarios),
    uncaught: unique(allLosses(comparison).map(({ id }) => id)).filter(
      (id) => comparison.catchOf(id) === 'none',
    ).length,
    newlyCaught: newlyCaught(comparison),
    ...derivedTotals(scenarios),
    score: scoreOfScenarios(scenarios),
    patch: patchScore(comparison),
    sample,
  }
  const notes = [
    ...(sample ? [sampleNote(summary.pairs, comparison)] : []),
    ...runNotes(comparison),
  ]
  return { summary, scenarios, mutants, notes }
}

function newlyCaught(comparison: Comparison): number {
  const { selected, evidence, untraced } = comparison
  const added = selected.filter(({ change }) => change === 'added')
  const isAdded = new Set(added.map(({ measured }) => measured))
  const onlyAddedKill = (id: string) =>
    comparison
      .reaching(id)
      .every(
        (scenario) =>
          isAdded.has(scenario) || ['survived', 'dropped'].includes(evidence.verdict(scenario, id)),
      )
  return untraced.length > 0
    ? 0
    : unique(added.flatMap(({ tally }) => tally.killed)).filter(onlyAddedKill).length
}

function sampleNote({ tried, planned }: Summary['pairs'], { untraced }: Comparison): string {
  const rest =
    untraced.length > 0 ? `, and ${counted(untraced.length, 'scenario')} did not run` : ''
  const when =
    tried < planned ? ` after ${tried.toLocaleString('en-US')} of ${counted(planned, 'pair')}` : ''
  return `This is a sample: a limit ended the work${when}${rest}.`
}

/** What the reader should know of how the scenarios ran. */
function runNotes({ selected, evidence }: Comparison): string[] {
  const collided =
    'Scenarios failed when two ran at once, as with a shared port or database, ' +
    'so they ran one at a time.'
  const ofScenarios = selected.flatMap(({ id, measured, selection }) => {
    if (!measured) return []
    const { after = [] } = measured
    if (after.length > 0 && selection !== 'follower') {
      const earlier = after.length > 1 ? `${after.length} scenarios` : 'scenario'
      return [`${id} does not pass alone, so it ran after the ${earlier} before it.`]
    }
    if (evidence.mode === 'plain' || evidence.wayOf(measured) !== 'plain') return []
    const why = evidence.modesDisagreed(measured)
      ? 'an audit found the two modes to disagree on it'
      : 'a control failed in fast mode'
    return [`${id} fell back to plain mode: ${why}.`]
  })
  return [...(evidence.workersCollide ? [collided] : []), ...ofScenarios]
}
