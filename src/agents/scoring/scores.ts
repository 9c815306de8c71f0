import { type Draft, draft } from '../../gate/judge/draft.js'
import { type Judgement, nothingJudged } from '../../gate/judge/judge.js'
import { deltasOf, scoreOfScenarios } from '../../gate/measures/measures.js'
import { sortBy, sum, unique } from '../../model/collections.js'
import type { Exclusion } from '../../model/leaderboard.js'
import type { MutantReport, ScoredTask } from '../../model/report.js'
import { counted } from '../../model/wording.js'
import { entriesOf } from './leaderboard.js'

/** What an evaluation found, as plain data. The scores of shards are joined by concatenation. */
export interface Scores {
  validation: boolean
  rows: ScoredTask[]
  excluded: Exclusion[]
  /** Tasks that the budget did not reach. */
  unreached: number
  /** Fewer scenarios were drawn than were asked for. */
  drawn: boolean
  mutants: MutantReport[]
  notes: string[]
}

export function joined(parts: readonly [Scores, ...Scores[]]): Scores {
  return {
    ...parts[0],
    rows: parts.flatMap(({ rows }) => rows),
    excluded: parts.flatMap(({ excluded }) => excluded),
    unreached: sum(parts.map(({ unreached }) => unreached)),
    mutants: parts.flatMap(({ mutants }) => mutants),
    notes: unique(parts.flatMap(({ notes }) => notes)),
  }
}

export function judgeScores(scores: Scores): Judgement {
  const { validation, unreached } = scores
  const rows = sortBy(
    scores.rows,
    ({ location }) => location?.file ?? '',
    ({ location }) => location?.line ?? 0,
    ({ prediction }) => prediction.model,
  )
  const excluded = sortBy(scores.excluded, ({ scenario }) => scenario)
  const tasks = unique(rows.map(({ id }) => id)).length
  const unfinished = unique(rows.flatMap(({ id, untried }) => (untried > 0 ? [id] : []))).length
  const [killed, survived] = [
    new Set(rows.flatMap((row) => row.killed)),
    new Set(rows.flatMap((row) => row.lost)),
  ]
  const mutants = sortBy(
    new Map(scores.mutants.map((mutant) => [mutant.id, mutant])).values(),
    ({ file }) => file,
    ({ line }) => line,
    ({ column }) => column,
    ({ id }) => id,
  ).map(
    (mutant): MutantReport => ({
      ...mutant,
      status: killed.has(mutant.id) ? 'killed' : survived.has(mutant.id) ? 'survived' : 'dropped',
    }),
  )
  const notes = [
    scores.drawn &&
      `This is a sample of ${counted(tasks + unreached + excluded.length, 'scenario')}.`,
    unreached > 0 &&
      `The budget ended before ${counted(unreached, 'task')} ran. ` +
        'Run it again to go on, or raise the budget.',
    unfinished > 0 &&
      `A limit left mutants untried in ${counted(unfinished, 'task')}: ` +
        'their recall is over a sample, and KillComplete@1 leaves them out.',
    ...scores.notes,
  ].filter((note) => note !== false)
  return {
    scenarios: rows,
    mutants,
    notes,
    summary: {
      ...nothingJudged.summary,
      ...deltasOf(rows),
      score: scoreOfScenarios(rows),
      sample: scores.drawn || unreached + unfinished > 0,
    },
    drafts: [...(validation ? deviations(rows, excluded) : []), ...withoutEvidence(rows, excluded)],
    leaderboard: { validation, tasks, entries: entriesOf(rows), excluded, comparisons: [] },
  }
}

/**
 * The project's own steps ran twice, so whatever falls short of 100% is a fault of the set-up or
 * the suite.
 */
function deviations(rows: readonly ScoredTask[], excluded: Exclusion[]): Draft[] {
  const left = excluded.map(({ scenario, reason, skipped }) =>
    draft('failing-scenario', scenario, `${scenario} is no task: ${reason}`, { mild: skipped }),
  )
  const short = rows.flatMap(
    ({ id, location, outcome, lost, dropped, apiF1, coverageJaccard, prediction }) => {
      const rest = { scenario: id, location }
      if (outcome !== 'pass')
        return [
          draft(
            'failing-scenario',
            id,
            `The project's own steps do not pass as a prediction: ${prediction.failure}`,
            rest,
          ),
        ]
      const advice = "Its results vary, and so will the agents' scores."
      if (lost.length > 0)
        return [
          draft(
            'lost-kill',
            id,
            `The same steps missed ${counted(lost.length, 'fault')} that they caught ` +
              `in another run. ${advice}`,
            { ...rest, mutants: lost },
          ),
        ]
      const varies =
        dropped.length > 0 || [apiF1, coverageJaccard].some((share) => share !== null && share < 1)
      return varies
        ? [
            draft('inconclusive', id, `The same steps did not do the same in two runs. ${advice}`, {
              ...rest,
              mild: true,
            }),
          ]
        : []
    },
  )
  return [...short, ...left]
}

function withoutEvidence(rows: readonly ScoredTask[], [first]: Exclusion[]): Draft[] {
  const finding = (message: string) => [draft('inconclusive', 'evaluation', message)]
  if (rows.every(({ outcome }) => outcome === 'infrastructure_excluded'))
    return finding(`No task was scored.${first ? ` In ${first.scenario}, ${first.reason}` : ''}`)
  return rows.some(({ prediction }) => prediction.reference.lines > 0)
    ? []
    : finding(
        "The project's own steps run no source. " +
          'Check the source globs, and set build if source is compiled first.',
      )
}
