import { groupBy, sortBy, sum } from '../../model/collections.js'
import {
  behaviourNames,
  type Entry,
  type MeasureName,
  measureNames,
} from '../../model/leaderboard.js'
import { outcomes, type ScoredTask } from '../../model/report.js'
import { estimate } from './bootstrap.js'

interface Measure {
  /**
   * Whether the task counts, given every model's row for it. That never depends on how well one of
   * them did.
   */
  counts(rows: readonly ScoredTask[]): boolean
  /** A prediction that does not pass has none, and scores 0. */
  of(row: ScoredTask): number | boolean | null
}

const referenceOf = ([row]: readonly ScoredTask[]) => (row as ScoredTask).prediction.reference

const measures: Record<MeasureName, Measure> = {
  pass: { counts: () => true, of: ({ outcome }) => outcome === 'pass' },
  killComplete: {
    counts: (rows) => referenceOf(rows).kills > 0 && rows.every(({ untried }) => untried === 0),
    of: ({ killComplete }) => killComplete,
  },
  apiF1: { counts: (rows) => referenceOf(rows).calls > 0, of: ({ apiF1 }) => apiF1 },
  coverageJaccard: {
    counts: (rows) => referenceOf(rows).lines > 0,
    of: ({ coverageJaccard }) => coverageJaccard,
  },
  recall: {
    counts: (rows) =>
      referenceOf(rows).kills > 0 &&
      rows.every(({ recall, untried }) => recall !== null || untried === 0),
    of: ({ recall }) => recall,
  },
}

function tabulate<Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>
}

/** An entry for each model, the best first. */
export function entriesOf(rows: readonly ScoredTask[]): Entry[] {
  const byTask = groupBy(rows, ({ id }) => id)
  const entries = [...groupBy(rows, ({ prediction }) => prediction.model)].map(
    ([model, own]): Entry => {
      const included = own.filter(({ outcome }) => outcome !== 'infrastructure_excluded')
      const count = (test: (row: ScoredTask) => boolean) => own.filter(test).length
      return {
        model,
        measures: tabulate(measureNames, (name) => {
          const { counts, of } = measures[name]
          const counted = included.filter(({ id }) => counts(byTask.get(id) ?? []))
          return estimate(
            counted.map((row) => ({ file: row.location?.file ?? '', value: Number(of(row)) })),
          )
        }),
        outcomes: tabulate(outcomes, (name) => count(({ outcome }) => outcome === name)),
        behaviours: tabulate(behaviourNames, (name) => ({
          yes: count(({ prediction }) => prediction.behaviours[name] === true),
          no: count(({ prediction }) => prediction.behaviours[name] === false),
        })),
        droppedPairs: sum(own.map(({ dropped }) => dropped.length)),
        rejectedFiles: sum(own.map(({ prediction }) => prediction.rejected.length)),
      }
    },
  )
  const by = (name: MeasureName) => (entry: Entry) => -(entry.measures[name].value ?? 0)
  return sortBy(entries, by('killComplete'), by('recall'), by('pass'), ({ model }) => model)
}
