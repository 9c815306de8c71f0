import type { Session } from '../engine/session.js'
import type { Broken } from '../engine/workers/broken.js'
import { remember, sortBy, unique } from '../model/collections.js'
import type { File } from '../model/file.js'
import { hash } from '../model/hash.js'
import { type Scenario, type TreeName, thenLinesOf } from '../model/scenario.js'
import { testCodeOf } from '../project/changes/units.js'
import { treeOf } from '../project/project.js'
import { thenStepOf } from '../project/steps/then-steps.js'
import type { Tree } from '../project/tree.js'
import type { NonStarter, Submission } from './scoring/prediction.js'
import type { TaskSet } from './task-set.js'
import type { Answer } from './tasks/admit.js'
import { readSteps } from './tasks/reading.js'
import type { Task } from './tasks/targets.js'

/** One model's answer to one task, as a tree to run. */
export interface Entrant {
  task: Task
  model: string
  answer: Answer
  /** Undefined where nothing may be written. */
  tree: Tree | undefined
}

/** Every open tree has copies of the project, and processes, on each worker that runs it. */
const mostOpenTrees = 12

/**
 * Identical answers get the same tree, and identical files the same object, which is parsed and
 * hashed once.
 */
export function treeMaker({
  project,
  head,
  stripped,
}: TaskSet): (answer: Answer) => Tree | undefined {
  const files = new Map<string, File>()
  const trees = new Map<string, Tree>()
  return (answer) => {
    if (answer.files.size === 0) return undefined
    const keyed = sortBy(answer.files, ([path]) => path).map(([path, file]) => ({
      path,
      file,
      key: hash(path, file.content),
    }))
    const name: TreeName = `prediction-${hash(...keyed.map(({ key }) => key)).slice(0, 16)}`
    return remember(trees, name, () => {
      const written = new Map(
        keyed.map(({ path, file, key }) => [path, remember(files, key, () => file)]),
      )
      const tree = treeOf(project, name, new Map([...stripped.overlay, ...written]), head.source)
      return { ...tree, roleOf: (path) => (written.has(path) ? 'test' : project.roleOf(path)) }
    })
  }
}

export function treesOf(batch: readonly Entrant[][]): Tree[] {
  return unique(batch.flat().flatMap(({ tree }) => tree ?? []))
}

export function batchesOf(tasks: readonly Entrant[][]): Entrant[][][] {
  const batches: Entrant[][][] = []
  for (const task of tasks) {
    const last = batches.at(-1)
    if (last && treesOf([...last, task]).length <= Math.max(mostOpenTrees, task.length))
      last.push(task)
    else batches.push([task])
  }
  return batches
}

export function submissionOf(
  { task, model, answer, tree }: Entrant,
  listing: Scenario[] | Broken | undefined,
  set: TaskSet,
  session: Session,
): Submission {
  const { rejected, files } = answer
  const run = runOf(task, listing, answer)
  const code = tree && testCodeOf(tree.files, tree.roleOf, tree.read, tree.language)
  const read =
    code && !('outcome' in run)
      ? readSteps(run, task.scenario, code, set.project.framework.nestedSteps)
      : { checksEveryThen: null, usesArguments: null }
  const staysWithinFiles = files.size + rejected.length > 0 ? rejected.length === 0 : null
  const targets = task.targets.map(({ routine }) => routine)
  const thenSteps = new Map(
    tree && !('outcome' in run)
      ? thenLinesOf(run).map((line) => [
          line,
          thenStepOf(run, line, tree, session.listingOf(tree.name)),
        ])
      : [],
  )
  return {
    model,
    reference: task.scenario,
    targets,
    run,
    rejected,
    thenSteps,
    behaviours: { ...read, staysWithinFiles },
  }
}

function runOf(
  { scenario }: Task,
  listing: Scenario[] | Broken | undefined,
  { rejected }: Answer,
): Scenario | NonStarter {
  if (!listing)
    return {
      outcome: 'generation_failure',
      failure: rejected.length > 0 ? 'all its files were rejected' : 'no test was supplied',
    }
  if ('broken' in listing) {
    const outcome = listing.byChance ? 'infrastructure_excluded' : 'compilation_failure'
    const lastLines = listing.broken.trimEnd().split('\n').slice(-4).join('\n').slice(-500)
    return { outcome, failure: `the suite does not build or load: ${lastLines}` }
  }
  const linesOf = (scenario: Scenario) => `${scenario.id} ${scenario.rows.map(({ line }) => line)}`
  const found = listing.find((one) => linesOf(one) === linesOf(scenario))
  return (
    found ?? {
      outcome: 'binding_failure',
      failure: 'the runner no longer finds the scenario, or all its rows',
    }
  )
}
