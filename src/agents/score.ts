import { drive } from '../engine/drive.js'
import type { Session } from '../engine/session.js'
import type { Broken } from '../engine/workers/broken.js'
import { mutantReport } from '../gate/measures/measures.js'
import { unique } from '../model/collections.js'
import type { ScoredTask } from '../model/report.js'
import type { Scenario, TreeName } from '../model/scenario.js'
import { counted } from '../model/wording.js'
import { touchedFiles } from '../project/tree.js'
import type { AnswersTo } from './answers.js'
import { batchesOf, type Entrant, submissionOf, treeMaker, treesOf } from './entrants.js'
import { drawMutants, planEvaluation } from './plan.js'
import { type Submission, scoreSubmission } from './scoring/prediction.js'
import type { Scores } from './scoring/scores.js'
import { exclusionOf, openInTime, type TaskSet } from './task-set.js'
import { shuffled } from './tasks/choice.js'

/**
 * Runs the predictions a few tasks at a time, in an order in which a spent budget leaves a fair
 * sample.
 */
export async function score(
  session: Session,
  set: TaskSet,
  answersTo: AnswersTo,
): Promise<Pick<Scores, 'rows' | 'excluded' | 'unreached' | 'mutants'>> {
  const { evidence, project, pool, budget, invocation } = session
  const treeFor = treeMaker(set)
  const entrants = shuffled(set.tasks, ({ scenario }) => scenario).map((task) =>
    [...answersTo(task)].map(
      ([model, answer]): Entrant => ({ task, model, answer, tree: treeFor(answer) }),
    ),
  )
  const isWanted = drawMutants(evidence, set.chosen, project.settings['max-mutants'])
  session.timeouts.expectNoSlowerThan(set.tasks.map(({ scenario }) => scenario))
  const rows: ScoredTask[] = []
  const excluded = [...set.excluded]
  const scored = () =>
    unique(rows.map(({ id }) => id)).length + excluded.length - set.excluded.length
  const batches = batchesOf(entrants)
  const listings = new Map<TreeName, Scenario[] | Broken>()

  for (const [index, batch] of batches.entries()) {
    const trees = treesOf(batch)
    const opened = await openInTime(
      session,
      trees.filter(({ name }) => !listings.has(name)),
    )
    if (!opened) break
    for (const [name, listing] of opened)
      listings.set(
        name,
        'broken' in listing ? listing : listing.map((scenario) => ({ ...scenario, alone: true })),
      )
    const tasks = batch.map((some) =>
      some.map((one) => submissionOf(one, one.tree && listings.get(one.tree.name), set, session)),
    )
    const runsOf = (some: Submission[]) =>
      some.flatMap(({ run }) => ('outcome' in run ? [] : [run]))
    const scenarios = new Map(
      tasks.map((some) => [(some[0] as Submission).reference, runsOf(some)]),
    )
    const thenSteps = new Map(
      tasks
        .flat()
        .flatMap(({ run, thenSteps }) => ('outcome' in run ? [] : [[run, thenSteps] as const])),
    )
    const contest = { scenarios, thenSteps, isWanted, touched: () => touchedFiles(set.head) }
    await drive(session, (pace) => planEvaluation(contest, evidence, pace), { estimate: false })

    for (const some of tasks) {
      const { reference } = some[0] as Submission
      const exclusion = exclusionOf(evidence, reference)
      const results = exclusion
        ? []
        : some.map((submission) => scoreSubmission(submission, evidence))
      if (exclusion) excluded.push(exclusion)
      else if (results.every(({ outcome }) => outcome !== null)) rows.push(...results)
    }
    const next = batches[index + 1]
    if (!next || budget.closing || budget.stop.aborted) break
    invocation.onProgress({
      type: 'note',
      text: `Scored ${scored()} of ${counted(set.tasks.length, 'task')}.`,
    })
    for (const tree of trees) if (!treesOf(next).includes(tree)) await pool.release(tree.name)
  }

  const listed = new Set(
    rows.flatMap(({ killed, lost, dropped }) => [...killed, ...lost, ...dropped]),
  )
  const mutants = set.head.source.mutants
    .filter(({ id }) => listed.has(id))
    .map((one) => mutantReport(one, 'untried'))
  return { rows, excluded, mutants, unreached: set.unreached + set.tasks.length - scored() }
}
