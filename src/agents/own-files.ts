import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { type File, isWithin } from '../model/file.js'
import type { Invocation } from '../project/invocation.js'
import { openProject, type Project } from '../project/project.js'

/** How a report, a task or a prediction begins. */
const ownOutput =
  /^\ufeff?\s*\{\s*"(schemaVersion":\s*1,\s*"command|instance_id)"|<title>Killgate: /

/** From the root, with `..` in front for a path outside it. The path need not exist yet. */
export function pathIn(root: string, given: string): string {
  const real = (path: string): string =>
    existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path))
  return relative(root, real(resolve(given)))
}

/**
 * The project, less the predictions and reports that lie in it: they hold answers, and would change
 * the cache's keys.
 */
export async function projectWithout(
  paths: readonly string[],
  invocation: Invocation,
): Promise<Project> {
  const project = await openProject(invocation)
  const own = paths.map((path) => pathIn(project.repository.root, path))
  const isOwn = (path: string, { content }: File) =>
    own.some((one) => path === one || isWithin(path, one)) ||
    (project.roleOf(path) === 'other' && ownOutput.test(content.toString('utf8', 0, 1000)))
  return {
    ...project,
    files: new Map([...project.files].filter(([path, file]) => !isOwn(path, file))),
  }
}
