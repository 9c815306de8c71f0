import { groupBy } from '../../model/collections.js'
import {
  type BehaviourName,
  behaviourNames,
  type Comparison,
  type Entry,
  type Estimate,
  type Flip,
  type Leaderboard,
  type MeasureName,
  measureNames,
} from '../../model/leaderboard.js'
import { outcomes, type Report, type ScoredTask, scoredTasks } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { percent, points } from '../../report/figures.js'

const measureTitles: Record<MeasureName, string> = {
  pass: 'Pass@1',
  killComplete: 'KillComplete@1',
  apiF1: 'API F1',
  coverageJaccard: 'Coverage Jaccard',
  recall: 'Mutant recall',
}

export const behaviourTitles: Record<BehaviourName, string> = {
  callsTargets: 'Calls the targets',
  checksEveryThen: 'Checks in every Then',
  usesArguments: 'Uses its arguments',
  noLooseCheck: 'No loose check',
  staysWithinFiles: 'Stays within its files',
}

const flipTitles: Record<Flip['what'], string> = {
  pass: 'Passes',
  killComplete: 'Kill-complete',
  ...behaviourTitles,
}

export function outcomeTitle(outcome: string): string {
  return outcome.replace('_', ' ').replace(/^./, (first) => first.toUpperCase())
}

/** A table of plain text. The first cell of a row is a model's name, which is users' text. */
export interface Table {
  title: string
  heading: string[]
  rows: string[][]
}

export function intervalText({ interval }: Estimate): string {
  return interval ? interval.map(points).join('–') : ''
}

export function tablesOf({
  entries,
}: Leaderboard): [measures: Table, outcomes: Table, behaviours: Table] {
  const table = <Name>(
    title: string,
    names: readonly Name[],
    titleOf: (name: Name) => string,
    cell: (entry: Entry, name: Name) => string,
  ): Table => ({
    title,
    heading: ['Model', ...names.map(titleOf)],
    rows: entries.map((entry) => [entry.model, ...names.map((name) => cell(entry, name))]),
  })
  const measure = (estimate: Estimate) =>
    percent(estimate.value) + (estimate.interval ? ` (${intervalText(estimate)})` : '')
  const behaviour = ({ yes, no }: Entry['behaviours'][BehaviourName]) =>
    yes + no === 0 ? '–' : `${yes} of ${yes + no}`
  const ladder = outcomes.filter(
    (name) => name !== 'infrastructure_excluded' || entries.some((entry) => entry.outcomes[name]),
  )
  return [
    table(
      'Leaderboard',
      measureNames,
      (name) => measureTitles[name],
      (entry, name) => measure(entry.measures[name]),
    ),
    table('Outcomes', ladder, outcomeTitle, (entry, name) => String(entry.outcomes[name] ?? 0)),
    table(
      'Behaviours',
      behaviourNames,
      (name) => behaviourTitles[name],
      (entry, name) => behaviour(entry.behaviours[name]),
    ),
  ]
}

/** How to read the measures, and the tasks that each leaves out. */
export function legendOf({ entries, tasks }: Leaderboard): string {
  const estimates = (name: MeasureName) => entries.map(({ measures }) => measures[name])
  const fewer = measureNames.flatMap((name) => {
    const most = Math.max(0, ...estimates(name).map((estimate) => estimate.tasks))
    return most < tasks
      ? [`${measureTitles[name]} counts ${most} of ${counted(tasks, 'task')}.`]
      : []
  })
  const intervals = estimates('pass').some(({ interval }) => interval)
    ? 'Intervals are 95%, from a bootstrap over feature files.'
    : 'Intervals need more than one feature file.'
  return [
    'Models are ranked by KillComplete@1, then mutant recall, then Pass@1.',
    'A prediction that does not pass scores 0.',
    intervals,
    ...fewer,
  ].join(' ')
}

/** Whatever was dropped, rejected or excluded, as sentences. */
export function disclosuresOf(report: Report, { entries, excluded }: Leaderboard): string[] {
  const rows = scoredTasks(report)
  const where = ({ id, prediction }: ScoredTask) => `${prediction.model}, ${id}`
  return [
    ...entries.flatMap(({ model, droppedPairs }) =>
      droppedPairs > 0
        ? [`Dropped: ${counted(droppedPairs, 'pair')} of ${model}, with no verdict.`]
        : [],
    ),
    ...excluded.map(({ scenario, reason }) => `Excluded: ${scenario}: ${reason}`),
    ...rows.flatMap((row) =>
      row.outcome === 'infrastructure_excluded'
        ? [`Excluded: ${where(row)}: ${row.prediction.failure}`]
        : [],
    ),
    ...rows.flatMap((row) =>
      row.prediction.rejected.map(
        ({ path, reason }) => `Rejected: ${where(row)}: ${path} is ${reason}.`,
      ),
    ),
  ]
}

export function comparisonTitle({ before, after, tasks, flips }: Comparison): string {
  const models = before === after ? `${after}, since the earlier run` : `From ${before} to ${after}`
  const flipped = new Set(flips.map(({ scenario }) => scenario)).size
  return `${models}: ${flipped} of ${counted(tasks, 'task')} flipped`
}

/** The flips of each kind, losses first. */
export function flipGroups({
  flips,
}: Comparison): { title: string; now: boolean; flips: Flip[] }[] {
  const groups = groupBy(flips, ({ what, now }) => `${what} ${now}`)
  return [false, true].flatMap((now) =>
    Object.entries(flipTitles).flatMap(([what, title]) => {
      const some = groups.get(`${what} ${now}`)
      return some
        ? [
            {
              title:
                `${title}: ${now ? 'no → yes' : 'yes → no'} in ` +
                `${counted(some.length, 'task')}`,
              now,
              flips: some,
            },
          ]
        : []
    }),
  )
}
