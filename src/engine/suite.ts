import { posix } from 'node:path'
import { Problem } from '../model/problem.js'
import type { Scenario } from '../model/scenario.js'
import type { Tree } from '../project/tree.js'
import type { Session } from './session.js'
import type { Broken } from './workers/broken.js'

export function unloadable({ broken }: Broken): Problem {
  return new Problem(
    'environment',
    `The suite does not build or load.\n${broken}`,
    'Make it run without Killgate first. ' +
      'If it does, give Killgate what it lacks with setup, build, env or runner-args.',
  )
}

export async function suiteOf(session: Session, tree: Tree): Promise<Scenario[]> {
  const listed = (await session.open([tree])).get(tree.name) as Scenario[] | Broken
  if ('broken' in listed) throw unloadable(listed)
  return listed
}

/**
 * Finds scenarios by id, or all those of a feature file, from the repository's root or the working
 * directory.
 */
export function named(
  suite: readonly Scenario[],
  ids: readonly string[],
  directory: string,
): Scenario[] {
  const wanted = new Set(
    ids.flatMap((id) => {
      const spellings = [posix.normalize(id), posix.join(directory, id)]
      const found = suite.filter(
        (scenario) => spellings.includes(scenario.id) || spellings.includes(scenario.file),
      )
      if (found.length > 0) return found
      throw new Problem(
        'usage',
        `The suite has no scenario ${id}.`,
        "An id is the feature file and the line of the scenario's heading, " +
          'as in features/cart.feature:12.',
      )
    }),
  )
  return suite.filter((scenario) => wanted.has(scenario))
}
