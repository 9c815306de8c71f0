import { posix } from 'node:path'
import type { Framework } from '../../frameworks/framework.js'
import { applyEdits } from '../../languages/syntax/text.js'
import { groupBy, unique } from '../../model/collections.js'
import { type File, type Files, textFile } from '../../model/file.js'
import type { Overlay } from '../../project/git/difference.js'
import type { Source, SourceFile } from '../../project/mutants/catalogue.js'
import type { RoleOf } from '../../project/settings/roles.js'
import { mended } from './rewrite.js'
import type { Stripped } from './strip.js'
import type { Target } from './targets.js'

export const hiddenMessage = 'implementation hidden'

const buildFolders = ['dist', 'build', 'out', 'target', 'coverage', 'htmlcov']

export function isBuildOutput(path: string, { cacheFolders }: Framework): boolean {
  return posix
    .dirname(path)
    .split('/')
    .some((name) => buildFolders.includes(name) || cacheFolders.includes(name))
}

export interface Origin {
  files: Files
  roleOf: RoleOf
  framework: Framework
  source: Source
  stripped: Stripped
}

/** How the workspace in which these targets are hidden differs from the project. */
export function workspaceOf(targets: readonly Target[], origin: Origin): Overlay {
  const { files, source, framework, stripped } = origin
  const hidden = [
    ...new Map(targets.filter((one) => one.hidden).map((one) => [one.routine, one])).values(),
  ]
  const byFile = groupBy(hidden, ({ routine }) => routine.file)
  const rewritten = [...byFile].map(([path, some]): [string, File] => {
    const { code } = source.files.get(path) as SourceFile
    const edits = some.flatMap(({ region }) => framework.language.hide(region.scope, hiddenMessage))
    return [
      path,
      textFile(
        mended(code, applyEdits(code.text, edits), framework.language),
        files.get(path)?.kind,
      ),
    ]
  })
  const names = unique(hidden.map(({ region }) => region.scope.name))
  const telling = giveaways([...byFile.keys(), ...stripped.files], names, origin)
  return new Map<string, File | null>([
    ...telling.map((path) => [path, null] as const),
    ...stripped.overlay,
    ...rewritten,
  ])
}

/**
 * Committed files that hold the answer again: a build's output, or a copy such as `cart.py.orig`.
 */
function giveaways(
  secrets: readonly string[],
  names: readonly string[],
  { files, roleOf, framework }: Origin,
): string[] {
  const stemOf = (path: string) => posix.basename(path).split(/[.$]/)[0]
  const stems = new Set(secrets.map(stemOf))
  return [...files].flatMap(([path, { content }]) => {
    if (roleOf(path) === 'source' || secrets.includes(path)) return []
    const isCopy = secrets.some(
      (secret) => path.startsWith(secret) && /^[.~][^/]*$/.test(path.slice(secret.length)),
    )
    const isBuilt =
      roleOf(path) === 'other' &&
      isBuildOutput(path, framework) &&
      (stems.has(stemOf(path)) || names.some((name) => content.includes(name)))
    return isCopy || isBuilt ? [path] : []
  })
}
