import { lstatSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import type { SandboxOptions } from '../sandbox.js'
import { dependencyPaths, inside, outermost, realFolder, writableFolders } from './places.js'

/**
 * Writes into `folder` what show-copy.sh needs. A copy's dependencies are links into the work tree,
 * so the real folders must be mounted again on top of it: `points` has a place for each, and
 * `fstab` lists them.
 */
export function prepareView(folder: string, options: SandboxOptions): void {
  const root = realpathSync(options.root)
  const pointOf = (path: string) => join(folder, 'points', relative(root, path))
  mkdirSync(pointOf(root), { recursive: true })
  const mounted = outermost(writableFolders(options).filter((path) => path.startsWith(`${root}/`)))
  for (const path of mounted) mkdirSync(pointOf(path), { recursive: true })
  for (const path of dependencyPaths(options).map((name) => join(root, name))) {
    const [target] = realFolder(path)
    if (!target || !lstatSync(path).isSymbolicLink()) continue
    mkdirSync(dirname(pointOf(path)), { recursive: true })
    symlinkSync(target, pointOf(path))
  }
  const view = `${inside}/view`
  const lines = [
    ...mounted.map((path) => bind(path, join(view, relative(root, path)))),
    // An overlay would merge the made-up repository with the real one.
    bind('/proc/self/fd/5/.git', `${view}/.git`, ',nofail'),
    bind(view, root),
  ]
  writeFileSync(join(folder, 'fstab'), lines.join(''))
}

function bind(from: string, to: string, options = ''): string {
  const escaped = (path: string) =>
    path.replace(
      /[ \t\n\\]/g,
      (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`,
    )
  return `${escaped(from)} ${escaped(to)} none rbind${options}\n`
}
