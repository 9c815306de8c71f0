import { extname } from 'node:path'
import { sortBy } from '../../model/collections.js'
import type { Files } from '../../model/file.js'
import { isFeature } from '../../model/scenario.js'
import { mostFiles, type Prediction } from './predictions.js'
import { isBuildOutput, type Origin } from './workspace.js'

/**
 * An agent's new code and features, and its changes to any file. What a run of the suite leaves
 * behind is not its doing.
 */
export function changesOf(
  written: Prediction['files'],
  before: Files,
  { framework, roleOf, stripped }: Pick<Origin, 'framework' | 'roleOf' | 'stripped'>,
): Prediction['files'] {
  const isWithSteps = (path: string) =>
    stripped.folders.some((folder) => path.startsWith(`${folder}/`))
  const changed = written.filter(({ path, content }) => {
    const old = before.get(path)?.content.toString().replaceAll('\0', '')
    const isBuilt = isBuildOutput(path, framework) && !isWithSteps(path)
    if (old !== undefined) return old !== content && !(isBuilt && roleOf(path) === 'other')
    return !isBuilt && (isFeature(path) || extname(path) in framework.language.grammars)
  })
  // An agent may install packages among the project's files, and a longer row could not be read
  // again.
  const kept = sortBy(
    changed,
    ({ path }) => !isWithSteps(path),
    ({ path }) => roleOf(path) !== 'test',
    ({ path }) => path,
  )
  return sortBy(kept.slice(0, mostFiles), ({ path }) => path)
}
