import { extname, posix } from 'node:path'
import picomatch from 'picomatch'
import type { Framework } from '../../frameworks/framework.js'
import { captures, type FileIndex, indexOf } from '../../languages/loading.js'
import { languageOf } from '../../languages/pages.js'
import { remember } from '../../model/collections.js'
import { type File, type Files, fileAt, realPath, textOf } from '../../model/file.js'
import { Problem } from '../../model/problem.js'
import { loadedTestCode } from './loaded.js'
import { type RunnerSettings, runnerOf } from './runner.js'
import { drivesBrowser, viewOf } from './view.js'

type Role = 'source' | 'test' | 'other'
export type RoleOf = (path: string) => Role

export interface Globs {
  source: readonly string[]
  tests: readonly string[]
}

function matcher(globs: readonly string[], directory: string): (path: string) => boolean {
  const root = globs.find((glob) => posix.normalize(glob.replace(/^!/, '')) === '/')
  if (root)
    throw new Problem(
      'usage',
      `The glob "${root}" names no path.`,
      'Write . for the whole working directory.',
    )
  // A folder's name stands for all that is in it.
  const expand = (glob: string) => [
    posix.normalize(glob).replace(/\/$/, ''),
    posix.join(glob, '**'),
  ]
  const ignore = globs
    .filter((glob) => glob.startsWith('!'))
    .flatMap((glob) => expand(glob.slice(1)))
  const wanted = globs.filter((glob) => !glob.startsWith('!')).flatMap(expand)
  const matches = picomatch(wanted, { dot: true, ignore })
  return (path) => matches(posix.relative(`/${directory}`, `/${path}`))
}

/**
 * The runner's configuration in a file of the working directory, or of a folder above or below it
 * if the runner looks there.
 */
export function runnerConfig(
  path: string,
  file: File | undefined,
  directory: string,
  framework: Framework,
): string | undefined {
  const folder = posix.dirname(path)
  const isAbove = folder === '.' || directory.startsWith(`${folder}/`)
  const isBelow = directory === '' || folder.startsWith(`${directory}/`)
  const isRead =
    folder === (directory || '.') ||
    (framework.readsConfigAbove && isAbove) ||
    (framework.readsConfigBelow && isBelow)
  return file && isRead ? framework.configIn(posix.basename(path), () => textOf(file)) : undefined
}

/**
 * Whether the runner's configuration in a file differs between two trees, under its own name or
 * that of a link to it.
 */
export function configChanges(
  trees: [Files, Files],
  directory: string,
  framework: Framework,
): (path: string) => boolean {
  const links = trees.flatMap((files) =>
    [...files].flatMap(([name, { kind }]) =>
      kind === 'link' ? [{ name, target: realPath(files, name) }] : [],
    ),
  )
  const differs = (name: string) => {
    const [before, after] = trees.map((files) =>
      runnerConfig(name, fileAt(files, name), directory, framework),
    )
    return before !== after
  }
  const targets = new Set(links.filter(({ name }) => differs(name)).map(({ target }) => target))
  return (path) => targets.has(path) || differs(path)
}

/** What one tree's files are. */
export interface Roles {
  files: Files
  index: FileIndex
  roleOf: RoleOf
  /** The role that a file has by itself, whoever loads it. */
  placed: RoleOf
  configFiles: readonly string[]
  /** The words of the runner's arguments, variables and build command. */
  runnerWords: readonly string[]
}

/** The runner's configuration: where it looks by itself, and what its arguments point it to. */
function configsOf(
  files: Files,
  directory: string,
  framework: Framework,
  args: readonly string[],
): { path: string; text: string }[] {
  const given = captures(args.join('\n'), /^(?:-c|--config(?:-file)?)[=\n](.+)/gm).map((name) =>
    posix.join(directory, name),
  )
  const places = [directory, posix.join(directory, 'config'), posix.join(directory, '.config')]
  return [...files].flatMap(([path, file]) => {
    const place = places.find((one) => one === posix.dirname(path)) ?? directory
    const text = given.includes(path) ? textOf(file) : runnerConfig(path, file, place, framework)
    return text === undefined ? [] : [{ path, text }]
  })
}

export function treeRoles(
  files: Files,
  directory: string,
  settings: Globs & RunnerSettings,
  framework: Framework,
): Roles {
  const index = indexOf(files)
  const placed = rolesIn(files, directory, settings, framework)
  const { args, env, build, serve = '' } = runnerOf(settings)
  const configs = configsOf(files, directory, framework, args)
  const configFiles = configs.map(({ path }) => path)
  const runnerWords = [...args, ...Object.values(env), build, serve].flatMap((text) =>
    text.split(/[\s=]/),
  )
  const instructions = [...args, ...Object.values(env), ...configs.map(({ text }) => text)]
  const loaded = loadedTestCode({
    index,
    directory,
    framework,
    roleOf: placed,
    instructions,
    configFiles,
  })
  // A file that `source` names in full is not second-guessed.
  for (const glob of settings.source) loaded.delete(posix.join(directory, glob))
  const roleOf: RoleOf = (path) => (loaded.has(path) ? 'test' : placed(path))
  return { files, index, roleOf, placed, configFiles, runnerWords }
}

/** The role that each file of one tree has by its place and its own text. */
export function rolesIn(
  files: Files,
  directory: string,
  globs: Globs,
  framework: Framework,
): RoleOf {
  const isTest = matcher(globs.tests, directory)
  const isSource = matcher(globs.source, directory)
  const isInside = matcher(['**'], directory)
  const linked = [...files].flatMap(([path, { kind }]) =>
    kind === 'link' && isTest(path) ? [realPath(files, path)] : [],
  )
  const hasPages = drivesBrowser(framework, viewOf(files, directory))
  const known = new Map<string, Role>()
  return (path) =>
    remember(known, path, () => {
      if (isTest(path) || linked.includes(path)) return 'test'
      const file = files.get(path)
      const isCode = extname(path) in framework.language.grammars
      if (isCode && runnerConfig(path, file, directory, framework) !== undefined) return 'test'
      if (isCode && file && isInside(path) && framework.glue.test(textOf(file))) return 'test'
      const canMutate = isCode || (hasPages && languageOf(path, framework.language))
      if (canMutate && isSource(path)) return 'source'
      // Tests also link to the folder of the source, so that came first.
      return linked.some((folder) => path.startsWith(`${folder}/`)) ? 'test' : 'other'
    })
}
